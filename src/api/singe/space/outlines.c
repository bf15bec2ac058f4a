#include "api/singe/space/outlines.h"

#include "api/singe/overlay.h"
#include "collide/witness.h"
#include "physics3d/physics.h"
#include "runtime/screen.h"
#include "scene3d/scene.h"

enum { ARC_STEPS = 12 }; // To half a circle.

static Point on_overlay(Vec3 from_camera) {
    Point point;
    scene_project(from_camera, screen_shape(), &point.x, &point.y);
    return (Point){point.x * overlay.size.width, point.y * overlay.size.height};
}

static void witness_line(Vec3 from, Vec3 to, bool is_contact) {
    Vec3 a = scene_from_camera(from), b = scene_from_camera(to);
    Vec3 far = a.z < b.z ? a : b, near = a.z < b.z ? b : a;
    if (far.z < -SCENE_NEAREST) {
        near = near.z < -SCENE_NEAREST ? near : vec3_between(far, near, (-SCENE_NEAREST - far.z) / (near.z - far.z));
        witness(shape_of_segment((Segment){on_overlay(far), on_overlay(near)}), is_contact);
    }
}

static void edge(Stance stance, Vec3 from, Vec3 to) {
    witness_line(stance_to_world(stance, from), stance_to_world(stance, to), false);
}

// From `centre + start`, by way of `centre + middle`.
static void half_circle(Stance stance, Vec3 centre, Vec3 start, Vec3 middle) {
    Vec3 previous = vec3_add(centre, start);
    for (int i = 1; i <= ARC_STEPS; i++) {
        Vec3 next = vec3_along(vec3_along(centre, start, cos(M_PI * i / ARC_STEPS)), middle, sin(M_PI * i / ARC_STEPS));
        edge(stance, previous, next);
        previous = next;
    }
}

static void outline_box(Stance stance, Vec3 half) {
    for (int i = 0; i < 4; i++) {
        double a = i % 2 ? 1 : -1, b = i / 2 ? 1 : -1;
        edge(stance, (Vec3){-half.x, a * half.y, b * half.z}, (Vec3){half.x, a * half.y, b * half.z});
        edge(stance, (Vec3){a * half.x, -half.y, b * half.z}, (Vec3){a * half.x, half.y, b * half.z});
        edge(stance, (Vec3){a * half.x, b * half.y, -half.z}, (Vec3){a * half.x, b * half.y, half.z});
    }
}

static void outline_round(Stance stance, Vec3 half, bool has_domes) {
    double radius = half.x, rim = half.y - (has_domes ? radius : 0);
    for (int sign = -1; sign <= 1; sign += 2) {
        Vec3 centre = {0, sign * rim, 0}, across = {radius, 0, 0}, along = {0, 0, radius};
        half_circle(stance, centre, across, along);
        half_circle(stance, centre, across, vec3_scale(along, -1));
        edge(stance, (Vec3){sign * radius, -rim, 0}, (Vec3){sign * radius, rim, 0});
        edge(stance, (Vec3){0, -rim, sign * radius}, (Vec3){0, rim, sign * radius});
        if (has_domes) {
            half_circle(stance, centre, across, (Vec3){0, sign * radius, 0});
            half_circle(stance, centre, along, (Vec3){0, sign * radius, 0});
        }
    }
}

static void outline_body(Rigid *rigid) {
    Stance stance = rigid_drawn_stance(rigid);
    Solid solid = rigid_solid(rigid);
    const Triangles *faces = &solid.triangles;
    if (solid.kind == SOLID_BOX) {
        outline_box(stance, vec3_scale(solid.size, 0.5));
    } else if (!faces->points) {
        outline_round(stance, vec3_scale(solid.size, 0.5), solid.kind != SOLID_CYLINDER);
    } else {
        for (size_t i = 0; i < 3 * faces->triangle_count && !witness_overflowed(); i++) {
            edge(stance, faces->points[faces->corners[i]], faces->points[faces->corners[i % 3 == 2 ? i - 2 : i + 1]]);
        }
    }
}

static void outline_touch(Touch touch) {
    Vec3 seen = scene_from_camera(touch.place);
    if (seen.z < -SCENE_NEAREST) {
        witness(shape_of_point(on_overlay(seen)), true);
        witness_line(touch.place, vec3_along(touch.place, touch.normal, -0.03 * seen.z), true);
    }
}

void outlines_witness(void) {
    physics_visit_touches(outline_touch);
    physics_visit_all(outline_body);
}
