// The bindings of File on which those of love.filesystem are built.
#pragma once

#include "api/love/filesystem/file.h"
#include "api/love/filesystem/file_data.h"

extern const Enum file_mode_enum;

// Pushes true, or else nil and failure().
int love_push_done(lua_State *L, bool done);
// The string or Data at `index`, cut to the size that may follow it. Fails if that is negative.
bool file_api_check_text(lua_State *L, int index, Text *text);
// Reads as much as the argument at `size_index` says, and returns the results of `read`.
int file_api_read(lua_State *L, File *file, Container container, int size_index);
// Pushes an iterator over the lines of the contents, which it takes over. At their end it closes the file, if given.
int file_api_lines(lua_State *L, Bytes contents, File *file);
