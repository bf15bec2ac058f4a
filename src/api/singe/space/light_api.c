#include "api/singe/space/things.h"
#include "scene3d/scene.h"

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

#include "api/singe/space/light_api.bindings.h"
