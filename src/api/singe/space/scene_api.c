// The camera, the sun, the world's settings, and questions about what is where.
#include "api/singe/overlay.h"
#include "api/singe/space/space.h"
#include "api/singe/space/things.h"
#include "runtime/screen.h"
#include "scene3d/scene.h"

static bool set_place(Vec3 *field, Vec3 place) {
    if (!check_place(1, place)) {
        return false;
    }
    scene.is_stale |= vec3_length(vec3_sub(place, *field)) > 0;
    *field = place;
    return true;
}

/// cameraSetPosition(x, y, z)
/// Moves the camera, which goes on looking at the same place. It starts at 0, 5, 12.
/// > cameraSetPosition(8, 4, 8)
static Outcome camera_set_position(double x, double y, double z) {
    return set_place(&scene.eye, (Vec3){x, y, z});
}

/// cameraGetPosition() -> x, y, z
/// Gives the camera's place.
/// > cameraSetPosition(8, 4, 8)
/// > print(cameraGetPosition()) --> 8  4  8
static void camera_get_position(double *x, double *y, double *z) {
    give_vec3(scene.eye, x, y, z);
}

/// cameraLookAt(x, y, z)
/// Sets the place that the camera looks at, which starts as 0, 1.5, 0.
/// > function onOverlayUpdate()
/// >     cameraLookAt(bodyGetPosition(ball))
/// > end
static Outcome camera_look_at(double x, double y, double z) {
    return set_place(&scene.target, (Vec3){x, y, z});
}

/// cameraSetFieldOfView(degrees)
/// Sets how much the camera sees from top to bottom, which starts as 50 degrees. Fewer degrees zoom in.
/// > cameraSetFieldOfView(70)
static Outcome camera_set_field_of_view(double degrees) {
    if (!check_between(1, "degrees", degrees, 1, 170)) {
        return OUTCOME_FAILED;
    }
    scene.degrees = degrees;
    return scene.is_stale = true;
}

static Vec3 ray_through(double x, double y) {
    return scene_ray_through(clamp((x + 0.5) / overlay.size.width, -1e6, 1e6),
                             clamp((y + 0.5) / overlay.size.height, -1e6, 1e6), screen_shape());
}

/// cameraGetDirection(x, y) -> directionX, directionY, directionZ
/// Gives the direction, one metre long, in which the camera looks through a pixel of the overlay.
/// > local dx, dy, dz = cameraGetDirection(mouseGetPosition())
static void camera_get_direction(double x, double y, double *direction_x, double *direction_y, double *direction_z) {
    give_vec3(ray_through(x, y), direction_x, direction_y, direction_z);
}

/// cameraProject(x, y, z) -> overlayX, overlayY
/// Gives the point of the overlay at which a place in the world is seen, or nil if that is behind the camera.
/// > local x, y = cameraProject(nodeGetPosition(node))
/// > overlayPrint(x, y, "A box")
static Outcome camera_project(double x, double y, double z, double *overlay_x, double *overlay_y) {
    Vec3 seen = scene_from_camera((Vec3){x, y, z});
    if (!(seen.z < 0)) {
        return OUTCOME_NIL;
    }
    scene_project(seen, screen_shape(), overlay_x, overlay_y);
    *overlay_x *= overlay.size.width;
    *overlay_y *= overlay.size.height;
    return true;
}

static Outcome cast(Vec3 from, Vec3 way, Handle *body, Vec3 *place, Vec3 *normal) {
    RayHit hit;
    if (!physics_cast_ray(from, way, NULL, &hit)) {
        return OUTCOME_NIL;
    }
    *body = rigid_tag(hit.rigid);
    *place = hit.place;
    *normal = hit.normal;
    return true;
}

/// scenePick(x, y) -> body: Body, hitX, hitY, hitZ
/// Gives the body that is seen at a pixel of the overlay and the place on it, or nil if there is none.
/// > local body = scenePick(mouseGetPosition())
static Outcome scene_pick(double x, double y, Handle *body, double *hit_x, double *hit_y, double *hit_z) {
    Vec3 place = {0}, normal;
    Outcome outcome = cast(scene.eye, vec3_scale(ray_through(x, y), 1e5), body, &place, &normal);
    give_vec3(place, hit_x, hit_y, hit_z);
    return outcome;
}

/// sceneCastRay(x, y, z, dx, dy, dz) -> body: Body, hitX, hitY, hitZ, normalX, normalY, normalZ
/// Follows a line from x, y, z for a move of dx, dy, dz. Gives the first body on the way, where it is hit and which way
/// its surface faces there, or nil. Triggers, and a body that the line starts inside, are passed over.
/// > local floor = bodyNewPlane(20, 20)
/// > print(sceneCastRay(0, 10, 0, 0, -20, 0) == floor) --> true
static Outcome scene_cast_ray(double x, double y, double z, double dx, double dy, double dz, Handle *body,
                              double *hit_x, double *hit_y, double *hit_z, double *normal_x, double *normal_y,
                              double *normal_z) {
    Vec3 place = {0}, normal = {0};
    Outcome outcome = cast((Vec3){x, y, z}, (Vec3){dx, dy, dz}, body, &place, &normal);
    give_vec3(place, hit_x, hit_y, hit_z);
    give_vec3(normal, normal_x, normal_y, normal_z);
    return outcome;
}

/// sceneClear()
/// Deletes every node, light and body.
/// > sceneClear()
static void scene_clear(void) {
    while (nodes_first()) {
        handle_release(nodes_first()->tag);
    }
}

/// sceneSetBackground(red: integer, green: integer, blue: integer, alpha: integer = 255)
/// Puts one colour behind the scene, in place of the sky or the video.
/// > sceneSetBackground(0, 0, 20)
static void scene_set_background(int red, int green, int blue, int alpha) {
    scene.background = color_clamped(red, green, blue, alpha);
    scene.has_background = true;
    scene_changed();
}

/// sceneSetAmbient(red: integer, green: integer, blue: integer)
/// Sets the light that reaches everywhere, even into shadows. It starts as 150, 160, 180.
/// > sceneSetAmbient(40, 40, 70)
static void scene_set_ambient(int red, int green, int blue) {
    scene.ambient = color_clamped(red, green, blue, 255);
    scene.is_stale = true;
}

/// sceneSetSun(dx, dy, dz)
/// Sets the direction in which sunlight travels: 0, -1, 0 is straight down.
/// > sceneSetSun(1, -0.5, 0)
static Outcome scene_set_sun(double dx, double dy, double dz) {
    if (!check_direction(1, (Vec3){dx, dy, dz})) {
        return OUTCOME_FAILED;
    }
    scene.sun = vec3_unit((Vec3){dx, dy, dz});
    return scene.is_stale = true;
}

/// sceneSetSunColor(red: integer, green: integer, blue: integer, strength = 1)
/// Sets the colour of sunlight and how strong it is; a strength of 0 makes it night.
/// > sceneSetSunColor(255, 160, 90)
static Outcome scene_set_sun_color(int red, int green, int blue, double strength) {
    if (!check_between(4, "strength", strength, 0, 1000)) {
        return OUTCOME_FAILED;
    }
    scene.sun_color = color_clamped(red, green, blue, 255);
    scene.sun_strength = strength;
    return scene.is_stale = true;
}

/// sceneSetShadows(on: boolean)
/// Switches all shadows on, as they start, or off, which helps a slow machine.
/// > sceneSetShadows(false)
static void scene_set_shadows(bool on) {
    scene.shadows = on;
    scene.is_stale = true;
}

/// sceneSetGravity(x, y, z)
/// Sets how much speed everything gains in each second of falling, in metres a second. It starts as on Earth: 0, -9.81,
/// 0.
/// > sceneSetGravity(0, -1.62, 0) -- The Moon.
static void scene_set_gravity(double x, double y, double z) {
    physics_set_gravity((Vec3){x, y, z});
}

/// sceneGetGravity() -> x, y, z
/// Gives what sceneSetGravity last set.
/// > sceneSetGravity(0, -2, 0)
/// > print(sceneGetGravity()) --> 0  -2  0
static void scene_get_gravity(double *x, double *y, double *z) {
    give_vec3(physics_gravity(), x, y, z);
}

/// sceneSetSpeed(speed)
/// Runs the physics and the animations at that many times their usual speed, up to 10; 0 stops them.
/// > sceneSetSpeed(0.25)
static Outcome scene_set_speed(double speed) {
    if (!check_between(1, "speed", speed, 0, 10)) {
        return OUTCOME_FAILED;
    }
    space_pace = speed;
    return true;
}

#include "api/singe/space/scene_api.bindings.h"
