#include "api/singe/space/things.h"
#include "scene3d/scene.h"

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
    model_retain(model); // Making the list may run a finalizer that unloads it.
    lua_createtable(L, model->motion_count, 0);
    for (int i = 0; i < model->motion_count; i++) {
        lua_pushstring(L, model->motions[i].name);
        lua_rawseti(L, -2, i + 1);
    }
    model_release(model);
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

#include "api/singe/space/model_api.bindings.h"
