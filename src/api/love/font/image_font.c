#include "api/love/font/characters.h"
#include "api/love/font/sheets.h"
#include "base/lanes.h"
#include "base/memory.h"

static int end_of_run(Bitmap page, int x, bool of_spacer) {
    while (x < page.width && (page.pixels[x] == page.pixels[0]) == of_spacer) {
        x++;
    }
    return x;
}

static Bitmap copy_without_spacer(Bitmap page) {
    size_t count = (size_t)page.width * (size_t)page.height, done = 0;
    Color spacer = page.pixels[0], *copy = reallocate(NULL, count * sizeof *copy);
    for (WholeLanes colors; done + LANE_COUNT <= count; done += LANE_COUNT) {
        memcpy(&colors, page.pixels + done, sizeof colors);
        colors &= colors != (int32_t)spacer;
        memcpy(copy + done, &colors, sizeof colors);
    }
    for (; done < count; done++) {
        copy[done] = page.pixels[done] == spacer ? COLOR_CLEAR : page.pixels[done];
    }
    return (Bitmap){page.width, page.height, copy};
}

Typeface *image_font_read(const ImageData *image, Text characters, int extra_spacing, int *count) {
    if (image->pixels.format != PIXEL_RGBA8) {
        fail("Only 32-bit RGBA images are supported in Image Fonts!");
        return NULL;
    }
    Bitmap page = {image->pixels.width, image->pixels.height, (Color *)image->pixels.bytes};
    GlyphSheet sheet = {.missing_height = page.height};
    const char *cursor = characters.chars, *end = cursor + characters.length;
    *count = 0;
    for (int right = 0; cursor < end; ++*count) {
        uint32_t codepoint = 0;
        if (!characters_next(&cursor, end, &codepoint)) {
            glyph_sheet_free(&sheet);
            return NULL;
        }
        int left = end_of_run(page, right, true);
        right = end_of_run(page, left, false);
        if (right > left) {
            glyph_sheet_add(
                &sheet, codepoint,
                (SheetCell){.part = {left, 0, right - left, page.height}, .advance = right - left + extra_spacing});
        }
    }
    glyph_sheet_set_page(&sheet, 0, copy_without_spacer(page));
    return typeface_of_sheet(sheet, page.height, 0);
}
