#include "api/love/kit/kit.h"

#include "api/kit/bump.h"
#include "api/kit/kit.h"
#include "api/kit/masks.h"
#include "api/love/binding.h"
#include "api/love/graphics/texture.h"
#include "api/love/image/image_data.h"
#include "api/love/modules.h"
#include "base/embed.h"
#include "base/memory.h"
#include "script/script.h"

EMBED_LUA(kit_glue, "api/love/kit/kit.lua")

typedef struct {
    Object object;
    Mask mask;
} Silhouette;

static void finish_silhouette(void *silhouette) {
    mask_release(&((Silhouette *)silhouette)->mask);
}

static const ObjectType silhouette_type = {"Silhouette", &object_type, .finish = finish_silhouette};

static Bitmap copy_of_image(lua_State *L, LoveTexture *image) {
    if (image->setup.kind != TEXTURE_2D || image->setup.format != PIXEL_RGBA8) {
        luaL_error(L, "Only a 2D Image in the rgba8 format can be tested. Pass its ImageData instead.");
    }
    Bitmap bitmap = bitmap_create(image->setup.width, image->setup.height);
    Pixels pixels = {bitmap.width, bitmap.height, PIXEL_RGBA8, (uint8_t *)bitmap.pixels};
    if (image->picture.bitmap.pixels) {
        memcpy(pixels.bytes, image->picture.bitmap.pixels, pixels_size(pixels));
    } else {
        canvas_read_pixels((Attachment){.texture = image->own}, 0, 0, pixels);
    }
    return bitmap;
}

static int make_silhouette(lua_State *L) {
    bool is_image = love_is(L, 1, &image_type);
    if (!is_image && !love_is(L, 1, &image_data_type)) {
        return luaL_error(L, "Expected an Image or an ImageData, got %s.", luaL_typename(L, 1));
    }
    void *picture = love_check(L, 1, &object_type);
    Bitmap bitmap = is_image ? copy_of_image(L, picture) : image_data_to_bitmap(picture);
    float scale = is_image ? 1 / love_texture_dpi_scale(picture) : 1;
    Silhouette *silhouette = NEW_OBJECT(Silhouette, &silhouette_type);
    mask_make(&silhouette->mask, bitmap, (Affine){.a = scale, .d = scale},
              is_image ? love_texture_width(picture, 0) : bitmap.width,
              is_image ? love_texture_height(picture, 0) : bitmap.height);
    free(bitmap.pixels);
    love_push_new(L, silhouette);
    return 1;
}

/// Silhouette:collideSprites(x1: integer, y1: integer, other: Silhouette, x2: integer, y2: integer) -> hit: boolean
static bool silhouettes_collide(Silhouette *first, int x1, int y1, Silhouette *second, int x2, int y2) {
    return masks_collide_at(&first->mask, x1, y1, &second->mask, x2, y2);
}

/// Silhouette:spriteGetBounds() -> x: integer, y: integer, width: integer, height: integer
static void silhouette_get_bounds(Silhouette *silhouette, int *x, int *y, int *width, int *height) {
    masks_give_bounds(&silhouette->mask, x, y, width, height);
}

static int open_kit(lua_State *L) {
    lua_newtable(L);
    kit_install(L, lua_gettop(L));
    script_push_built_in(L, kit_glue());
    lua_pushvalue(L, -2);
    lua_pushcfunction(L, make_silhouette);
    love_push_metatable(L, &silhouette_type);
    lua_call(L, 3, 0);
    return 1;
}

// A game may forget the module and require it again, but its timers go on.
static int require_kit(lua_State *L) {
    script_push_once(L, "kit", open_kit);
    return 1;
}

void love_kit_bundle(lua_State *L) {
    script_bundle(L, "scorch.kit", require_kit);
    kit_bundle_bump(L);
}

#include "api/love/kit/kit_api.bindings.h"
