// How classic games call declared functions. A call whose arguments are just as declared goes through the FFI, like a
// strict one. Any other comes here, and is taken as Hypseus would take it.
#pragma once

#include "script/api.h"

// Makes the module's functions globals. A failure in one of them ends the game.
void binding_install(lua_State *L, const ApiModule *module);
// Makes globals of some of a strict module's functions, named with spaces between. A failure is only logged.
void binding_borrow(lua_State *L, const ApiModule *module, const char *names);

void binding_start(void);
// For callback_call. An error is logged and the game goes on, unless the last callback failed too.
void binding_call_back(lua_State *L, int argument_count, int result_count);
// Logs failure(), unless it is what was logged last.
void binding_log_failure(void);
