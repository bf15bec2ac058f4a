#include "api/love/binding.h"
#include "api/love/font/characters.h"
#include "api/love/graphics/passage.h"

// It cannot see the memory of glyphs, and would let the fonts that a game has dropped pile up.
static void hurry_collector(lua_State *L, int glyph_height) {
    enum { TYPICAL_GLYPHS = 16, LEAST_KIBIBYTES = 8, MOST_KIBIBYTES = 1 << 16 };
    double kibibytes = (double)glyph_height * glyph_height * sizeof(Color) * TYPICAL_GLYPHS / 1024;
    if (lua_gc(L, LUA_GCISRUNNING, 0)) {
        lua_gc(L, LUA_GCSTEP, (int)clamp(kibibytes, LEAST_KIBIBYTES, MOST_KIBIBYTES));
    }
}

// Takes over the rasterizer.
static LoveFont *push_font(lua_State *L, Rasterizer *rasterizer) {
    LoveFont *font = love_font_create(rasterizer);
    object_release(rasterizer);
    love_push_new(L, font);
    if (font->cache_was_new) {
        hurry_collector(L, font->cache->typeface->height);
    }
    return font;
}

static Rasterizer *take_rasterizer(lua_State *L, Rasterizer *(*make)(lua_State *)) {
    if (!graphics_need_window()) {
        love_raise(L);
    }
    return love_is(L, 1, &rasterizer_type) ? object_retain(love_check(L, 1, &rasterizer_type)) : make(L);
}

/// newFont(...)
static int new_font(lua_State *L) {
    push_font(L, take_rasterizer(L, love_make_rasterizer));
    return 1;
}

/// newImageFont(...)
static int new_image_font(lua_State *L) {
    if (!love_is(L, 1, &rasterizer_type)) {
        luaL_checktype(L, 2, LUA_TSTRING);
    }
    push_font(L, take_rasterizer(L, love_make_image_rasterizer));
    return 1;
}

/// setFont(font: Font)
static void set_font(LoveFont *font) {
    if (graphics.state.font != &font->object) {
        OBJECT_ASSIGN(graphics.state.font, font);
    }
}

/// setNewFont(...)
static int set_new_font(lua_State *L) {
    set_font(push_font(L, take_rasterizer(L, love_make_rasterizer)));
    return 1;
}

/// getFont() -> font: Font
static LoveFont *get_font(void) {
    return love_font_current();
}

/// Font:getHeight() -> height: integer
static int get_height(LoveFont *font) {
    return font->height;
}

/// Font:getAscent() -> ascent: integer
static int get_ascent(LoveFont *font) {
    return font->cache->ascent;
}

/// Font:getDescent() -> descent: integer
static int get_descent(LoveFont *font) {
    return font_units(font->cache, font->cache->typeface->descent);
}

/// Font:getBaseline() -> baseline: integer
static int get_baseline(LoveFont *font) {
    return font->baseline;
}

/// Font:getDPIScale() -> scale
static double get_dpi_scale(LoveFont *font) {
    return font->cache->scale;
}

/// Font:getLineHeight() -> height
static double get_line_height(LoveFont *font) {
    return font->line_height;
}

/// Font:setLineHeight(height)
static void set_line_height(LoveFont *font, double height) {
    font->line_height = (float)height;
}

/// Font:getFilter() -> shrunk: FilterMode, enlarged: FilterMode, anisotropy
static void get_filter(LoveFont *font, Smoothing *shrunk, Smoothing *enlarged, double *anisotropy) {
    *shrunk = font->sampling.shrunk;
    *enlarged = font->sampling.enlarged;
    *anisotropy = font->sampling.anisotropy;
}

/// Font:setFilter(shrunk: FilterMode, enlarged: FilterMode = shrunk, anisotropy = 1)
static Outcome set_filter(LoveFont *font, Smoothing shrunk, Smoothing enlarged, double anisotropy) {
    if (shrunk == SMOOTHING_NONE || enlarged == SMOOTHING_NONE) {
        return fail("Invalid texture filter.");
    }
    font->sampling = (Sampling){.shrunk = shrunk, .enlarged = enlarged, .anisotropy = (float)anisotropy};
    return true;
}

/// Font:getWidth(text: string) -> width
static Outcome get_width(LoveFont *font, Text text, double *width) {
    int64_t line = 0, widest = 0;
    uint32_t previous = 0;
    for (const char *cursor = text.chars; *cursor;) {
        uint32_t codepoint = 0;
        if (!characters_next(&cursor, text.chars + text.length, &codepoint)) {
            return false;
        }
        if (codepoint == '\n') {
            widest = line > widest ? line : widest;
            line = previous = 0;
        } else if (codepoint != '\r') {
            line += love_font_glyph(font, codepoint)->advance + love_font_kerning(font, previous, codepoint);
            previous = codepoint;
        }
    }
    *width = (double)(line > widest ? line : widest);
    return true;
}

static void push_line(lua_State *L, const Passage *passage, Line line) {
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    for (size_t i = line.start; i < line.end; i++) {
        char bytes[UTF8_LONGEST];
        for (int done = 0, length = utf8_encode(passage->letters[i].codepoint, bytes); done < length; done++) {
            luaL_addchar(&buffer, bytes[done]);
        }
    }
    luaL_pushresult(&buffer);
}

/// Font:getWrap(...)
static int get_wrap(lua_State *L) {
    float limit = (float)luaL_checknumber(L, 3), widest = 0;
    lua_newtable(L);
    love_check_passage(L, 2, &passing_text);
    passage_find_glyphs(&passing_text, love_check(L, 1, &font_type));
    int count = 0;
    for (Line line = {0}; line.next <= passing_text.count;) {
        line = passage_line_at(&passing_text, line.next, limit);
        widest = (float)larger(line.width, widest);
        push_line(L, &passing_text, line);
        lua_rawseti(L, -2, ++count);
    }
    lua_pushnumber(L, widest);
    lua_insert(L, -2);
    return 2;
}

/// Font:getKerning(...)
static int get_kerning(lua_State *L) {
    const LoveFont *font = love_check(L, 1, &font_type);
    uint32_t left = love_check_character(L, 2), right = love_check_character(L, 3);
    bool are_characters = left <= UTF8_LAST_CODEPOINT && right <= UTF8_LAST_CODEPOINT;
    lua_pushinteger(L, are_characters ? love_font_kerning(font, left, right) : 0);
    return 1;
}

/// Font:hasGlyphs(...)
static int has_glyphs(lua_State *L) {
    const LoveFont *font = love_check(L, 1, &font_type);
    const Typeface *typefaces[1 + MOST_FALLBACKS];
    for (int i = 0; i <= font->fallback_count; i++) {
        typefaces[i] = (i == 0 ? font->cache : font->fallbacks[i - 1])->typeface;
    }
    lua_pushboolean(L, love_has_glyphs(L, typefaces, 1 + font->fallback_count));
    return 1;
}

/// Font:setFallbacks(...)
static int set_fallbacks(lua_State *L) {
    LoveFont *font = love_check(L, 1, &font_type), *fallbacks[MOST_FALLBACKS];
    int count = lua_gettop(L) - 1;
    if (count > MOST_FALLBACKS) {
        return luaL_error(L, "%d fallbacks is past the limit of %d.", count, MOST_FALLBACKS);
    }
    for (int i = 0; i < count; i++) {
        fallbacks[i] = love_check(L, i + 2, &font_type);
    }
    return love_font_set_fallbacks(font, fallbacks, count) ? 0 : love_raise(L);
}

#include "api/love/graphics/font_api.bindings.h"
