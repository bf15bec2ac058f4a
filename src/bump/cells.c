// Counting cells is finding the area of a union of rectangles. A line sweeps across them, and a segment tree over the
// rows at which any of them starts or ends keeps the length of the line that is covered.
#include "base/memory.h"
#include "bump/query.h"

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

static double area_within(Side *sides, size_t count) {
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

double bump_count_cells(const BumpWorld *world, double cell_size, size_t removed) {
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
