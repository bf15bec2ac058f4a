// Materials, models and their animations, and lights.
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

/// modelLoad(path: path) -> model: Model
/// Loads a glTF, GLB or OBJ model, with its textures and animations.
/// > local model = modelLoad("art/star.obj")
/// > nodeNewModel(model)
static Handle load_model(const char *path) {
    return handle_create(&model_kind, model_load(path));
}

/// modelUnload(model: Model)
/// Frees a model; the nodes and bodies that show it keep it.
/// > modelUnload(model)
static void model_unload(Handle model) {
    handle_release(model);
}

/// modelGetSize(model: Model) -> width, height, depth
/// Gives the size of the box around a model at rest.
/// > local width, height, depth = modelGetSize(model)
static void model_get_size(Model *model, double *width, double *height, double *depth) {
    give_vec3((Vec3){model->high[0] - model->low[0], model->high[1] - model->low[1], model->high[2] - model->low[2]},
              width, height, depth);
}

/// modelGetAnimations(model: Model) -> names: table
/// Gives a list of the names of a model's animations.
/// > print(table.concat(modelGetAnimations(flag), ", "))
static void model_get_animations(lua_State *L, Model *model) {
    lua_createtable(L, model->motion_count, 0);
    for (int i = 0; i < model->motion_count; i++) {
        lua_pushstring(L, model->motions[i].name);
        lua_rawseti(L, -2, i + 1);
    }
}

/// nodePlayAnimation(node: Node, name: string, looping: boolean = true, speed = 1)
/// Plays one of the animations of a node's model; asking for the one that is already looping only sets its speed.
/// > nodePlayAnimation(banner, "wave")
static Outcome node_play_animation(Node *node, Text name, bool looping, double speed) {
    const Model *model = node->model;
    if (!model) {
        return fail("The node shows no model, so it has no animations.");
    }
    if (!check_between(4, "speed", speed, -1000, 1000)) {
        return OUTCOME_FAILED;
    }
    for (const Motion *motion = model->motions; motion < model->motions + model->motion_count; motion++) {
        if (strcmp(motion->name, name.chars) == 0) {
            bool goes_on = looping && node->playing.loops && node->playing.motion == motion;
            double reached = node->playing.seconds;
            node_play(node, motion, looping, speed);
            node->playing.seconds = goes_on ? reached : node->playing.seconds;
            scene_changed();
            return true;
        }
    }
    fail("The model has no animation '%.100s'.\nIt has %s", name.chars, model->motion_count ? "these:" : "none.");
    for (int i = 0; i < model->motion_count; i++) {
        fail("%s '%s'", failure(), model->motions[i].name);
    }
    return OUTCOME_FAILED;
}

/// nodeStopAnimation(node: Node)
/// Holds a node's model in the pose that it has reached.
/// > nodePlayAnimation(banner, "wave")
/// > nodeStopAnimation(banner)
static void node_stop_animation(Node *node) {
    node_play(node, NULL, false, 0);
}

/// nodeIsAnimating(node: Node) -> playing: boolean
/// Tells whether a node is playing an animation.
/// > nodePlayAnimation(banner, "wave")
/// > print(nodeIsAnimating(banner)) --> true
static bool node_is_animating(Node *node) {
    return node_is_playing(node);
}

static Handle new_light(Look look, double range, double degrees) {
    Handle handle = check_size(1, "range", range) ? thing_create(&light_kind, look, (Vec3){1, 1, 1}) : NO_HANDLE;
    if (handle) {
        Node *node = handle_object(handle, &light_kind);
        node->lamp = (Lamp){1, range, degrees};
        node->casts_no_shadow = look == LOOK_POINT_LIGHT;
        node->stance.turn = turn_facing((Vec3){0, -1, 0});
    }
    return handle;
}

/// lightNewPoint(range) -> light: Light
/// Makes a light that shines all round, and fades to nothing at its range in metres. Place and colour it as any node.
/// > local candle = lightNewPoint(8)
/// > nodeSetPosition(candle, 0, 2, 0)
/// > nodeSetColor(candle, 255, 180, 90)
static Handle light_new_point(double range) {
    return new_light(LOOK_POINT_LIGHT, range, 0);
}

/// lightNewSpot(range, degrees = 60) -> light: Light
/// Makes a light that shines in a cone that wide, straight down until nodeLookAt aims it.
/// > local torch = lightNewSpot(20, 40)
/// > nodeSetPosition(torch, 0, 5, 5)
/// > nodeLookAt(torch, 0, 0, 0)
static Handle light_new_spot(double range, double degrees) {
    return check_between(2, "degrees", degrees, 1, 160) ? new_light(LOOK_SPOT_LIGHT, range, degrees) : NO_HANDLE;
}

/// lightSetStrength(light: Light, strength)
/// Makes a light that many times as bright as it first was.
/// > lightSetStrength(light, 2)
static Outcome light_set_strength(Node *light, double strength) {
    if (!check_between(2, "strength", strength, 0, 1000)) {
        return OUTCOME_FAILED;
    }
    light->lamp.strength = strength;
    scene_changed();
    return true;
}

#include "api/singe/space/look_api.bindings.h"
