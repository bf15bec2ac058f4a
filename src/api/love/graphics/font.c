#include "api/love/graphics/font.h"

#include "base/memory.h"

// Some games make their fonts anew in every frame. So the caches of font files are listed, the latest used first, and
// the first few outlive their fonts.
enum { CACHES_KEPT_IDLE = 32 };

static struct {
    Font **caches; // References.
    size_t count, capacity;
} shared;

static LoveFont *default_font;

static void drop_idle_caches(size_t spared) {
    size_t kept = 0;
    for (size_t i = 0; i < shared.count; i++) {
        if (i < spared || shared.caches[i]->references > 1) {
            shared.caches[kept++] = shared.caches[i];
        } else {
            font_release(shared.caches[i]);
        }
    }
    shared.count = kept;
}

static bool serves(const Font *cache, const Rasterizer *rasterizer) {
    return cache->typeface == rasterizer->typeface && cache->hinting == rasterizer->hinting &&
           cache->scale == rasterizer->dpi_scale;
}

static Font *create_cache(const Rasterizer *rasterizer) {
    Font *cache = font_of_typeface(rasterizer->typeface, rasterizer->hinting, rasterizer->dpi_scale);
    cache->in_linear_light = graphics.gamma_correct && rasterizer->typeface->is_sheet;
    return cache;
}

static Font *share_cache(const Rasterizer *rasterizer, bool *is_new) {
    size_t place = 0;
    while (place < shared.count && !serves(shared.caches[place], rasterizer)) {
        place++;
    }
    *is_new = place == shared.count;
    if (*is_new) {
        drop_idle_caches(CACHES_KEPT_IDLE);
        place = shared.count++;
        RESERVE(shared.caches, shared.capacity, shared.count);
        shared.caches[place] = create_cache(rasterizer);
    }
    Font *cache = shared.caches[place];
    memmove(shared.caches + 1, shared.caches, place * sizeof(Font *));
    return shared.caches[0] = font_retain(cache);
}

static void release_fallbacks(LoveFont *font) {
    for (int i = 0; i < font->fallback_count; i++) {
        font_release(font->fallbacks[i]);
    }
    free(font->fallbacks);
}

static void finish_font(void *object) {
    LoveFont *font = object;
    release_fallbacks(font);
    font_release(font->cache);
    graphics.font_count--;
}

const ObjectType font_type = {
    .name = "Font", .parent = &object_type, .finish = finish_font, .is_for_main_thread = true};

LoveFont *love_font_create(const Rasterizer *rasterizer) {
    bool is_sheet = rasterizer->typeface->is_sheet;
    LoveFont *font = NEW_OBJECT(LoveFont, &font_type);
    font->cache_was_new = true;
    font->cache = is_sheet ? create_cache(rasterizer) : share_cache(rasterizer, &font->cache_was_new);
    font->height = font_units(font->cache, rasterizer->typeface->height);
    font->baseline =
        font->cache->ascent != 0 || is_sheet ? font->cache->ascent : (int)floorf(font->height / 1.25f + 0.5f);
    font->line_height = 1;
    font->sampling = graphics.state.default_sampling;
    graphics.font_count++;
    return font;
}

bool love_font_set_fallbacks(LoveFont *font, LoveFont *const *fallbacks, int count) {
    for (int i = 0; i < count; i++) {
        if (fallbacks[i]->cache->typeface->is_sheet != font->cache->typeface->is_sheet) {
            return fail("Font fallbacks must be of the same font type.");
        }
    }
    release_fallbacks(font);
    font->fallbacks = allocate((size_t)count * sizeof(Font *));
    font->fallback_count = count;
    for (int i = 0; i < count; i++) {
        font->fallbacks[i] = font_retain(fallbacks[i]->cache);
    }
    font->edition++;
    return true;
}

LoveFont *love_font_use_default(void) {
    if (!default_font) {
        Rasterizer *rasterizer = rasterizer_create_default();
        default_font = love_font_create(rasterizer);
        object_release(rasterizer);
    }
    OBJECT_ASSIGN(graphics.state.font, default_font);
    return default_font;
}

void love_fonts_stop(void) {
    OBJECT_ASSIGN(default_font, NULL);
    drop_idle_caches(0);
}

static bool has(Font *cache, uint32_t codepoint) {
    return !font_glyph(cache, GLYPHS_FRAMED, codepoint)->is_missing;
}

// The first cache that has both, or else the font's own.
static Font *cache_with(const LoveFont *font, uint32_t one, uint32_t other) {
    for (int i = -1; i < font->fallback_count; i++) {
        Font *cache = i < 0 ? font->cache : font->fallbacks[i];
        if (has(cache, one) && has(cache, other)) {
            return cache;
        }
    }
    return font->cache;
}

Glyph *love_font_find_glyph(const LoveFont *font, uint32_t codepoint) {
    return font_glyph(cache_with(font, codepoint, codepoint), GLYPHS_FRAMED, codepoint);
}

int love_font_find_kerning(const LoveFont *font, uint32_t left, uint32_t right) {
    return left == 0 ? 0 : font_kerning(cache_with(font, left, right), left, right);
}
