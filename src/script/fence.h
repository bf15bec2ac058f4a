// Holds Lua's own libraries to the sandbox's rules, so that a refusal says why, and holds even without the kernel's
// help.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "platform/sandbox/sandbox.h"

void fence_install(lua_State *L);

typedef enum { FILE_USE_READ, FILE_USE_REPLACE, FILE_USE_CHANGE } FileUse;

// Gives the path that stands in for one that a script names, for the caller to free; or NULL to leave it as it is.
// `held` is what the sandbox allows for the path that was named.
typedef char *FileStandIn(const char *path, FileUse use, Permit held);
void fence_set_stand_in(FileStandIn *find);
