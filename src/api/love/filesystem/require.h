// Lets `require` find modules among the game's files.
#pragma once

#include <lua.h>
#include <stdbool.h>

typedef enum { MODULES_IN_LUA, MODULES_IN_C } ModuleKind;

// Sets the paths, which all threads share, to their defaults.
void require_start(void);
// Puts the game's searchers after package.preload, and so before the bundled libraries.
void require_install(lua_State *L);

// Templates between semicolons, for the caller to free.
char *require_path(ModuleKind kind);
void require_set_path(ModuleKind kind, const char *path);

// Pushes a compiled file, or fails if it cannot be read. Raises a syntax error.
bool require_load(lua_State *L, const char *name);
