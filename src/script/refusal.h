// Says why a declared function refused a call.
#pragma once

#include "script/api.h"

// Raises the error. `form` is the one that takes `count` arguments, or NULL if none does. When no argument is at fault,
// the complaint is failure().
int refuse_call(lua_State *L, const ApiFunction *function, const ApiForm *form, int count);
