// The font cache: a typeface's glyphs, which are rendered when first needed and then drawn from the atlas.
#pragma once

#include "gfx/picture.h"
#include "gfx/typeface.h"

enum { FONT_LARGEST = 1024 };

typedef enum {
    GLYPHS_CRISP,      // Every pixel is on or off.
    GLYPHS_SMOOTH,     // Edges fade.
    GLYPHS_SILHOUETTE, // Solid wherever the smooth glyph has any ink; to be drawn under it.
    GLYPHS_OUTLINE,    // The crisp glyph, grown by a pixel all round; to be drawn under it.
    GLYPHS_FRAMED,     // As the font is hinted, with a clear pixel all round, into which a scaled glyph's edges fade.
    GLYPH_STYLE_COUNT,
} GlyphStyle;

typedef struct {
    Picture picture; // A glyph without ink has no pixels.
    int left, top;   // In pixels, from the pen on the top of the line to the picture's corner.
    struct {
        float left, top, width, height;
    } box;          // The picture in units, from the pen on the baseline, or for a sheet on the top of the line.
    Region outline; // From the same place. It may reach further than a crisp glyph's pixels do.
    int advance;
    bool is_missing; // Whether the typeface lacks it, so that this stands in.
} Glyph;

// What is known of how two code points kern. 0 marks a free place.
typedef uint64_t KnownPair;

enum { GLYPHS_A_PAGE = 128, KERNING_BITS = 16, CODEPOINT_BITS = 21 };

// Measured in units, of `scale` pixels each.
typedef struct Font {
    Typeface *typeface;
    Hinting hinting, crisp_hinting;
    int kerning_fraction; // How many of a kerning's bits are parts of a unit.
    bool in_linear_light; // Whether glyphs' colours are converted from sRGB. Set it before any is rendered.
    float scale;
    int height; // From ascent to descent.
    int ascent;
    int references;
    KnownPair *pairs; // A hash table. NULL if the typeface has no kerning.
    unsigned pair_mask, pair_count;
    Glyph *ascii[GLYPH_STYLE_COUNT][GLYPHS_A_PAGE];
    struct GlyphTable {
        Glyph *(**pages)[GLYPHS_A_PAGE]; // Indexed by code point, but for ASCII.
        size_t count;
    } others[GLYPH_STYLE_COUNT];
} Font;

Font *font_of_typeface(Typeface *typeface, Hinting hinting, float scale);
// Takes over `file`, a TrueType, OpenType or other font. The size is in pixels per em.
Font *font_create(Bytes file, int size);
// The engine's own fixed-width typeface.
Font *font_create_built_in(int size);
// That typeface at a size that follows the window's. It starts as all zeros, and its holder releases `font`.
typedef struct {
    Font *font;
    int size;
} FittedFont;

Font *font_fit(FittedFont *fitted, int size);
// Gives a new font the hinting, kerning and line height of SDL_ttf, with which Hypseus writes.
void font_follow_sdl_ttf(Font *font);
Font *font_retain(Font *font);
void font_release(Font *font);

// Rounds to whole units.
int font_units(const Font *font, int pixels);

// Code points are at most UTF8_LAST_CODEPOINT.
Glyph *font_find_glyph(Font *font, GlyphStyle style, uint32_t codepoint);
int font_find_kerning(Font *font, uint32_t left, uint32_t right);

// It lasts as long as the font.
static inline Glyph *font_glyph(Font *font, GlyphStyle style, uint32_t codepoint) {
    Glyph *glyph = codepoint < GLYPHS_A_PAGE ? font->ascii[style][codepoint] : NULL;
    return glyph ? glyph : font_find_glyph(font, style, codepoint);
}

static inline uint64_t font_pair_key(uint32_t left, uint32_t right) {
    return (uint64_t)(left + 1) << CODEPOINT_BITS | right;
}

static inline unsigned font_pair_place(const Font *font, uint64_t key) {
    return (unsigned)(key * UINT64_C(0x9E3779B97F4A7C15) >> 44) & font->pair_mask;
}

// How much further apart than their advance two neighbours stand.
static inline int font_kerning(Font *font, uint32_t left, uint32_t right) {
    if (!font->pairs) {
        return 0;
    }
    uint64_t key = font_pair_key(left, right);
    KnownPair pair = font->pairs[font_pair_place(font, key)];
    return pair >> KERNING_BITS == key ? (int16_t)pair : font_find_kerning(font, left, right);
}
