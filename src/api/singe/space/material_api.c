#include "api/singe/space/things.h"
#include "api/singe/sprite.h"
#include "scene3d/scene.h"

/// materialNew(red: integer = 255, green: integer = 255, blue: integer = 255, alpha: integer = 255)
///     -> material: Material
/// Makes a material of one colour.
/// > local gold = materialNew(255, 200, 60)
/// > nodeSetMaterial(node, gold)
static Handle material_new(int red, int green, int blue, int alpha) {
    return handle_create(&material_kind, material_create(color_clamped(red, green, blue, alpha)));
}

/// materialDelete(material: Material)
/// Frees a material; the nodes that have it keep it.
/// > materialDelete(material)
static void material_delete(Handle material) {
    handle_release(material);
}

/// materialSetColor(material: Material, red: integer, green: integer, blue: integer, alpha: integer = 255)
/// Changes a material's colour, which also tints its texture.
/// > materialSetColor(material, 80, 160, 255, 128)
static void material_set_color(Material *material, int red, int green, int blue, int alpha) {
    material->color = color_clamped(red, green, blue, alpha);
    scene.is_stale = true;
}

/// materialSetTexture(material: Material, sprite: Sprite, across = 1, down = 1)
/// Covers a material with a sprite's picture, repeated that many times across and down each face.
/// > materialSetTexture(material, spriteLoad("art/crate.png"))
/// > nodeSetMaterial(node, material)
static Outcome material_cover(Material *material, Sprite *sprite, double across, double down) {
    if (!material_set_texture(material, sprite_pixels(sprite, sprite_whole(sprite).picture))) {
        return OUTCOME_FAILED;
    }
    material->repeats[0] = clamp(across, -1e6, 1e6);
    material->repeats[1] = clamp(down, -1e6, 1e6);
    scene.is_stale = true;
    return true;
}

static bool set_share(float *field, const char *name, double share) {
    if (!check_between(2, name, share, 0, 1)) {
        return false;
    }
    *field = share;
    return scene.is_stale = true;
}

/// materialSetShine(material: Material, shine)
/// Sets how a material gleams, from 0 for chalk to 1 for glass. A new material has 0.3.
/// > materialSetShine(material, 0.8)
static Outcome material_set_shine(Material *material, double shine) {
    return set_share(&material->shine, "shine", shine);
}

/// materialSetGlow(material: Material, glow)
/// Sets how much of its colour a material shows even in the dark, from 0 to 1.
/// > materialSetGlow(material, 1)
static Outcome material_set_glow(Material *material, double glow) {
    return set_share(&material->glow, "glow", glow);
}

#include "api/singe/space/material_api.bindings.h"
