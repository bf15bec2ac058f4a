#include "gfx/shapes.h"

#include <math.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/picture.h"
#include "gfx/state.h"

// Off every target, yet near enough for a float to hold exactly and for a GPU to clip without rounding.
enum { OUTSIDE = BITMAP_LONGEST_SIDE + 1 };

// A small ellipse is drawn once into a picture, and is one quad from then on. Larger ones have too many sizes for that,
// so only a few have a stamp, once they have been drawn often enough to repay it.
enum { LARGEST_STAMP = 64, LARGEST_FAVOURITE = 256, FAVOURITES = 16, USES_TO_EARN_A_STAMP = 32 };

typedef enum { OUTLINED, FILLED, STYLE_COUNT } Style;

typedef struct {
    int key, uses;
    Picture *stamp;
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

static void fill_bitmap(void *bitmap, Region block) {
    for (int y = block.y; y < block.y + block.height; y++) {
        for (int x = block.x; x < block.x + block.width; x++) {
            *bitmap_at(*(Bitmap *)bitmap, x, y) = COLOR_WHITE;
        }
    }
}

static inline void fill_target(void *color, Region block) {
    write_band(batch_quads(atlas.texture, FILTER_EITHER, 1), brought_near(block.x), brought_near(block.y),
               brought_near(block.x + block.width), brought_near(block.y + block.height), *(Color *)color);
}

static Picture *create_stamp(int width, int height, Style style) {
    Bitmap bitmap = bitmap_create(width, height);
    trace_ellipse((Region){0, 0, width, height}, style, 0, (height + 1) / 2, fill_bitmap, &bitmap);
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

// Where the stamp is kept, or NULL if this ellipse is to have none.
static Picture **stamp_for(int width, int height, Style style) {
    if (larger_int(width, height) <= LARGEST_STAMP) {
        return &stamps[style][height][width];
    }
    if (larger_int(width, height) > LARGEST_FAVOURITE) {
        return NULL;
    }
    int key = (width * (LARGEST_FAVOURITE + 1) + height) * STYLE_COUNT + (int)style;
    Favourite *favourite = &favourites[((uint32_t)key * 0x9E3779B9U >> 16) % FAVOURITES];
    if (favourite->key != key) {
        release_stamp(&favourite->stamp);
        *favourite = (Favourite){.key = key};
    }
    return favourite->stamp || ++favourite->uses == USES_TO_EARN_A_STAMP ? &favourite->stamp : NULL;
}

static void draw_ellipse(Region box, Style style, Color color) {
    Picture **stamp = stamp_for(box.width, box.height, style);
    if (stamp) {
        *stamp = *stamp ? *stamp : create_stamp(box.width, box.height, style);
        picture_draw(*stamp, box.x, box.y, color);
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
        release_stamp(&favourites[i].stamp);
        favourites[i] = (Favourite){0};
    }
    for (int height = 0; height <= LARGEST_STAMP; height++) {
        for (int width = 0; width <= LARGEST_STAMP; width++) {
            release_stamp(&stamps[OUTLINED][height][width]);
            release_stamp(&stamps[FILLED][height][width]);
        }
    }
}
