// Where glyphs come from: a font file at one size, or a sheet of pictures. A typeface never changes, holds nothing of
// the GPU's, and may be used on any thread.
#pragma once

#include "base/bytes.h"
#include "gfx/glyph_sheet.h"

enum { TYPEFACE_LARGEST = 2048 };

typedef enum { HINTING_NORMAL, HINTING_LIGHT, HINTING_MONO, HINTING_NONE, HINTING_NORMAL_UNSMOOTHED } Hinting;

// Measured in pixels, upwards from the baseline.
typedef struct {
    int height; // From one line to the next.
    int ascent, descent;
    int span; // From ascent to descent, rounded up once instead of at both ends.
    int widest_advance;
    int glyph_count;
    bool has_kerning;
    bool is_sheet;
} Typeface;

// The size is in pixels per em. To open the same contents again costs no more memory, and at the same size gives the
// same typeface. The file is copied unless it lasts as long as the program.
Typeface *typeface_open(Text file, bool lasts, int size);
// The same, but takes over the file, even when it fails.
Typeface *typeface_adopt(Bytes file, int size);
// Takes over the sheet.
Typeface *typeface_of_sheet(GlyphSheet sheet, int height, int ascent);
Typeface *typeface_retain(Typeface *typeface);
// Accepts NULL.
void typeface_release(Typeface *typeface);

bool typeface_has(const Typeface *typeface, uint32_t codepoint);
// Glyphs from a font file are white. One that cannot be rendered comes out blank.
GlyphImage typeface_render(const Typeface *typeface, uint32_t codepoint, Hinting hinting);
// How much further apart than their advance two neighbours stand.
int typeface_kerning(const Typeface *typeface, uint32_t left, uint32_t right);
// The same for a font file, unrounded, in 64ths of a pixel.
int typeface_fine_kerning(const Typeface *typeface, uint32_t left, uint32_t right);
