#include "api/love/binding.h"
#include "api/love/font/characters.h"
#include "api/love/font/rasterizer.h"

static void finish_rasterizer(void *object) {
    typeface_release(((Rasterizer *)object)->typeface);
}

const ObjectType rasterizer_type = {.name = "Rasterizer", .parent = &object_type, .finish = finish_rasterizer};

/// Rasterizer:getHeight() -> height: integer
static int get_height(Rasterizer *rasterizer) {
    return rasterizer->typeface->height;
}

/// Rasterizer:getLineHeight() -> height: integer
static int get_line_height(Rasterizer *rasterizer) {
    return (int)(rasterizer->typeface->height * (rasterizer->typeface->is_sheet ? 1 : 1.25));
}

/// Rasterizer:getAdvance() -> advance: integer
static int get_advance(Rasterizer *rasterizer) {
    return rasterizer->typeface->widest_advance;
}

/// Rasterizer:getAscent() -> ascent: integer
static int get_ascent(Rasterizer *rasterizer) {
    return rasterizer->typeface->ascent;
}

/// Rasterizer:getDescent() -> descent: integer
static int get_descent(Rasterizer *rasterizer) {
    return rasterizer->typeface->descent;
}

/// Rasterizer:getGlyphCount() -> count: integer
static int get_glyph_count(Rasterizer *rasterizer) {
    return rasterizer->glyph_count;
}

/// Rasterizer:hasGlyphs(...)
static int has_glyphs(lua_State *L) {
    const Rasterizer *rasterizer = love_check(L, 1, &rasterizer_type);
    lua_pushboolean(L, love_has_glyphs(L, (const Typeface *[]){rasterizer->typeface}, 1));
    return 1;
}

#include "api/love/font/rasterizer_api.bindings.h"
