#include "gfx/atlas.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

enum {
    FIRST_SIDE = 512,
    LAST_SIDE = 2048, // Every OpenGL ES 3.0 device has this much.
    MOST_PIXELS = 512 * 512,
    SHELF_STEP = 4,
    FRAMES_BETWEEN_RESTARTS = 120,
};

// Pictures of about one height stand side by side on a shelf.
typedef struct {
    int y, used;
} Shelf;

struct Atlas atlas;

static Shelf shelves[LAST_SIDE / SHELF_STEP + 1]; // The open one for each height; `used` is 0 if there is none.
static int used_height;
static int frames_since_restart;

static bool find_room(int width, int height, int *x, int *y) {
    int side = atlas.texture->width;
    int steps = (height + SHELF_STEP - 1) / SHELF_STEP;
    Shelf *shelf = &shelves[steps];
    if (shelf->used == 0 || shelf->used + width > side) {
        if (width > side || used_height + steps * SHELF_STEP > side) {
            return false;
        }
        *shelf = (Shelf){.y = used_height};
        used_height += steps * SHELF_STEP;
    }
    *x = shelf->used;
    *y = shelf->y;
    shelf->used += width;
    return true;
}

// The edge pixels are repeated all round, so that a filter sees what it would see at the edge of a texture.
static Bitmap with_border(Bitmap bitmap) {
    Bitmap bordered = bitmap_create(bitmap.width + 2, bitmap.height + 2);
    for (int y = 0; y < bordered.height; y++) {
        const Color *from = bitmap_at(bitmap, 0, clamp_int(y - 1, 0, bitmap.height - 1));
        Color *to = bitmap_at(bordered, 0, y);
        memcpy(to + 1, from, (size_t)bitmap.width * sizeof(Color));
        to[0] = from[0];
        to[bitmap.width + 1] = from[bitmap.width - 1];
    }
    return bordered;
}

static bool place(Bitmap bitmap, Patch *patch) {
    int x = 0, y = 0;
    if (!find_room(bitmap.width + 2, bitmap.height + 2, &x, &y)) {
        return false;
    }
    Bitmap bordered = with_border(bitmap);
    texture_write(atlas.texture, x, y, bordered);
    free(bordered.pixels);
    float texel = atlas.texture->texel_width;
    *patch = (Patch){atlas.texture, (x + 1) * texel, (y + 1) * texel, (x + 1 + bitmap.width) * texel,
                     (y + 1 + bitmap.height) * texel};
    return true;
}

static void restart(int side) {
    texture_destroy(atlas.texture);
    atlas.texture = texture_create(side, side, NULL);
    atlas.edition++;
    memset(shelves, 0, sizeof shelves);
    used_height = frames_since_restart = 0;
    Patch corner;
    place((Bitmap){1, 1, &(Color){COLOR_WHITE}}, &corner);
}

void atlas_start(void) {
    restart(FIRST_SIDE);
}

void atlas_stop(void) {
    texture_destroy(atlas.texture);
    atlas.texture = NULL;
}

void atlas_end_frame(void) {
    frames_since_restart = smaller_int(frames_since_restart + 1, FRAMES_BETWEEN_RESTARTS);
}

bool atlas_takes(int width, int height) {
    return width * height <= MOST_PIXELS && larger_int(width, height) <= LAST_SIDE - 2 * SHELF_STEP;
}

bool atlas_add(Bitmap bitmap, Patch *patch) {
    if (!atlas_takes(bitmap.width, bitmap.height)) {
        return false;
    }
    while (!place(bitmap, patch)) {
        // To fill up again soon after a restart means that the game needs more than fits: restarting would not help.
        if (atlas.texture->width == LAST_SIDE && frames_since_restart < FRAMES_BETWEEN_RESTARTS) {
            return false;
        }
        restart(smaller_int(2 * atlas.texture->width, LAST_SIDE));
    }
    return true;
}
