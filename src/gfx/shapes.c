#include "gfx/shapes.h"

#include <math.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/picture.h"
#include "gfx/state.h"

// Off every target, yet near enough for a float to hold exactly and for a GPU to clip without rounding.
enum { OUTSIDE = BITMAP_LONGEST_SIDE + 1 };

// A small ellipse is drawn once into a picture, and is one quad from then on. Of a larger one, once it has been drawn
// often enough to repay it, only the curve of one quarter is kept, in slices that take little of the atlas or the GPU.
enum { LARGEST_STAMP = 64, LARGEST_FAVOURITE = 512, FAVOURITES = 256, USES_TO_EARN_SLICES = 32, SLICE_ROWS = 32 };

typedef enum { OUTLINED, FILLED, STYLE_COUNT } Style;

typedef struct {
    Region part; // Of the ellipse.
    int left;    // Where the picture has it.
} Slice;

typedef struct {
    int key, uses, slice_count;
    Slice slices[LARGEST_FAVOURITE / 2 / SLICE_ROWS];
    Picture picture;
} Favourite;

static Picture *stamps[STYLE_COUNT][LARGEST_STAMP + 1][LARGEST_STAMP + 1];
static Favourite favourites[FAVOURITES];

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
    if (row < 0) {
        return box.width;
    }
    double across = box.width + 1.0, down = box.height + 1.0, height = 2.0 * row + 1 - box.height;
    double gap = (box.width - 1 - sqrt(down * down - height * height) * across / down) / 2;
    int whole = (int)gap;
    return clamp_int(whole + (whole < gap), 0, (box.width - 1) / 2);
}

typedef void (*Fill)(void *target, Region block);

// Fills a block of the ellipse's top left quarter, and its three mirror images. Those that meet are joined.
static inline void fill_mirrored(Region box, Region block, Fill fill, void *target) {
    int far_x = box.width - block.x - block.width, far_y = box.height - block.y - block.height;
    bool joins_across = block.x + block.width >= far_x, joins_down = block.y + block.height >= far_y;
    int width = joins_across ? box.width - 2 * block.x : block.width;
    int height = joins_down ? box.height - 2 * block.y : block.height;
    for (int down = 0; down <= !joins_down; down++) {
        for (int across = 0; across <= !joins_across; across++) {
            fill(target, (Region){box.x + (across ? far_x : block.x), box.y + (down ? far_y : block.y), width, height});
        }
    }
}

// Covers those rows of the top half from `first` up to `end`, and their mirror images. Rows that are alike make one
// block.
__attribute__((always_inline)) static inline void trace_ellipse(Region box, Style style, int first, int end, Fill fill,
                                                                void *target) {
    Region block = {0};
    for (int row = first, above = inset(box, first - 1); row < end; row++) {
        int start = inset(box, row);
        int width = (style == FILLED ? box.width : larger_int(start + 1, above)) - start;
        if (start != block.x || width != block.width) {
            if (block.height > 0) {
                fill_mirrored(box, block, fill, target);
            }
            block = (Region){start, row, width, 0};
        }
        block.height++;
        above = start;
    }
    if (block.height > 0) {
        fill_mirrored(box, block, fill, target);
    }
}

typedef struct {
    Bitmap bitmap;
    Slice slice;
} Tracing;

static void fill_slice(void *target, Region block) {
    const Tracing *tracing = target;
    Region part = tracing->slice.part;
    for (int y = larger_int(block.y - part.y, 0); y < smaller_int(block.y + block.height - part.y, part.height); y++) {
        for (int x = larger_int(block.x - part.x, 0); x < smaller_int(block.x + block.width - part.x, part.width);
             x++) {
            *bitmap_at(tracing->bitmap, tracing->slice.left + x, y) = COLOR_WHITE;
        }
    }
}

static inline void fill_target(void *color, Region block) {
    write_band(batch_quads(atlas.texture, FILTER_EITHER, 1), brought_near(block.x), brought_near(block.y),
               brought_near(block.x + block.width), brought_near(block.y + block.height), *(Color *)color);
}

static Picture *create_stamp(int width, int height, Style style) {
    Bitmap bitmap = bitmap_create(width, height);
    Region whole = {0, 0, width, height};
    trace_ellipse(whole, style, 0, (height + 1) / 2, fill_slice, &(Tracing){bitmap, {whole, 0}});
    Picture *stamp = NEW(Picture);
    *stamp = picture_of(bitmap);
    return stamp;
}

static void release_stamp(Picture **stamp) {
    if (*stamp) {
        picture_release(*stamp);
        free(*stamp);
        *stamp = NULL;
    }
}

// The slices stand side by side in the picture. Each shares at most one column of the ellipse with the next.
static void cut_slices(Favourite *favourite, int width, int height, Style style) {
    Region whole = {0, 0, width, height};
    int columns = (width + 1) / 2, rows = (height + 1) / 2;
    favourite->slice_count = (rows + SLICE_ROWS - 1) / SLICE_ROWS;
    Bitmap bitmap = bitmap_create(columns + favourite->slice_count, SLICE_ROWS);
    for (int i = 0, left = 0; i < favourite->slice_count; i++) {
        int first = i * SLICE_ROWS, end = smaller_int(first + SLICE_ROWS, rows), start = inset(whole, end - 1);
        int reach = smaller_int(larger_int(inset(whole, first - 1), inset(whole, first) + 1), columns);
        favourite->slices[i] = (Slice){{start, first, reach - start, end - first}, left};
        trace_ellipse(whole, style, first, end, fill_slice, &(Tracing){bitmap, favourite->slices[i]});
        left += reach - start;
    }
    favourite->picture = picture_of(bitmap);
}

static void forget(Favourite *favourite) {
    if (favourite->slice_count > 0) {
        picture_release(&favourite->picture);
    }
    favourite->key = favourite->uses = favourite->slice_count = 0;
}

// NULL if this ellipse is to be traced. Circles of one style never compete for a place.
static Favourite *favourite_for(int width, int height, Style style) {
    if (larger_int(width, height) > LARGEST_FAVOURITE) {
        return NULL;
    }
    int key = (width * (LARGEST_FAVOURITE + 1) + height) * STYLE_COUNT + (int)style;
    Favourite *favourite = &favourites[(unsigned)(width / 2 + 37 * (height - width) + 101 * (int)style) % FAVOURITES];
    if (favourite->key != key) {
        forget(favourite);
        favourite->key = key;
    }
    if (favourite->slice_count == 0 && ++favourite->uses == USES_TO_EARN_SLICES) {
        cut_slices(favourite, width, height, style);
    }
    return favourite->slice_count > 0 ? favourite : NULL;
}

// The mirror images leave out the middle row or column of an odd size, so that no pixel is blended twice.
static void draw_slice(Picture *picture, Slice slice, Region box, Color color) {
    Region part = slice.part;
    int far_width = smaller_int(part.width, box.width / 2 - part.x);
    int far_height = smaller_int(part.height, box.height / 2 - part.y);
    Patch near = picture_part(picture, (Region){slice.left, 0, part.width, part.height});
    Patch far = picture_part(picture, (Region){slice.left, 0, far_width, far_height});
    float left = box.x + part.x, right = box.x + box.width - part.x - far_width;
    float top = box.y + part.y, bottom = box.y + box.height - part.y - far_height;
    batch_rectangle(near, FILTER_EITHER, left, top, part.width, part.height, color);
    batch_rectangle((Patch){near.texture, far.right, near.top, far.left, near.bottom}, FILTER_EITHER, right, top,
                    far_width, part.height, color);
    batch_rectangle((Patch){near.texture, near.left, far.bottom, near.right, far.top}, FILTER_EITHER, left, bottom,
                    part.width, far_height, color);
    batch_rectangle((Patch){near.texture, far.right, far.bottom, far.left, far.top}, FILTER_EITHER, right, bottom,
                    far_width, far_height, color);
}

static void draw_favourite(Favourite *favourite, Region box, Style style, Color color) {
    for (int i = 0; i < favourite->slice_count; i++) {
        draw_slice(&favourite->picture, favourite->slices[i], box, color);
        Region part = favourite->slices[i].part;
        int reach = part.x + part.width, inside = (box.width + 1) / 2 - reach;
        if (style == FILLED && inside > 0) {
            fill_mirrored(box, (Region){reach, part.y, inside, part.height}, fill_target, &color);
        }
    }
}

static void draw_ellipse(Region box, Style style, Color color) {
    if (larger_int(box.width, box.height) <= LARGEST_STAMP) {
        Picture **stamp = &stamps[style][box.height][box.width];
        *stamp = *stamp ? *stamp : create_stamp(box.width, box.height, style);
        picture_draw(*stamp, box.x, box.y, color);
        return;
    }
    Favourite *favourite = favourite_for(box.width, box.height, style);
    if (favourite) {
        draw_favourite(favourite, box, style, color);
        return;
    }
    int top = larger_int(0, -box.y), bottom = smaller_int(box.height, gfx_state().height - box.y);
    int end = smaller_int((box.height + 1) / 2, smaller_int(bottom, box.height - top));
    trace_ellipse(box, style, smaller_int(top, box.height - bottom), end, fill_target, &color);
}

void shape_ellipse(int x1, int y1, int x2, int y2, Color color) {
    draw_ellipse(region_between(x1, y1, x2, y2), OUTLINED, color);
}

void shape_filled_ellipse(int x1, int y1, int x2, int y2, Color color) {
    draw_ellipse(region_between(x1, y1, x2, y2), FILLED, color);
}

void shapes_release(void) {
    for (int i = 0; i < FAVOURITES; i++) {
        forget(&favourites[i]);
    }
    for (int height = 0; height <= LARGEST_STAMP; height++) {
        for (int width = 0; width <= LARGEST_STAMP; width++) {
            release_stamp(&stamps[OUTLINED][height][width]);
            release_stamp(&stamps[FILLED][height][width]);
        }
    }
}
