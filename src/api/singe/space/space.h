// The third dimension of a strict game: the scene and the physics, joined, as the frame loop sees them.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "gfx/geometry.h"

void space_start(void);
void space_install(lua_State *L);
// Moves the world on, and calls onCollision and onTrigger.
void space_update(lua_State *L, double seconds);
bool space_is_in_use(void);
// Draws nothing in a game that has no scene.
void space_paint(Region where, bool over_video);
// Once every handle has been released.
void space_stop(void);

// How fast the world and its animations run; 1 at first.
extern double space_pace;
