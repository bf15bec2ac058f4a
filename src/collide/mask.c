// A word's lowest bit is its leftmost pixel. Each row ends with a clear word, so that 64 pixels can be read from
// anywhere in it.
#include "collide/mask.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

enum { WORD_BITS = 64 };

static uint64_t *row_of(const Mask *mask, int y) {
    return mask->words + y * mask->row_words;
}

static bool is_solid(Bitmap bitmap, double x, double y) {
    return x >= 0 && x < bitmap.width && y >= 0 && y < bitmap.height &&
           color_channel(*bitmap_at(bitmap, (int)x, (int)y), ALPHA) >= MASK_SOLID_ALPHA;
}

// Each pixel takes what lies under its centre. A transform that flattens the bitmap leaves no finite place to look.
static void sample(Mask *mask, Bitmap bitmap, Affine at, int width, int height) {
    double scale = 1 / ((double)at.a * at.d - (double)at.b * at.c);
    double step_x = at.d * scale, step_y = -at.b * scale;
    for (int y = 0; y < height; y++) {
        double across = 0.5 - at.tx, down = y + 0.5 - at.ty;
        double first_x = (at.d * across - at.c * down) * scale, first_y = (at.a * down - at.b * across) * scale;
        for (int left = 0; left < width; left += WORD_BITS) {
            uint64_t word = 0;
            for (int x = smaller_int(left + WORD_BITS, width) - 1; x >= left; x--) {
                word = word << 1 | is_solid(bitmap, first_x + x * step_x, first_y + x * step_y);
            }
            row_of(mask, y)[left / WORD_BITS] = word;
        }
    }
}

static Region solid_region(const Mask *mask, int width, int height) {
    int left = width, right = 0, top = height, bottom = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x += WORD_BITS) {
            uint64_t word = row_of(mask, y)[x / WORD_BITS];
            if (word) {
                left = smaller_int(left, x + __builtin_ctzll(word));
                right = larger_int(right, x + WORD_BITS - __builtin_clzll(word));
                top = smaller_int(top, y);
                bottom = y + 1;
            }
        }
    }
    return bottom > 0 ? (Region){left, top, right - left, bottom - top} : (Region){0};
}

void mask_make(Mask *mask, Bitmap bitmap, Affine transform, int width, int height) {
    mask->row_words = (width + WORD_BITS - 1) / WORD_BITS + 1;
    size_t words = mask->row_words * larger_int(height, 1);
    RESERVE(mask->words, mask->capacity, words);
    memset(mask->words, 0, words * sizeof *mask->words);
    sample(mask, bitmap, transform, width, height);
    mask->solid = solid_region(mask, width, height);
}

void mask_release(Mask *mask) {
    free(mask->words);
    *mask = (Mask){0};
}

static uint64_t pixels_from(const uint64_t *row, unsigned x) {
    const uint64_t *word = row + x / WORD_BITS;
    return (uint64_t)(((unsigned __int128)word[1] << WORD_BITS | word[0]) >> x % WORD_BITS);
}

bool collide_masks(const Mask *a, const Mask *b, int x, int y) {
    int left = larger_int(a->solid.x, x + b->solid.x);
    int right = smaller_int(a->solid.x + a->solid.width, x + b->solid.x + b->solid.width);
    int top = larger_int(a->solid.y, y + b->solid.y);
    int bottom = smaller_int(a->solid.y + a->solid.height, y + b->solid.y + b->solid.height);
    for (int column = left; column < right; column += WORD_BITS) {
        for (int row = top; row < bottom; row++) {
            if (pixels_from(row_of(a, row), column) & pixels_from(row_of(b, row - y), column - x)) {
                return true;
            }
        }
    }
    return false;
}
