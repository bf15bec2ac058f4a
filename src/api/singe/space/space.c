#include "api/singe/space/space.h"

#include "api/singe/callbacks.h"
#include "api/singe/space/outlines.h"
#include "api/singe/space/things.h"
#include "audio/lock.h"
#include "audio/room.h"
#include "base/memory.h"
#include "gfx/state.h"
#include "runtime/inspector.h"
#include "runtime/stats.h"
#include "scene3d/scene.h"
#include "script/errors.h"

extern const ApiModule singe_space_body_api, singe_space_character_api, singe_space_joint_api, singe_space_light_api,
    singe_space_material_api, singe_space_model_api, singe_space_node_api, singe_space_scene_api;

double space_pace;

void space_start(void) {
    space_pace = 1;
    things_start();
    scene_start();
}

void space_install(lua_State *L) {
    static const ApiModule *const modules[] = {
        &singe_space_body_api,     &singe_space_character_api, &singe_space_joint_api, &singe_space_light_api,
        &singe_space_material_api, &singe_space_model_api,     &singe_space_node_api,  &singe_space_scene_api,
    };
    for (size_t i = 0; i < COUNT_OF(modules); i++) {
        api_install(L, LUA_GLOBALSINDEX, modules[i]);
    }
}

void space_stop(void) {
    physics_stop();
    scene_stop();
}

// A callback may have deleted a body that later news is about.
static void tell(lua_State *L, News news) {
    if (!handle_kind(news.a) || !handle_kind(news.b)) {
        return;
    }
    if (news.kind == NEWS_COLLISION) {
        callback_run(L, ON_COLLISION, 6,
                     (double[]){news.a, news.b, news.place.x, news.place.y, news.place.z, news.speed});
    } else if (callback_push(L, ON_TRIGGER)) {
        lua_pushnumber(L, news.a);
        lua_pushnumber(L, news.b);
        lua_pushboolean(L, news.kind == NEWS_ENTERED);
        lua_call(L, 3, 0);
    }
}

static void follow_body(Rigid *rigid) {
    Node *node = handle_object(rigid_tag(rigid), &body_kind);
    node->stance = rigid_drawn_stance(rigid);
}

static RoomVector room_vector(Vec3 v) {
    return (RoomVector){v.x, v.y, v.z};
}

static void listen_from_the_camera(void) {
    HOLD_AUDIO_LOCK;
    Turn facing = turn_facing(vec3_sub(scene.target, scene.eye));
    Listener *listener = room_edit_listener();
    listener->position = room_vector(scene.eye);
    listener->forward = room_vector(turn_apply(facing, (Vec3){0, 0, -1}));
    listener->up = room_vector(turn_apply(facing, (Vec3){0, 1, 0}));
}

void space_update(lua_State *L, double seconds) {
    if (!scene.in_use) {
        return;
    }
    inspector_add_source(outlines_witness);
    listen_from_the_camera();
    bool moving = physics_is_astir();
    for (physics_add_time(seconds * space_pace); physics_is_behind();) {
        if (!physics_step()) {
            script_raise(L, "physics");
        }
        for (News news; physics_next_news(&news);) {
            tell(L, news);
        }
    }
    if (moving || physics_is_astir()) {
        physics_visit_all(follow_body);
        scene_changed();
    }
    scene.is_stale |= nodes_animate(seconds * space_pace);
}

bool space_is_in_use(void) {
    return scene.in_use;
}

void space_paint(Region where, bool over_video) {
    if (scene.in_use) {
        uint64_t before = gfx_counts.draws;
        scene_paint(where, over_video);
        stats_add_draw_calls((int)(gfx_counts.draws - before));
    }
}
