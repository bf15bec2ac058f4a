// The font cache: a typeface at one size, whose glyphs are rendered when first needed and then drawn from the atlas.
#pragma once

#include "base/bytes.h"
#include "gfx/picture.h"

enum { FONT_LARGEST = 1024 };

typedef enum {
    GLYPHS_CRISP,      // Every pixel is on or off.
    GLYPHS_SMOOTH,     // Edges fade.
    GLYPHS_SILHOUETTE, // Solid wherever the smooth glyph has any ink; to be drawn under it.
    GLYPHS_OUTLINE,    // The crisp glyph, grown by a pixel all round; to be drawn under it.
    GLYPH_STYLE_COUNT,
} GlyphStyle;

typedef struct {
    Picture picture; // White. A glyph without ink has no pixels.
    int left, top;   // From the pen, on the top of the line, to the picture's corner.
    int advance;
} Glyph;

enum { KERNED_AHEAD = 128, KERNING_UNKNOWN = INT16_MIN, GLYPHS_A_PAGE = 128 };

typedef struct Font {
    int height; // Of a line.
    int ascent;
    Glyph *ascii[GLYPH_STYLE_COUNT][GLYPHS_A_PAGE];
    int16_t (*ascii_kerning)[KERNED_AHEAD]; // NULL if the font has no kerning.
    struct FontInsides *insides;
} Font;

// Takes over `file`, a TrueType, OpenType or other font. The size is in pixels per em.
Font *font_create(Bytes file, int size);
// The engine's own fixed-width typeface.
Font *font_create_built_in(int size);
Font *font_retain(Font *font);
void font_release(Font *font);

Glyph *font_find_glyph(Font *font, GlyphStyle style, uint32_t codepoint);
int font_find_kerning(Font *font, uint32_t left, uint32_t right);

static inline Glyph *font_glyph(Font *font, GlyphStyle style, uint32_t codepoint) {
    Glyph *glyph = codepoint < GLYPHS_A_PAGE ? font->ascii[style][codepoint] : NULL;
    return glyph ? glyph : font_find_glyph(font, style, codepoint);
}

// How much further apart than their advance two neighbours stand.
static inline int font_kerning(Font *font, uint32_t left, uint32_t right) {
    if (!font->ascii_kerning) {
        return 0;
    }
    int kerning = (left | right) < KERNED_AHEAD ? font->ascii_kerning[left][right] : KERNING_UNKNOWN;
    return kerning != KERNING_UNKNOWN ? kerning : font_find_kerning(font, left, right);
}
