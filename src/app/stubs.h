// The files that tell the Lua Language Server about Scorch's functions. They are made from the declarations.
#pragma once

#include <stdbool.h>

// Writes those for a LÖVE game, or else for a strict Singe game, into a folder, which it makes. The server needs that
// folder in "workspace.library", "LuaJIT" as "runtime.version", and for Singe "?.singe" in "runtime.path".
bool stubs_write(const char *folder, bool for_love);
