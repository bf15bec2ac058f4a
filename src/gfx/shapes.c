#include "gfx/shapes.h"

#include <math.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/picture.h"
#include "gfx/state.h"

// Off every target, yet near enough for a float to hold exactly and for a GPU to clip without rounding.
enum { OUTSIDE = BITMAP_LONGEST_SIDE + 1 };

// A small ellipse is drawn once into a picture, and is one quad from then on.
enum { LARGEST_STAMP = 64 };

typedef enum { OUTLINED, FILLED, STYLE_COUNT } Style;

static Picture *stamps[STYLE_COUNT][LARGEST_STAMP + 1][LARGEST_STAMP + 1];

static Region region_between(int x1, int y1, int x2, int y2) {
    return (Region){smaller_int(x1, x2), smaller_int(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1};
}

static int brought_near(int coordinate) {
    return clamp_int(coordinate, -1, OUTSIDE);
}

static void write_band(Vertex *corner, float left, float top, float right, float bottom, Color color) {
    corner[0] = (Vertex){left, top, 0, 0, color};
    corner[1] = (Vertex){right, top, 0, 0, color};
    corner[2] = (Vertex){right, bottom, 0, 0, color};
    corner[3] = (Vertex){left, bottom, 0, 0, color};
}

void shape_box(int x1, int y1, int x2, int y2, Color color) {
    Region box = region_between(brought_near(x1), brought_near(y1), brought_near(x2), brought_near(y2));
    if (box.width <= 2 || box.height <= 2) {
        shape_fill(box, color);
        return;
    }
    float left = box.x, top = box.y, right = box.x + box.width, bottom = box.y + box.height;
    Vertex *bands = batch_quads(atlas.texture, FILTER_EITHER, 4);
    write_band(bands, left, top, right, top + 1, color);
    write_band(bands + 4, left, bottom - 1, right, bottom, color);
    write_band(bands + 8, left, top + 1, left + 1, bottom - 1, color);
    write_band(bands + 12, right - 1, top + 1, right, bottom - 1, color);
}

void shape_filled_box(int x1, int y1, int x2, int y2, Color color) {
    shape_fill(region_between(brought_near(x1), brought_near(y1), brought_near(x2), brought_near(y2)), color);
}

// A line is a slanted band one pixel thick across its longer axis, which covers one pixel centre at each step along it.
void shape_line(int x1, int y1, int x2, int y2, Color color) {
    bool steep = abs(y2 - y1) > abs(x2 - x1);
    int along1 = steep ? y1 : x1, along2 = steep ? y2 : x2, across1 = steep ? x1 : y1, across2 = steep ? x2 : y2;
    double slope = along1 == along2 ? 0 : (double)(across2 - across1) / (along2 - along1);
    double start = brought_near(smaller_int(along1, along2)), end = brought_near(larger_int(along1, along2)) + 1;
    // The nudge settles a line that passes midway between two pixels the same way on every GPU.
    double edge_at_zero = across1 + (-0.5 - along1) * slope + 1.0 / 128;
    float along[4] = {start, end, end, start};
    float across[4] = {edge_at_zero + start * slope, edge_at_zero + end * slope};
    across[2] = across[1] + 1;
    across[3] = across[0] + 1;
    const float *x = steep ? across : along, *y = steep ? along : across;
    Vertex *corner = batch_quads(atlas.texture, FILTER_EITHER, 1);
    for (int i = 0; i < 4; i++) {
        corner[i] = (Vertex){x[i], y[i], 0, 0, color};
    }
}

// How far from the box's left side the filled ellipse begins in a row. The curve passes half a pixel outside the box,
// which keeps the ends of the axes from being lone pixels.
static int inset(Region box, int row) {
    if (row < 0 || row >= box.height) {
        return box.width;
    }
    double across = box.width + 1.0, down = box.height + 1.0, height = 2.0 * row + 1 - box.height;
    double reach = sqrt(down * down - height * height) * across / down;
    return (int)clamp(ceil((box.width - 1 - reach) / 2), 0, floor((box.width - 1) / 2.0));
}

// The ellipse's pixels in a row, as a run from the left side; the same run stands mirrored on the right.
static Region left_run(Region box, Style style, int row) {
    int start = inset(box, row);
    int end = style == FILLED ? box.width : larger_int(start + 1, larger_int(inset(box, row - 1), inset(box, row + 1)));
    return (Region){start, row, smaller_int(end, (box.width + 1) / 2) - start, 1};
}

static Picture *create_stamp(Region box, Style style) {
    Bitmap bitmap = bitmap_create(box.width, box.height);
    for (int row = 0; row < box.height; row++) {
        Region run = left_run(box, style, row);
        for (int x = run.x; x < run.x + run.width; x++) {
            *bitmap_at(bitmap, x, row) = *bitmap_at(bitmap, box.width - 1 - x, row) = COLOR_WHITE;
        }
    }
    Picture *stamp = NEW(Picture);
    *stamp = picture_of(bitmap);
    return stamp;
}

static void fill_row(int y, int left, int right, Color color) {
    shape_fill(region_between(brought_near(left), y, brought_near(right), y), color);
}

static void draw_ellipse(Region box, Style style, Color color) {
    if (box.width <= LARGEST_STAMP && box.height <= LARGEST_STAMP) {
        Picture **stamp = &stamps[style][box.height][box.width];
        *stamp = *stamp ? *stamp : create_stamp(box, style);
        picture_draw(*stamp, box.x, box.y, color);
        return;
    }
    int right = box.x + (box.width - 1), bottom = smaller_int(box.y + box.height, gfx_state().height);
    for (int y = larger_int(box.y, 0); y < bottom; y++) {
        Region run = left_run(box, style, y - box.y);
        fill_row(y, box.x + run.x, box.x + run.x + run.width - 1, color);
        fill_row(y, right - run.x - run.width + 1, right - run.x, color);
    }
}

void shape_ellipse(int x1, int y1, int x2, int y2, Color color) {
    draw_ellipse(region_between(x1, y1, x2, y2), OUTLINED, color);
}

void shape_filled_ellipse(int x1, int y1, int x2, int y2, Color color) {
    draw_ellipse(region_between(x1, y1, x2, y2), FILLED, color);
}

static void release_stamp(Picture **stamp) {
    if (*stamp) {
        picture_release(*stamp);
        free(*stamp);
        *stamp = NULL;
    }
}

void shapes_release(void) {
    for (int height = 0; height <= LARGEST_STAMP; height++) {
        for (int width = 0; width <= LARGEST_STAMP; width++) {
            release_stamp(&stamps[OUTLINED][height][width]);
            release_stamp(&stamps[FILLED][height][width]);
        }
    }
}
