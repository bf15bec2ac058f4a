#include "api/love/binding.h"
#include "api/love/graphics/mesh.h"
#include "api/love/graphics/sprite_batch.h"
#include "api/love/math/transform.h"

/// newSpriteBatch(texture: Texture, capacity: integer = 1000, usage: BufferUsage = "dynamic") -> sprites: SpriteBatch
static SpriteBatch *new_sprite_batch(LoveTexture *texture, int capacity, BufferUsage usage) {
    return graphics_need_window() ? sprite_batch_create(texture, capacity, usage) : NULL;
}

// Reads a quad and a place from `index` on, and gives the count of sprites. `layer` is NULL to use the quad's.
static int put_from_stack(lua_State *L, SpriteBatch *sprites, int number, const int *layer, int index) {
    const Quad *quad = &sprites->texture->whole;
    if (love_is(L, index, &quad_type) || (lua_isnil(L, index) && !lua_isnoneornil(L, index + 1))) {
        quad = love_check(L, index++, &quad_type);
    }
    Matrix matrix = love_check_placement(L, index, index + 2);
    if (layer && !sprites->is_layered) {
        return luaL_error(L, "addLayer can only be called on a SpriteBatch that uses an Array Texture!");
    }
    if (!sprite_batch_put(sprites, number, quad, layer ? *layer : quad->layer, affine_of_matrix(&matrix))) {
        return love_raise(L);
    }
    lua_pushinteger(L, sprites->count);
    return 1;
}

/// SpriteBatch:add(...)
static int sprites_add(lua_State *L) {
    return put_from_stack(L, love_check(L, 1, &sprite_batch_type), 0, NULL, 2);
}

/// SpriteBatch:add(quad: Quad, x, y, angle: nil, sx: nil, sy: nil, ox: nil, oy: nil, kx: nil, ky: nil) ->
///     number: integer
static Outcome sprites_add_moved(SpriteBatch *sprites, const Quad *quad, float x, float y, int *number) {
    *number = sprites->count + 1;
    return sprite_batch_put(sprites, 0, quad, quad->layer, affine_translation(x, y));
}

/// SpriteBatch:add(quad: Quad, x = 0, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0) ->
///     number: integer
static Outcome sprites_add_part(SpriteBatch *sprites, const Quad *quad, float x, float y, float angle, float sx,
                                float sy, float ox, float oy, float kx, float ky, int *number) {
    *number = sprites->count + 1;
    return sprite_batch_put(sprites, 0, quad, quad->layer, affine_placement(x, y, angle, sx, sy, ox, oy, kx, ky));
}

/// SpriteBatch:add(x, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0) -> number: integer
static Outcome sprites_add_whole(SpriteBatch *sprites, float x, float y, float angle, float sx, float sy, float ox,
                                 float oy, float kx, float ky, int *number) {
    return sprites_add_part(sprites, &sprites->texture->whole, x, y, angle, sx, sy, ox, oy, kx, ky, number);
}

/// SpriteBatch:set(...)
static int sprites_set(lua_State *L) {
    SpriteBatch *sprites = love_check(L, 1, &sprite_batch_type);
    put_from_stack(L, sprites, love_check_integer(L, 2), NULL, 3);
    return 0;
}

/// SpriteBatch:set(number: integer, quad: Quad, x = 0, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0,
///     ky = 0)
static Outcome sprites_set_part(SpriteBatch *sprites, int number, const Quad *quad, float x, float y, float angle,
                                float sx, float sy, float ox, float oy, float kx, float ky) {
    return sprite_batch_put(sprites, number, quad, quad->layer, affine_placement(x, y, angle, sx, sy, ox, oy, kx, ky));
}

/// SpriteBatch:set(number: integer, x, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0)
static Outcome sprites_set_whole(SpriteBatch *sprites, int number, float x, float y, float angle, float sx, float sy,
                                 float ox, float oy, float kx, float ky) {
    return sprites_set_part(sprites, number, &sprites->texture->whole, x, y, angle, sx, sy, ox, oy, kx, ky);
}

/// SpriteBatch:addLayer(...)
static int sprites_add_layer(lua_State *L) {
    SpriteBatch *sprites = love_check(L, 1, &sprite_batch_type);
    int layer = love_check_integer(L, 2) - 1;
    return put_from_stack(L, sprites, 0, &layer, 3);
}

/// SpriteBatch:setLayer(...)
static int sprites_set_layer(lua_State *L) {
    SpriteBatch *sprites = love_check(L, 1, &sprite_batch_type);
    int number = love_check_integer(L, 2), layer = love_check_integer(L, 3) - 1;
    put_from_stack(L, sprites, number, &layer, 4);
    return 0;
}

/// SpriteBatch:clear()
static void sprites_clear(SpriteBatch *sprites) {
    sprites->count = 0;
}

/// SpriteBatch:flush()
static void sprites_flush(SpriteBatch *sprites) {
    sprite_batch_catch_up(sprites);
}

/// SpriteBatch:setTexture(texture: Texture)
static Outcome sprites_set_texture(SpriteBatch *sprites, LoveTexture *texture) {
    if (texture->setup.kind != sprites->texture->setup.kind) {
        return fail("Texture must have the same texture type as the SpriteBatch's previous texture.");
    }
    OBJECT_ASSIGN(sprites->texture, texture);
    return OUTCOME_DONE;
}

/// SpriteBatch:getTexture() -> texture: Texture
static LoveTexture *sprites_get_texture(SpriteBatch *sprites) {
    return sprites->texture;
}

/// SpriteBatch:setColor(red, green, blue, alpha = 1)
static void sprites_set_color(SpriteBatch *sprites, float red, float green, float blue, float alpha) {
    sprites->color = color_of_rgba((Rgba){{red, green, blue, alpha}});
    sprites->has_color = true;
}

/// SpriteBatch:setColor(color: tuple)
static Outcome sprites_set_color_from_table(SpriteBatch *sprites, Tuple color) {
    if (color.at[BLUE] == LEFT_OUT) {
        return fail("bad argument #1 to 'setColor' (a color needs red, green and blue)");
    }
    double alpha = color.at[ALPHA] == LEFT_OUT ? 1 : color.at[ALPHA];
    sprites_set_color(sprites, color.at[RED], color.at[GREEN], color.at[BLUE], alpha);
    return OUTCOME_DONE;
}

/// SpriteBatch:setColor(none: nil)
static void sprites_unset_color(SpriteBatch *sprites) {
    sprites->color = COLOR_WHITE;
    sprites->has_color = false;
}

/// SpriteBatch:getColor(...)
static int sprites_get_color(lua_State *L) {
    const SpriteBatch *sprites = love_check(L, 1, &sprite_batch_type);
    for (int i = RED; i <= ALPHA; i++) {
        lua_pushnumber(L, (float)color_channel(sprites->color, i) / 255);
    }
    return sprites->has_color ? 4 : 0;
}

/// SpriteBatch:getCount() -> count: integer
static int sprites_get_count(SpriteBatch *sprites) {
    return sprites->count;
}

/// SpriteBatch:getBufferSize() -> capacity: integer
static int sprites_get_buffer_size(SpriteBatch *sprites) {
    return sprites->capacity;
}

/// SpriteBatch:attachAttribute(name: string, mesh: Mesh)
static Outcome sprites_attach_attribute(SpriteBatch *sprites, const char *name, Mesh *mesh) {
    if (mesh->store->count < 4 * sprites->count) {
        return fail("Mesh has too few vertices to be attached to this SpriteBatch (at least %d vertices are required)",
                    4 * sprites->count);
    }
    return bindings_set(&sprites->bindings, name, mesh->store, name, false);
}

/// SpriteBatch:setDrawRange(start = nil, count = nil)
static Outcome sprites_set_draw_range(SpriteBatch *sprites, double start, double count) {
    return draw_range_set(&sprites->range, start, count);
}

/// SpriteBatch:getDrawRange() -> start: integer, count: integer
static Outcome sprites_get_draw_range(SpriteBatch *sprites, int *start, int *count) {
    return draw_range_get(sprites->range, start, count);
}

#include "api/love/graphics/sprite_batch_api.bindings.h"
