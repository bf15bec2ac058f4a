// Holds Lua's own libraries to the sandbox's rules, so that a refusal says why, and holds even without the kernel's
// help.
#pragma once

#include <lua.h>
#include <stdbool.h>

void fence_install(lua_State *L);

typedef enum { FILE_USE_READ, FILE_USE_REPLACE, FILE_USE_CHANGE } FileUse;

// Gives the path that stands in for one that a script names, for the caller to free; or NULL to leave it as it is.
typedef char *FileStandIn(const char *path, FileUse use);
void fence_set_stand_in(FileStandIn *find);
