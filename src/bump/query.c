#include "bump/query.h"

#include "base/memory.h"
#include "base/sort.h"
#include "bump/contact.h"

static BumpFind *append(BumpFinds *list, const BumpWorld *world, BumpId id) {
    RESERVE(list->finds, list->capacity, list->count + 1);
    list->finds[list->count] = (BumpFind){.serial = world->items[id].serial, .id = id};
    return &list->finds[list->count++];
}

static int compare_finds(const void *first, const void *second) {
    const BumpFind *a = first;
    const BumpFind *b = second;
    if (a->rank != b->rank) {
        return a->rank < b->rank ? -1 : 1;
    }
    return (a->serial > b->serial) - (a->serial < b->serial);
}

static void finish(BumpFinds *list) {
    sort_nearly_sorted(list->finds, list->count, sizeof *list->finds, compare_finds);
    RESERVE(list->ids.ids, list->ids.capacity, list->count);
    list->ids.count = list->count;
    for (size_t i = 0; i < list->count; i++) {
        list->ids.ids[i] = list->finds[i].id;
    }
}

void bump_query_all(BumpWorld *world, BumpFinds *list) {
    list->count = 0;
    for (BumpId id = 1; id <= world->last_id; id++) {
        if (bump_has(world, id)) {
            append(list, world, id);
        }
    }
    finish(list);
}

bool bump_query_rect(BumpWorld *world, BumpFinds *list, double x, double y, double w, double h) {
    Rect box = {x, y, w, h};
    if (!bump_check_box(box)) {
        return false;
    }
    grid_search(&world->grid, &box, x, y, 0);
    list->count = 0;
    for (size_t i = 0; i < world->grid.found.count; i++) {
        append(list, world, world->grid.found.ids[i]);
    }
    finish(list);
    return true;
}

bool bump_query_point(BumpWorld *world, BumpFinds *list, double x, double y) {
    if (!bump_check_number("x", x) || !bump_check_number("y", y)) {
        return false;
    }
    grid_search(&world->grid, &(Rect){x, y, 0, 0}, x, y, 0);
    list->count = 0;
    for (size_t i = 0; i < world->grid.found.count; i++) {
        BumpId id = world->grid.found.ids[i];
        if (bump_contains(&world->grid.entries[id].box, x, y)) {
            append(list, world, id);
        }
    }
    finish(list);
    return true;
}

bool bump_query_segment(BumpWorld *world, BumpFinds *list, double x1, double y1, double x2, double y2) {
    if (!bump_check_number("x1", x1) || !bump_check_number("y1", y1) || !bump_check_number("x2", x2) ||
        !bump_check_number("y2", y2)) {
        return false;
    }
    grid_search(&world->grid, &(Rect){x1, y1, 0, 0}, x2, y2, 0);
    list->count = 0;
    for (size_t i = 0; i < world->grid.found.count; i++) {
        // An item that overlaps the segment's bounds and is met by its line is met by the segment.
        BumpId id = world->grid.found.ids[i];
        BumpCrossing line = {.enter = -INFINITY, .leave = INFINITY};
        if (bump_clip(&world->grid.entries[id].box, x1, y1, x2, y2, &line)) {
            BumpFind *find = append(list, world, id);
            find->rank = line.enter;
            find->enter = larger(line.enter, 0);
            find->leave = smaller(line.leave, 1);
        }
    }
    finish(list);
    return true;
}

void bump_finds_close(BumpFinds *list) {
    free(list->finds);
    free(list->ids.ids);
    *list = (BumpFinds){0};
}
