// A stack of unbounded grids, called layers. A box lives in the layer whose cells are just wide and tall enough to hold
// it, so it covers at most two by two of them, whatever its size. Cells are never stored: each hashes to a bucket, a
// list threaded through the entries. Cells that share a bucket only cost a search a few more comparisons.
#include "bump/grid.h"

#include "base/memory.h"

enum {
    LEVEL_STEP = 8, // how much larger the cells of each level are than those of the last
    TOP_LEVEL = 20, // which bounds the number of layers; a box too large for it gets TOP_CELL
    BUCKETS_PER_BOX = 4,
    CROWDED = 24,  // boxes in the bucket of the average box
    FEW_CELLS = 9, // are quicker to visit than to rule out
};

#define TOP_CELL 0x1p997
#define LAST_CELL 0x1p52

typedef struct {
    int64_t left, top, right, bottom; // inclusive
} Cells;

struct GridLayer {
    double scale_x, scale_y; // cells per unit: powers of two, so that products are exact
    Duo outgrown;            // a box this size or smaller belongs in a finer layer
    Cells extent;            // of every box that it has held since it was last empty
    BumpIds members;
};

void bump_ids_push(BumpIds *list, BumpId id) {
    RESERVE(list->ids, list->capacity, list->count + 1);
    list->ids[list->count++] = id;
}

static inline int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t most(int64_t a, int64_t b) {
    return a > b ? a : b;
}

// Rounds down. The outermost cells reach to infinity.
static inline int64_t cell_at(double scaled) {
    double bounded = clamp(scaled, -LAST_CELL, LAST_CELL);
    int64_t cell = (int64_t)bounded;
    return cell - (bounded < (double)cell);
}

// A box that ends on a cell's edge stays out of that cell.
static inline Cells cells_of(const GridLayer *layer, const Rect *box) {
    int64_t left = cell_at(box->x * layer->scale_x);
    int64_t top = cell_at(box->y * layer->scale_y);
    return (Cells){left, top, left + ((box->x + box->width) * layer->scale_x > (double)(left + 1)),
                   top + ((box->y + box->height) * layer->scale_y > (double)(top + 1))};
}

// Blocks of four by four cells hash together, so that neighbours are near in memory. The first two factors come from
// the plastic number, which spreads the blocks of any filled area more evenly than chance would.
static inline uint32_t *bucket_at(const Grid *grid, size_t layer, int64_t column, int64_t row) {
    uint64_t block = (uint64_t)(column >> 2) * 0xC13FA9A902A6328F + (uint64_t)(row >> 2) * 0x91E10DA5C79E7B1D +
                     layer * 0x9E3779B97F4A7C15;
    uint64_t start = (block >> 32) * grid->bucket_count >> 32;
    return &grid->buckets[(start + (column & 3) + (row & 3) * 4) & (grid->bucket_count - 1)];
}

// A link is an id times four, plus one of the entry's four places.
static inline uint32_t link_of(BumpId id, int64_t column, int64_t row) {
    return id * 4 + (column & 1) + (row & 1) * 2;
}

static void link_cells(Grid *grid, BumpId id, Cells cells) {
    GridEntry *entry = &grid->entries[id];
    entry->corner = (Duo){(double)cells.left, (double)cells.top};
    for (int64_t row = cells.top; row <= cells.bottom; row++) {
        for (int64_t column = cells.left; column <= cells.right; column++) {
            uint32_t link = link_of(id, column, row);
            uint32_t *first = bucket_at(grid, entry->layer, column, row);
            entry->next[link % 4] = *first;
            entry->previous[link % 4] = 0;
            grid->entries[*first / 4].previous[*first % 4] = link; // entry 0 absorbs this for an empty bucket
            *first = link;
        }
    }
    Cells *extent = &grid->layers[entry->layer].extent;
    *extent = (Cells){least(extent->left, cells.left), least(extent->top, cells.top), most(extent->right, cells.right),
                      most(extent->bottom, cells.bottom)};
}

static void unlink_cells(Grid *grid, BumpId id, Cells cells) {
    const GridEntry *entry = &grid->entries[id];
    for (int64_t row = cells.top; row <= cells.bottom; row++) {
        for (int64_t column = cells.left; column <= cells.right; column++) {
            uint32_t link = link_of(id, column, row);
            uint32_t next = entry->next[link % 4];
            uint32_t previous = entry->previous[link % 4];
            grid->entries[next / 4].previous[next % 4] = previous;
            if (previous) {
                grid->entries[previous / 4].next[previous % 4] = next;
            } else {
                *bucket_at(grid, entry->layer, column, row) = next;
            }
        }
    }
}

// The least power of two that is at least `size`.
static double cell_size_for(double size) {
    int exponent;
    double fraction = frexp(larger(size, 1 / BUMP_LARGEST), &exponent);
    return ldexp(fraction == 0.5 ? 0.5 : 1, exponent);
}

static double scale_for(const Grid *grid, double size) {
    double cell = grid->finest;
    for (int level = 0; level < TOP_LEVEL && cell < size; level++) {
        cell *= LEVEL_STEP;
    }
    return 1 / (cell < size ? TOP_CELL : cell);
}

static double outgrown(const Grid *grid, double scale) {
    return scale * grid->finest == 1 ? 0 : 1 / (scale * LEVEL_STEP);
}

static uint32_t layer_for(Grid *grid, const Rect *box) {
    double scale_x = scale_for(grid, box->width);
    double scale_y = scale_for(grid, box->height);
    for (size_t i = 0; i < grid->layer_count; i++) {
        if (grid->layers[i].scale_x == scale_x && grid->layers[i].scale_y == scale_y) {
            return i;
        }
    }
    RESERVE(grid->layers, grid->layer_capacity, grid->layer_count + 1);
    grid->layers[grid->layer_count] =
        (GridLayer){scale_x, scale_y, .outgrown = {outgrown(grid, scale_x), outgrown(grid, scale_y)}};
    return grid->layer_count++;
}

static void enter_layer(Grid *grid, BumpId id) {
    GridEntry *entry = &grid->entries[id];
    entry->layer = layer_for(grid, &entry->box);
    GridLayer *layer = &grid->layers[entry->layer];
    Cells cells = cells_of(layer, &entry->box);
    if (layer->members.count == 0) {
        layer->extent = cells;
    }
    entry->place = layer->members.count;
    bump_ids_push(&layer->members, id);
    link_cells(grid, id, cells);
}

static void leave_layer(Grid *grid, BumpId id) {
    const GridEntry *entry = &grid->entries[id];
    GridLayer *layer = &grid->layers[entry->layer];
    unlink_cells(grid, id, cells_of(layer, &entry->box));
    BumpId last = layer->members.ids[--layer->members.count];
    layer->members.ids[entry->place] = last;
    grid->entries[last].place = entry->place;
}

static void drop_layers(Grid *grid) {
    for (size_t i = 0; i < grid->layer_count; i++) {
        free(grid->layers[i].members.ids);
    }
    grid->layer_count = 0;
}

static bool is_crowded(const Grid *grid) {
    double links = 0;
    double neighbours = 0;
    for (size_t i = 0; i < grid->bucket_count; i++) {
        double length = 0;
        for (uint32_t link = grid->buckets[i]; link; link = grid->entries[link / 4].next[link % 4]) {
            length++;
        }
        links += length;
        neighbours += length * length;
    }
    return neighbours > links * CROWDED;
}

// A few times the typical size of the boxes that are as thin as the finest cells.
static double fitting_cell_size(const Grid *grid, const BumpIds *all) {
    double sum = 0;
    double count = 0;
    for (size_t i = 0; i < all->count; i++) {
        const Rect *box = &grid->entries[all->ids[i]].box;
        double size = smaller(box->width, box->height);
        if (size <= grid->finest) {
            sum += log2(size);
            count++;
        }
    }
    return count > 0 ? cell_size_for(3 * exp2(sum / count)) : grid->finest;
}

// Doubles the buckets, and takes the chance to refine crowded cells.
static void enlarge(Grid *grid) {
    BumpIds all = {0};
    for (size_t i = 0; i < grid->layer_count; i++) {
        for (size_t j = 0; j < grid->layers[i].members.count; j++) {
            bump_ids_push(&all, grid->layers[i].members.ids[j]);
        }
    }
    if (is_crowded(grid)) {
        grid->finest = smaller(grid->finest, fitting_cell_size(grid, &all));
    }
    drop_layers(grid);
    free(grid->buckets);
    grid->bucket_count = grid->bucket_count ? grid->bucket_count * 2 : 64;
    grid->buckets = allocate(grid->bucket_count * sizeof *grid->buckets);
    for (size_t i = 0; i < all.count; i++) {
        enter_layer(grid, all.ids[i]);
    }
    free(all.ids);
}

void grid_open(Grid *grid, double cell_size) {
    *grid = (Grid){.finest = cell_size_for(cell_size)};
}

void grid_close(Grid *grid) {
    drop_layers(grid);
    free(grid->layers);
    free(grid->entries);
    free(grid->buckets);
    free(grid->found.ids);
    *grid = (Grid){0};
}

void grid_add(Grid *grid, BumpId id, Rect box) {
    RESERVE(grid->entries, grid->entry_capacity, id + 1);
    if (++grid->count * BUCKETS_PER_BOX > grid->bucket_count) {
        enlarge(grid);
    }
    grid->entries[id] = (GridEntry){.box = box};
    enter_layer(grid, id);
    grid->changes++;
}

void grid_remove(Grid *grid, BumpId id) {
    leave_layer(grid, id);
    grid->count--;
    grid->changes++;
}

// Kept apart, so that an update within the same cells saves no registers.
__attribute__((noinline)) static void change_cells(Grid *grid, BumpId id, double x, double y, double width,
                                                   double height) {
    GridEntry *entry = &grid->entries[id];
    const GridLayer *layer = &grid->layers[entry->layer];
    Rect box = {x, y, width, height};
    if ((width == entry->box.width || scale_for(grid, width) == layer->scale_x) &&
        (height == entry->box.height || scale_for(grid, height) == layer->scale_y)) {
        unlink_cells(grid, id, cells_of(layer, &entry->box));
        entry->box = box;
        link_cells(grid, id, cells_of(layer, &box));
    } else {
        leave_layer(grid, id);
        entry->box = box;
        enter_layer(grid, id);
    }
}

// A box keeps its cells if, along each axis, it still suits the layer, still starts in the same cell, and still reaches
// into the next one or still does not.
void grid_update(Grid *grid, BumpId id, double x, double y, double width, double height) {
    GridEntry *entry = &grid->entries[id];
    const GridLayer *layer = &grid->layers[entry->layer];
    Duo scale = {layer->scale_x, layer->scale_y}, next = entry->corner + 1, start = {x, y}, size = {width, height};
    Duo old_end = (Duo){entry->box.x, entry->box.y} + (Duo){entry->box.width, entry->box.height};
    DuoMask suits = (layer->outgrown < size) & (size * scale <= 1);
    DuoMask starts_alike = (start * scale < next) & (entry->corner <= start * scale);
    DuoMask ends_alike = ~((next < old_end * scale) ^ (next < (start + size) * scale));
    grid->changes++;
    if (duo_both(suits & starts_alike & ends_alike)) {
        entry->box = (Rect){x, y, width, height};
    } else {
        change_cells(grid, id, x, y, width, height);
    }
}

typedef struct {
    Grid *grid;
    const Rect *box;
    double move_x, move_y;
    Bounds bounds;
    BumpId except;
} Search;

static inline void consider(const Search *search, BumpId id) {
    Grid *grid = search->grid;
    GridEntry *entry = &grid->entries[id];
    if ((bump_overlaps(search->bounds, entry->box) & (id != search->except)) && entry->found_by != grid->searches) {
        entry->found_by = grid->searches;
        bump_ids_push(&grid->found, id);
    }
}

static inline void search_row(const Search *search, size_t layer, int64_t row, int64_t left, int64_t right) {
    const Grid *grid = search->grid;
    for (int64_t column = left; column <= right; column++) {
        for (uint32_t link = *bucket_at(grid, layer, column, row); link;
             link = grid->entries[link / 4].next[link % 4]) {
            consider(search, link / 4);
        }
    }
}

// Narrows a range of columns to those that a slanting path crosses in one row, with a margin for rounding.
static Cells narrowed_to_row(const Search *search, const GridLayer *layer, Cells cells, int64_t row) {
    if (search->move_x == 0 || search->move_y == 0 || fabs((double)row) >= LAST_CELL) {
        return cells;
    }
    const Rect *box = search->box;
    double top = (double)row / layer->scale_y;
    double bottom = (double)(row + 1) / layer->scale_y;
    double margin_y = (fabs(top) + fabs(bottom) + fabs(box->y) + box->height) * 0x1p-48;
    double first = search->move_x * clamp((top - box->height - margin_y - box->y) / search->move_y, 0, 1);
    double last = search->move_x * clamp((bottom + margin_y - box->y) / search->move_y, 0, 1);
    double margin_x = (fabs(first) + fabs(last) + fabs(box->x) + box->width) * 0x1p-48;
    cells.left = most(cells.left, cell_at((box->x + smaller(first, last) - margin_x) * layer->scale_x));
    cells.right = least(cells.right, cell_at((box->x + larger(first, last) + box->width + margin_x) * layer->scale_x));
    return cells;
}

// Gives up, with false, before it has visited more cells than the layer has boxes.
static bool search_many_cells(const Search *search, size_t index, Cells cells) {
    const GridLayer *layer = &search->grid->layers[index];
    int64_t budget = (int64_t)layer->members.count - (cells.bottom - cells.top + 1);
    for (int64_t row = cells.top; row <= cells.bottom; row++) {
        Cells crossed = narrowed_to_row(search, layer, cells, row);
        budget -= most(crossed.right - crossed.left, 0);
        if (budget < 0) {
            return false;
        }
        search_row(search, index, row, crossed.left, crossed.right);
    }
    return true;
}

static inline void search_layer(const Search *search, size_t index) {
    const GridLayer *layer = &search->grid->layers[index];
    Cells cells = {most(layer->extent.left, cell_at(search->bounds.left * layer->scale_x)),
                   most(layer->extent.top, cell_at(search->bounds.top * layer->scale_y)),
                   least(layer->extent.right, cell_at(search->bounds.right * layer->scale_x)),
                   least(layer->extent.bottom, cell_at(search->bounds.bottom * layer->scale_y))};
    if (cells.left > cells.right || cells.top > cells.bottom) {
        return;
    }
    if ((double)(cells.right - cells.left + 1) * (double)(cells.bottom - cells.top + 1) <= FEW_CELLS) {
        for (int64_t row = cells.top; row <= cells.bottom; row++) {
            search_row(search, index, row, cells.left, cells.right);
        }
    } else if (!search_many_cells(search, index, cells)) {
        for (size_t i = 0; i < layer->members.count; i++) {
            consider(search, layer->members.ids[i]);
        }
    }
}

void grid_search(Grid *grid, const Rect *box, double goal_x, double goal_y, BumpId except) {
    Search search = {grid, box, goal_x - box->x, goal_y - box->y, bump_bounds(*box, goal_x, goal_y), except};
    grid->searches++;
    grid->found.count = 0;
    for (size_t i = 0; i < grid->layer_count; i++) {
        if (grid->layers[i].members.count > 0) {
            search_layer(&search, i);
        }
    }
}
