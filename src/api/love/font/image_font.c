#include "api/love/font/characters.h"
#include "api/love/font/sheets.h"
#include "base/failure.h"

static int end_of_run(Bitmap page, int x, bool of_spacer) {
    while (x < page.width && (page.pixels[x] == page.pixels[0]) == of_spacer) {
        x++;
    }
    return x;
}

Typeface *image_font_read(const ImageData *image, Text characters, int extra_spacing, int *count) {
    if (image->pixels.format != PIXEL_RGBA8) {
        fail("Only 32-bit RGBA images are supported in Image Fonts!");
        return NULL;
    }
    Bitmap page = image_data_to_bitmap(image);
    GlyphSheet sheet = {.missing_height = page.height};
    glyph_sheet_set_page(&sheet, 0, page);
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
    Color spacer = page.pixels[0];
    for (int i = 0; i < page.width * page.height; i++) {
        page.pixels[i] = page.pixels[i] == spacer ? COLOR_CLEAR : page.pixels[i];
    }
    return typeface_of_sheet(sheet, page.height, 0);
}
