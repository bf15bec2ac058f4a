// Turns a passage that has been set into quads.
#include "api/love/graphics/passage.h"
#include "api/love/graphics/shader.h"
#include "api/love/graphics/texture.h"
#include "base/numbers.h"

bool passage_can_be_drawn(void) {
    static const LoveTexture plain = {.is_readable = true};
    const Uniform *wanted = graphics.state.shader ? graphics.state.shader->program->main_texture : NULL;
    return !wanted || love_texture_suits(&plain, wanted);
}

static bool lands_on_pixels(const LoveFont *font, Affine at) {
    return at.a == 1 && at.d == 1 && at.b == 0 && at.c == 0 && at.tx == floorf(at.tx) && at.ty == floorf(at.ty) &&
           graphics.dpi_scale == 1 && font->cache->scale == 1 && font->fallback_count == 0 && !graphics.place.is_deep;
}

static Filter filter_for(const LoveFont *font, Affine at) {
    if (graphics.may_share && lands_on_pixels(font, at)) {
        return FILTER_EITHER;
    }
    Smoothing smoothing = font->sampling.enlarged;
    if (smoothing != font->sampling.shrunk) {
        float scale = graphics.dpi_scale / font->cache->scale;
        bool shrinks = smaller(hypotf(at.a, at.b), hypotf(at.c, at.d)) * scale < 1;
        smoothing = shrinks ? font->sampling.shrunk : smoothing;
    }
    return smoothing == SMOOTHING_NEAREST ? FILTER_NEAREST : FILTER_LINEAR;
}

// Text that is centred often lands on half a pixel, where the nearest texel is a tie. LÖVE rounds its glyphs' texture
// coordinates down, which gives every tie to the texel above or to the left.
static inline Patch leaning(Patch patch) {
    float across = patch.texture->texel_width / 512, down = patch.texture->texel_height / 512;
    return (Patch){patch.texture, patch.left - across, patch.top - down, patch.right - across, patch.bottom - down};
}

__attribute__((always_inline)) static inline void write_quad(Vertex *corners, const Letter *letter, Affine at,
                                                             Color color, bool leans) {
    const Glyph *glyph = letter->glyph;
    quad_transformed(corners, leans ? leaning(glyph->picture.patch) : glyph->picture.patch,
                     affine_translated(at, letter->x + glyph->box.left, letter->y + glyph->box.top), glyph->box.width,
                     glyph->box.height, color);
}

// Draws letters from the first, which has a glyph, for as long as theirs are ready on the same texture. Gives the next.
static inline const Letter *draw_letters(const Letter *letter, const Letter *end, Affine at, Color color,
                                         Filter filter) {
    enum { HANDFUL = 256 };
    int count = (int)(end - letter < HANDFUL ? end - letter : HANDFUL);
    const Texture *texture = picture_patch(&letter->glyph->picture).texture;
    Vertex *corners = batch_quads(texture, filter, count);
    unsigned edition = atlas.edition;
    for (end = letter + count; letter < end; letter++) {
        const Glyph *glyph = letter->glyph;
        if (!glyph) {
            continue;
        }
        if (glyph->picture.edition != edition || glyph->picture.patch.texture != texture) {
            break;
        }
        write_quad(corners, letter, at, color, filter == FILTER_NEAREST);
        corners += 4;
    }
    batch_give_back(corners);
    return letter;
}

void passage_draw(const Passage *passage, const LoveFont *font, Affine at) {
    Filter filter = filter_for(font, at);
    const Letter *letter = passage->letters;
    for (size_t i = 0; passage->count > 0 && i < passage->span_count; i++) {
        const Span *span = &passage->spans[i];
        Color color = span->is_white ? graphics.state.tint : graphics_tinted(&span->color);
        for (const Letter *end = passage->letters + span->end; letter < end;) {
            letter = letter->glyph ? draw_letters(letter, end, at, color, filter) : letter + 1;
        }
    }
}

Vertex *passage_write(const Passage *passage, Affine at, Vertex *vertices) {
    size_t i = 0;
    for (const Span *span = passage->spans; i < passage->count; span++) {
        Color color = color_of_rgba(span->color);
        for (; i < span->end; i++) {
            const Letter *letter = &passage->letters[i];
            if (letter->glyph) {
                const Texture *texture = picture_patch(&letter->glyph->picture).texture;
                if (texture != atlas.texture) {
                    return NULL;
                }
                write_quad(vertices, letter, at, color, true);
                vertices += 4;
            }
        }
    }
    return vertices;
}
