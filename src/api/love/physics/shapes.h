// What fixtures share with shapes.
#pragma once

#include "api/love/physics/members.h"

extern const Enum shape_kind_enum;

// With no world, it takes the core for its own. NULL gives NULL.
BodyShape *shape_wrap(PhysicsShape *core, World *world);
// The method `rayCast`. A pose that is not `known` is among the arguments.
int shape_ray_cast(lua_State *L, const PhysicsShape *shape, const PhysicsPose *known);
