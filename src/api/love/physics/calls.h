// Calls during which a world calls back into Lua. Box2D cannot be left half way through its work, so an error in a
// callback is kept until the work is done, and so is any destruction that a callback asks for.
#pragma once

#include "api/love/physics/members.h"

extern const PhysicsListener world_listener; // Its context is a World.

// Begins a call that changes the world of argument 1, which it returns. Refused inside another.
void *call_begin(WorldCall *call, lua_State *L, const ObjectType *type);
// Ends it, and raises the first error in a callback, or else failure() if the work was not `done`.
int call_end(WorldCall *call, bool done);

// The method `destroy`.
int call_destroy(lua_State *L, const ObjectType *type);

// The methods `rayCast` and `queryBoundingBox`, during which the world is not locked.
int call_search(lua_State *L, bool along_ray);
