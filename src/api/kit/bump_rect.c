// The doors of bump.rect.
#include "api/kit/bump_doors.h"
#include "base/memory.h"

enum { RECT = 4, POINT = 2 };

static inline Rect rect_at(const double *numbers) {
    return (Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static int contains_point(lua_State *L) {
    double numbers[RECT + POINT];
    if (!bump_take_finite(L, 1, numbers, COUNT_OF(numbers))) {
        return bump_leave_to_lua(L);
    }
    Rect box = rect_at(numbers);
    lua_pushboolean(L, bump_contains(&box, numbers[RECT], numbers[RECT + 1]));
    return 1;
}

static int is_intersecting(lua_State *L) {
    double numbers[2 * RECT];
    if (!bump_take_finite(L, 1, numbers, COUNT_OF(numbers))) {
        return bump_leave_to_lua(L);
    }
    Rect box = rect_at(numbers);
    lua_pushboolean(L, bump_overlaps(bump_bounds(box, box.x, box.y), rect_at(numbers + RECT)));
    return 1;
}

static int get_square_distance(lua_State *L) {
    double numbers[2 * RECT];
    if (!bump_take_finite(L, 1, numbers, COUNT_OF(numbers))) {
        return bump_leave_to_lua(L);
    }
    Rect first = rect_at(numbers), second = rect_at(numbers + RECT);
    lua_pushnumber(L, bump_square_distance(&first, &second));
    return 1;
}

static int get_segment_intersection_indices(lua_State *L) {
    double numbers[RECT + 2 * POINT];
    if (lua_gettop(L) > (int)COUNT_OF(numbers) || !bump_take_finite(L, 1, numbers, COUNT_OF(numbers))) {
        return bump_leave_to_lua(L);
    }
    Rect box = rect_at(numbers);
    const double *ends = numbers + RECT;
    BumpCrossing crossing = {.enter = 0, .leave = 1};
    if (!bump_clip(&box, ends[0], ends[1], ends[2], ends[3], &crossing)) {
        lua_pushnil(L);
        return 1;
    }
    const double results[] = {crossing.enter,   crossing.leave,   crossing.enter_x,
                              crossing.enter_y, crossing.leave_x, crossing.leave_y};
    return bump_push_numbers(L, results, COUNT_OF(results));
}

static int get_diff(lua_State *L) {
    double numbers[2 * RECT];
    if (!bump_take_finite(L, 1, numbers, COUNT_OF(numbers))) {
        return bump_leave_to_lua(L);
    }
    Rect a = rect_at(numbers), b = rect_at(numbers + RECT);
    return bump_push_numbers(
        L, (double[]){b.x - a.x - a.width, b.y - a.y - a.height, a.width + b.width, a.height + b.height}, RECT);
}

static double nearer_end(double start, double size, double point) {
    return fabs(point - start) < fabs(point - (start + size)) ? start : start + size;
}

static int get_nearest_corner(lua_State *L) {
    double numbers[RECT + POINT];
    if (!bump_take_finite(L, 1, numbers, COUNT_OF(numbers))) {
        return bump_leave_to_lua(L);
    }
    Rect box = rect_at(numbers);
    lua_pushnumber(L, nearer_end(box.x, box.width, numbers[RECT]));
    lua_pushnumber(L, nearer_end(box.y, box.height, numbers[RECT + 1]));
    return POINT;
}

static int detect(lua_State *L) {
    double numbers[2 * RECT + POINT];
    if (!bump_take_finite(L, 1, numbers, COUNT_OF(numbers))) {
        return bump_leave_to_lua(L);
    }
    Rect mover = rect_at(numbers), other = rect_at(numbers + RECT);
    const double *goal = numbers + COUNT_OF(numbers) - POINT;
    BumpContact contact;
    return bump_detect(&mover, goal[0], goal[1], &other, &contact) ? bump_push_contact(L, &contact) : 0;
}

void bump_open_rect_doors(lua_State *L, int rect, int contacts) {
    bump_open_doors(L, rect,
                    (const BumpDoor[]){
                        {"containsPoint", .door = contains_point},
                        {"isIntersecting", .door = is_intersecting},
                        {"getSquareDistance", .door = get_square_distance},
                        {"getSegmentIntersectionIndices", .door = get_segment_intersection_indices},
                        {"getDiff", .door = get_diff},
                        {"getNearestCorner", .door = get_nearest_corner},
                        {0},
                    });
    bump_open_doors(L, contacts, (const BumpDoor[]){{"detect", .door = detect}, {0}});
}
