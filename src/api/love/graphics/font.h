// Font: a cache of glyphs, which equal fonts share, and the settings that each has for itself.
#pragma once

#include "api/love/font/rasterizer.h"
#include "api/love/graphics/graphics.h"
#include "gfx/font.h"

enum { MOST_FALLBACKS = 255 };

typedef struct {
    Object object;
    Font *cache;
    bool cache_was_new;
    Font **fallbacks;
    int fallback_count;
    unsigned edition; // Changes with the fallbacks, which voids the glyphs that were found before.
    int height, baseline;
    float line_height;
    Sampling sampling;
} LoveFont;

extern const ObjectType font_type;

LoveFont *love_font_create(const Rasterizer *rasterizer);
// Fails, changing nothing, if one is of another kind.
bool love_font_set_fallbacks(LoveFont *font, LoveFont *const *fallbacks, int count);
// Makes the default font the current one.
LoveFont *love_font_use_default(void);
// Forgets the default font and the caches that no font uses. The GPU must still be there.
void love_fonts_stop(void);

Glyph *love_font_find_glyph(const LoveFont *font, uint32_t codepoint);
int love_font_find_kerning(const LoveFont *font, uint32_t left, uint32_t right);

static inline LoveFont *love_font_current(void) {
    return graphics.state.font ? (LoveFont *)graphics.state.font : love_font_use_default();
}

static inline Glyph *love_font_glyph(const LoveFont *font, uint32_t codepoint) {
    Glyph *glyph = font_glyph(font->cache, GLYPHS_FRAMED, codepoint);
    return glyph->is_missing ? love_font_find_glyph(font, codepoint) : glyph;
}

static inline int love_font_kerning(const LoveFont *font, uint32_t left, uint32_t right) {
    return font->fallback_count > 0 ? love_font_find_kerning(font, left, right)
                                    : font_kerning(font->cache, left, right);
}
