#include "gfx/bitmap.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/numbers.h"

bool bitmap_size_is_allowed(int64_t width, int64_t height) {
    if (width > BITMAP_LONGEST_SIDE || height > BITMAP_LONGEST_SIDE || width * height > BITMAP_MOST_PIXELS) {
        return fail("%" PRId64 "x%" PRId64 " is past the limit for a picture: %d pixels a side, and 8192x8192 in all.",
                    width, height, BITMAP_LONGEST_SIDE);
    }
    return memory_has_room((double)width * (double)height * sizeof(Color));
}

Bitmap bitmap_create(int width, int height) {
    return (Bitmap){width, height, allocate((size_t)width * (size_t)height * sizeof(Color))};
}

static Color blend(Color below, Color above, Color tint) {
    int cover = color_channel(above, ALPHA) * color_channel(tint, ALPHA) / 255;
    if (cover == 0) {
        return below;
    }
    int through = color_channel(below, ALPHA) * (255 - cover) / 255;
    Color blended = color_with_alpha(0, cover + through);
    for (int channel = RED; channel <= BLUE; channel++) {
        int tinted = color_channel(above, channel) * color_channel(tint, channel) / 255;
        blended |= (Color)((tinted * cover + color_channel(below, channel) * through) / (cover + through))
                   << 8 * channel;
    }
    return blended;
}

void bitmap_blend(Bitmap target, Bitmap source, int x, int y, Color tint) {
    for (int row = larger_int(0, -y); row < smaller_int(source.height, target.height - y); row++) {
        for (int column = larger_int(0, -x); column < smaller_int(source.width, target.width - x); column++) {
            Color *pixel = bitmap_at(target, x + column, y + row);
            *pixel = blend(*pixel, *bitmap_at(source, column, row), tint);
        }
    }
}
