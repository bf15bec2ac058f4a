#include "api/love/graphics/canvas.h"
#include "api/love/graphics/fields.h"
#include "api/love/graphics/shader.h"
#include "api/love/math/transform.h"

Color graphics_tinted(const Rgba *own) {
    if (!graphics.gamma_correct) {
        return color_of_fractions(lanes_clamp(lanes_of_rgba(*own) * lanes_of_rgba(graphics.state.color), 0, 1));
    }
    Rgba mixed = graphics_in_linear_light(*own), current = graphics_in_linear_light(graphics.state.color);
    for (int i = RED; i <= ALPHA; i++) {
        float channel = mixed.channel[i] * current.channel[i];
        mixed.channel[i] = i != ALPHA ? color_to_gamma(channel) : channel;
    }
    return color_of_rgba(mixed);
}

// The GPU's texture with this picture and no other, ready to be sampled. NULL if it cannot be drawn now.
static const Texture *texture_to_sample(LoveTexture *texture) {
    if (!texture->is_readable) {
        fail("Textures with non-readable formats cannot be drawn.");
        return NULL;
    }
    static const Uniform flat = {.texture_kind = TEXTURE_2D}, layered = {.texture_kind = TEXTURE_ARRAY};
    const Shader *shader = graphics.state.shader;
    const Uniform *main = shader                                 ? shader->program->main_texture
                          : texture->setup.kind == TEXTURE_ARRAY ? &layered
                                                                 : &flat;
    return !main || love_texture_suits(texture, main) ? love_texture_own(texture) : NULL;
}

bool graphics_paint_alone(LoveTexture *texture, const Quad *quad, Paint *paint) {
    bool has_layers = texture->setup.kind == TEXTURE_ARRAY;
    if (has_layers && (quad->layer < 0 || quad->layer >= texture->setup.slices)) {
        return fail("Invalid layer: %d (Texture has %d layers)", quad->layer + 1, texture->setup.slices);
    }
    if (canvases_include(texture, has_layers ? quad->layer : -1)) {
        return fail("Cannot render a Canvas to itself!");
    }
    *paint = (Paint){{texture_to_sample(texture), quad->left, quad->top, quad->right, quad->bottom}, FILTER_OWN};
    if (has_layers) {
        batch_set_layer(quad->layer);
    }
    return paint->patch.texture != NULL;
}

bool graphics_draw(Draw *draw, LoveTexture *texture, Affine at) {
    draw->texture = texture ? texture_to_sample(texture) : draw->texture;
    if (texture && !draw->texture) {
        return false;
    }
    Matrix transform = graphics_matrix(at);
    Rgba tint = graphics_in_linear_light(graphics.state.color);
    draw->transform = (const float *)&transform;
    draw->tint = tint.channel;
    draw->point_size = graphics.state.point_size * graphics.dpi_scale;
    gfx_draw(draw);
    draw->transform = draw->tint = NULL;
    return true;
}

__attribute__((always_inline)) static inline bool draw_part(LoveTexture *texture, const Quad *quad, Affine at) {
    Paint paint;
    if (!graphics_paint(texture, quad, &paint)) {
        return false;
    }
    graphics_quad(paint, at, quad->width, quad->height, graphics.state.tint);
    return true;
}

bool love_texture_draw(Drawable *drawable, Affine at) {
    LoveTexture *texture = (LoveTexture *)drawable;
    return draw_part(texture, &texture->whole, at);
}

// `quad` is NULL for the whole of it.
__attribute__((always_inline)) static inline bool draw_at(Drawable *drawable, const Quad *quad, Affine at) {
    if (!quad && drawable->draw != love_texture_draw) {
        return drawable->draw(drawable, at);
    }
    LoveTexture *texture = (LoveTexture *)drawable;
    return draw_part(texture, quad ? quad : &texture->whole, at);
}

static bool draw_transformed(Drawable *drawable, const Quad *quad, const Transform *transform) {
    if (matrix_is_affine(&transform->matrix)) {
        return draw_at(drawable, quad, graphics_at(affine_of_matrix(&transform->matrix)));
    }
    Place outer = graphics.place;
    graphics_apply_matrix(&transform->matrix);
    bool drawn = draw_at(drawable, quad, graphics.place.affine);
    graphics_set_place(&outer);
    return drawn;
}

// The Quad that may stand at `index`, or NULL.
static const Quad *opt_quad(lua_State *L, int index) {
    int type = lua_type(L, index);
    if (type == LUA_TNIL && !lua_isnoneornil(L, index + 1)) {
        love_type_error(L, index, "Quad");
    }
    return type == LUA_TUSERDATA && love_is(L, index, &quad_type) ? love_check(L, index, &quad_type) : NULL;
}

// At the Transform or the numbers from `index` on.
static int draw_from_stack(lua_State *L, Drawable *drawable, const Quad *quad, int index) {
    bool drawn = love_is(L, index, &transform_type)
                     ? draw_transformed(drawable, quad, love_check(L, index, &transform_type))
                     : draw_at(drawable, quad, graphics_at(love_check_affine(L, index, index + 2)));
    return drawn ? 0 : love_raise(L);
}

/// draw(...)
static int draw(lua_State *L) {
    const Quad *quad = opt_quad(L, 2);
    return draw_from_stack(L, love_check(L, 1, quad ? &texture_type : &drawable_type), quad, quad ? 3 : 2);
}

// Most draws give a place and nothing more, which has forms of its own because that takes half the time.

/// draw(texture: Texture, x, y, angle: nil, sx: nil, sy: nil, ox: nil, oy: nil, kx: nil, ky: nil)
static Outcome draw_moved(LoveTexture *texture, double x, double y) {
    return draw_part(texture, &texture->whole, affine_translated(graphics.place.affine, x, y));
}

/// draw(texture: Texture, quad: Quad, x, y, angle: nil, sx: nil, sy: nil, ox: nil, oy: nil, kx: nil, ky: nil)
static Outcome draw_quad_moved(LoveTexture *texture, Quad *quad, double x, double y) {
    return draw_part(texture, quad, affine_translated(graphics.place.affine, x, y));
}

/// draw(drawable: Drawable, x, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0)
static Outcome draw_placed(Drawable *drawable, double x, double y, double angle, double sx, double sy, double ox,
                           double oy, double kx, double ky) {
    return draw_at(drawable, NULL, graphics_at(affine_placement(x, y, angle, sx, sy, ox, oy, kx, ky)));
}

/// draw(texture: Texture, quad: Quad, x = 0, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0)
static Outcome draw_quad_placed(LoveTexture *texture, Quad *quad, double x, double y, double angle, double sx,
                                double sy, double ox, double oy, double kx, double ky) {
    return draw_part(texture, quad, graphics_at(affine_placement(x, y, angle, sx, sy, ox, oy, kx, ky)));
}

/// draw(drawable: Drawable, x: nil, y: nil, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0)
static Outcome draw_at_origin(Drawable *drawable, double angle, double sx, double sy, double ox, double oy, double kx,
                              double ky) {
    return draw_placed(drawable, 0, 0, angle, sx, sy, ox, oy, kx, ky);
}

/// draw(drawable: Drawable, transform: Transform)
static Outcome draw_with_transform(Drawable *drawable, Transform *transform) {
    return draw_transformed(drawable, NULL, transform);
}

static bool choose_layer(const LoveTexture *texture, int layer, const Quad *quad, Quad *chosen) {
    *chosen = *quad;
    chosen->layer = layer - 1;
    return texture->setup.kind == TEXTURE_ARRAY || fail("drawLayer can only be used with Array Textures!");
}

/// drawLayer(...)
static int draw_layer_from_stack(lua_State *L) {
    LoveTexture *texture = love_check(L, 1, &texture_type);
    int layer = love_check_integer(L, 2);
    const Quad *quad = opt_quad(L, 3);
    Quad chosen;
    if (!choose_layer(texture, layer, quad ? quad : &texture->whole, &chosen)) {
        return love_raise(L);
    }
    return draw_from_stack(L, &texture->drawable, &chosen, quad ? 4 : 3);
}

/// drawLayer(texture: Texture, layer: integer, quad: Quad, x = 0, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0,
///     kx = 0, ky = 0)
static Outcome draw_layer_quad(LoveTexture *texture, int layer, Quad *quad, double x, double y, double angle, double sx,
                               double sy, double ox, double oy, double kx, double ky) {
    Quad chosen;
    return choose_layer(texture, layer, quad, &chosen) &&
           draw_quad_placed(texture, &chosen, x, y, angle, sx, sy, ox, oy, kx, ky);
}

/// drawLayer(texture: Texture, layer: integer, x, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0,
///     ky = 0)
static Outcome draw_layer(LoveTexture *texture, int layer, double x, double y, double angle, double sx, double sy,
                          double ox, double oy, double kx, double ky) {
    return draw_layer_quad(texture, layer, &texture->whole, x, y, angle, sx, sy, ox, oy, kx, ky);
}

/// flushBatch()
static void flush_batch(void) {
    batch_flush();
}

#include "api/love/graphics/draw_api.bindings.h"
