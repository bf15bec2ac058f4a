#include "gfx/glyph_sheet.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

static int within_reach(int pixels) {
    return clamp_int(pixels, -GLYPH_FARTHEST, GLYPH_FARTHEST);
}

static uint64_t key_of(uint32_t left, uint32_t right) {
    return (uint64_t)left << 32 | right;
}

void glyph_sheet_set_page(GlyphSheet *sheet, int page, Bitmap bitmap) {
    if ((size_t)page >= sheet->page_count) {
        sheet->pages = reallocate(sheet->pages, ((size_t)page + 1) * sizeof(Bitmap));
        while (sheet->page_count <= (size_t)page) {
            sheet->pages[sheet->page_count++] = (Bitmap){0};
        }
    }
    free(sheet->pages[page].pixels);
    sheet->pages[page] = bitmap;
}

void glyph_sheet_add(GlyphSheet *sheet, uint32_t codepoint, SheetCell cell) {
    cell.entry = (SheetEntry){codepoint, sheet->cell_count};
    RESERVE(sheet->cells, sheet->cell_capacity, sheet->cell_count + 1);
    sheet->cells[sheet->cell_count++] = cell;
}

void glyph_sheet_add_kerning(GlyphSheet *sheet, uint32_t left, uint32_t right, int kerning) {
    SheetPair pair = {{key_of(left, right), sheet->pair_count}, within_reach(kerning)};
    RESERVE(sheet->pairs, sheet->pair_capacity, sheet->pair_count + 1);
    sheet->pairs[sheet->pair_count++] = pair;
}

void glyph_sheet_free(GlyphSheet *sheet) {
    for (size_t i = 0; i < sheet->page_count; i++) {
        free(sheet->pages[i].pixels);
    }
    free(sheet->pages);
    free(sheet->cells);
    free(sheet->pairs);
}

static int by_key(const void *a, const void *b) {
    const SheetEntry *first = a, *second = b;
    return (first->key > second->key) - (first->key < second->key);
}

static int by_key_and_latest(const void *a, const void *b) {
    int order = by_key(a, b);
    return order ? order : ((const SheetEntry *)a)->order > ((const SheetEntry *)b)->order ? -1 : 1;
}

// Gives how many entries are left.
static size_t sort_and_drop_repeats(void *entries, size_t count, size_t size) {
    if (count == 0) {
        return 0;
    }
    qsort(entries, count, size, by_key_and_latest);
    char *bytes = entries;
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (by_key(bytes + i * size, bytes + (kept - 1) * size) != 0) {
            memmove(bytes + kept++ * size, bytes + i * size, size);
        }
    }
    return kept;
}

void glyph_sheet_finish(GlyphSheet *sheet) {
    sheet->cell_count = sort_and_drop_repeats(sheet->cells, sheet->cell_count, sizeof(SheetCell));
    sheet->pair_count = sort_and_drop_repeats(sheet->pairs, sheet->pair_count, sizeof(SheetPair));
}

static const void *find(uint64_t key, const void *entries, size_t count, size_t size) {
    return count > 0 ? bsearch(&(SheetEntry){.key = key}, entries, count, size, by_key) : NULL;
}

bool glyph_sheet_has(const GlyphSheet *sheet, uint32_t codepoint) {
    return find(codepoint, sheet->cells, sheet->cell_count, sizeof(SheetCell));
}

GlyphImage glyph_sheet_render(const GlyphSheet *sheet, uint32_t codepoint) {
    const SheetCell *cell = find(codepoint, sheet->cells, sheet->cell_count, sizeof(SheetCell));
    if (!cell) {
        return (GlyphImage){.bitmap.height = sheet->missing_height};
    }
    Bitmap bitmap = bitmap_create(cell->part.width, cell->part.height);
    pixels_paste(bitmap_as_pixels(bitmap), 0, 0, bitmap_as_pixels(sheet->pages[cell->page]), cell->part);
    return (GlyphImage){bitmap, within_reach(cell->left), within_reach(cell->top),
                        .advance = within_reach(cell->advance)};
}

int glyph_sheet_kerning(const GlyphSheet *sheet, uint32_t left, uint32_t right) {
    const SheetPair *pair = find(key_of(left, right), sheet->pairs, sheet->pair_count, sizeof(SheetPair));
    return pair ? pair->kerning : 0;
}
