// Counting cells is finding the area of a union of rectangles. A line sweeps across them, and a segment tree over the
// rows at which any of them starts or ends keeps the length of the line that is covered. Small rectangles that lie
// close together are quicker to mark on a map.
#include "base/memory.h"
#include "bump/query.h"

enum { MAPPED_CELLS_A_SIDE = 32 };

// The left or right side of a rectangle. Its column comes first, so that sides sort as numbers do.
typedef struct {
    double column, top, bottom;
    int change;
} Side;

typedef struct {
    int covers; // rectangles that span this node but not its parent
    double length;
} Node;

static int compare_numbers(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

// The node stands for rows[0] to rows[spans]. Its children follow it, each with its own descendants.
static void apply(Node *node, const double *rows, size_t spans, const Side *side) {
    if (side->bottom <= rows[0] || rows[spans] <= side->top) {
        return;
    }
    size_t half = spans / 2;
    if (side->top <= rows[0] && rows[spans] <= side->bottom) {
        node->covers += side->change;
    } else {
        apply(node + 1, rows, half, side);
        apply(node + 2 * half, rows + half, spans - half, side);
    }
    node->length = node->covers ? rows[spans] - rows[0] : spans > 1 ? node[1].length + node[2 * half].length : 0;
}

static double area_by_sweep(Side *sides, size_t count) {
    double *rows = allocate(count * sizeof *rows);
    Node *tree = allocate(2 * count * sizeof *tree);
    for (size_t i = 0; i < count; i++) {
        rows[i] = sides[i].change > 0 ? sides[i].top : sides[i].bottom;
    }
    qsort(rows, count, sizeof *rows, compare_numbers);
    qsort(sides, count, sizeof *sides, compare_numbers);
    double area = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        apply(tree, rows, count - 1, &sides[i]);
        area += tree->length * (sides[i + 1].column - sides[i].column);
    }
    free(rows);
    free(tree);
    return area;
}

static double area_on_map(const Side *sides, size_t count, Bounds map) {
    int64_t width = (int64_t)(map.right - map.left), area = 0;
    bool *marks = allocate(width * (int64_t)(map.bottom - map.top));
    for (const Side *side = sides; side < sides + count; side += 2) {
        int64_t left = (int64_t)(side[0].column - map.left), right = (int64_t)(side[1].column - map.left);
        for (int64_t row = (int64_t)(side->top - map.top), end = (int64_t)(side->bottom - map.top); row < end; row++) {
            for (bool *mark = marks + row * width + left; mark < marks + row * width + right; mark++) {
                area += !*mark;
                *mark = true;
            }
        }
    }
    free(marks);
    return (double)area;
}

// The sides come in pairs, left and right.
static double area_within(Side *sides, size_t count) {
    Bounds map = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    double marking = 0, most = (double)count * MAPPED_CELLS_A_SIDE;
    for (const Side *side = sides; side < sides + count; side += 2) {
        map = (Bounds){smaller(map.left, side[0].column), smaller(map.top, side->top),
                       larger(map.right, side[1].column), larger(map.bottom, side->bottom)};
        double width = side[1].column - side[0].column, height = side->bottom - side->top;
        marking += width > 0 && height > 0 ? width * height : INFINITY;
    }
    return marking < most && (map.right - map.left) * (map.bottom - map.top) < most ? area_on_map(sides, count, map)
                                                                                    : area_by_sweep(sides, count);
}

static double in_cells(double coordinate, double cell_size) {
    return clamp(coordinate / cell_size, -BUMP_LARGEST, BUMP_LARGEST);
}

static Side *add_sides(Side *next, const Rect *box, double cell_size) {
    double top = floor(in_cells(box->y, cell_size));
    double bottom = ceil(in_cells(box->y + box->height, cell_size));
    *next++ = (Side){floor(in_cells(box->x, cell_size)), top, bottom, 1};
    *next++ = (Side){ceil(in_cells(box->x + box->width, cell_size)), top, bottom, -1};
    return next;
}

static double count_cells(const BumpWorld *world, double cell_size, size_t removed) {
    Side *sides = allocate(sizeof *sides * 2 * world->last_id);
    Side *end = sides;
    for (BumpId id = 1; id <= world->last_id; id++) {
        if (bump_has(world, id)) {
            end = add_sides(end, &world->grid.entries[id].box, cell_size);
        }
    }
    const BumpIds *freed = &world->free_ids;
    for (size_t i = 1; i <= removed && i <= freed->count; i++) {
        end = add_sides(end, &world->grid.entries[freed->ids[freed->count - i]].box, cell_size);
    }
    double area = area_within(sides, end - sides);
    free(sides);
    return area;
}

double bump_count_cells(BumpWorld *world, double cell_size, size_t removed) {
    BumpCellCount *last = &world->cell_count;
    if (last->changes != world->grid.changes || last->cell_size != cell_size || last->removed != removed) {
        *last = (BumpCellCount){world->grid.changes, cell_size, removed, count_cells(world, cell_size, removed)};
    }
    return last->cells;
}
