// The one scene: its camera, its sun and sky, and the picture of its nodes.
#pragma once

#include "gfx/geometry.h"
#include "scene3d/node.h"

// Change the fields freely, and then call scene_changed.
extern struct Scene3 {
    bool in_use;
    Vec3 eye, target; // The camera stands at the one and looks at the other.
    double degrees;   // How much it sees from top to bottom.
    Vec3 sun;         // The way that its light travels.
    Color sun_color, ambient;
    float sun_strength;
    bool shadows;
    bool has_background; // Otherwise there is a sky, unless something is behind the scene.
    Color background;
    bool is_stale; // Whether the picture must be drawn again.
} scene;

void scene_start(void);
// Every node must have been destroyed.
void scene_stop(void);

static inline void scene_changed(void) {
    scene.in_use = scene.is_stale = true;
}

// Draws the scene over `where` on the present target. Between changes that costs one quad.
void scene_paint(Region where, bool over_something);

// Places in the picture run from 0 to 1, across and down. `shape` is its width over its height.
Vec3 scene_ray_through(double across, double down, double shape);
// A place as the camera has it: x to the right, y up, and z behind it.
Vec3 scene_from_camera(Vec3 place);
// For one that is in front of the camera.
void scene_project(Vec3 from_camera, double shape, double *across, double *down);

#define SCENE_NEAREST 0.1 // The camera sees nothing nearer.
