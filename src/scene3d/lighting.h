#pragma once

#include "scene3d/instances.h"

// Draws the shadow maps, and tells the shaders of the sun and of the lights nearest to the camera.
bool lighting_prepare(const Instances *instances);
void lighting_release(void);
