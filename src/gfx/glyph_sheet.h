// Glyphs that are parts of pictures.
#pragma once

#include <stddef.h>

#include "gfx/bitmap.h"
#include "gfx/geometry.h"

// No advance, bearing or kerning goes beyond this many pixels either way.
enum { GLYPH_FARTHEST = 30000 };

typedef struct {
    Bitmap bitmap; // It may be empty. The holder frees its pixels.
    int left, top; // From the pen to the bitmap's corner, rightwards and upwards.
    int advance;
    Region outline; // The whole pixels around it, downwards from the pen on the baseline. A sheet has none.
} GlyphImage;

// The head of a cell or a pair. Of two with one key, the later counts.
typedef struct {
    uint64_t key;
    size_t order;
} SheetEntry;

typedef struct {
    SheetEntry entry;
    int page;
    Region part; // Inside the page.
    int left, top, advance;
} SheetCell;

typedef struct {
    SheetEntry entry;
    int kerning;
} SheetPair;

// Starts as all zeros.
typedef struct {
    Bitmap *pages; // Owned.
    SheetCell *cells;
    SheetPair *pairs;
    size_t page_count, cell_count, pair_count;
    size_t cell_capacity, pair_capacity;
    int missing_height; // Of the empty bitmap for a glyph that the sheet lacks.
} GlyphSheet;

// Takes over the bitmap. The pages before it that have not been set are empty.
void glyph_sheet_set_page(GlyphSheet *sheet, int page, Bitmap bitmap);
void glyph_sheet_add(GlyphSheet *sheet, uint32_t codepoint, SheetCell cell);
void glyph_sheet_add_kerning(GlyphSheet *sheet, uint32_t left, uint32_t right, int kerning);
void glyph_sheet_free(GlyphSheet *sheet);

// Once everything is added, this makes it ready for the rest.
void glyph_sheet_finish(GlyphSheet *sheet);
bool glyph_sheet_has(const GlyphSheet *sheet, uint32_t codepoint);
GlyphImage glyph_sheet_render(const GlyphSheet *sheet, uint32_t codepoint);
int glyph_sheet_kerning(const GlyphSheet *sheet, uint32_t left, uint32_t right);
