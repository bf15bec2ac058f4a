#include "script/loader.h"

#include <lauxlib.h>

#include "base/memory.h"
#include "files/files.h"
#include "script/bytecode/bytecode.h"
#include "script/errors.h"
#include "script/tail_calls.h"

static const char *const ACCEPTS_BYTECODE = "scorch.accepts_bytecode";

// Lua would complain of a stray symbol on line 1, which helps nobody.
static bool is_source(const char *name, Text source) {
    enum { SAMPLE = 16 };
    if (strncmp(source.chars, "\xFF\xFE", 2) == 0 || strncmp(source.chars, "\xFE\xFF", 2) == 0) {
        return fail("'%s' was saved as UTF-16.\nSave it again as UTF-8.", name);
    }
    if (source.chars[0] == '\033' || memchr(source.chars, 0, source.length < SAMPLE ? source.length : SAMPLE)) {
        return fail("'%s' is not a script: it does not hold text.", name);
    }
    return true;
}

// Leaves the line break, so that the lines keep their numbers.
static Text without_shebang(Text source) {
    size_t length = source.chars[0] == '#' ? strcspn(source.chars, "\r\n") : 0;
    return (Text){source.chars + length, source.length - length};
}

static LoadResult compile(lua_State *L, const char *name, Text source) {
    const char *chunk_name = lua_pushfstring(L, "@%s", name);
    script_note_source(L, chunk_name, source.chars, source.length);
    bool compiled = tail_calls_compile(L, without_shebang(source), chunk_name) ||
                    luaL_loadbufferx(L, source.chars, source.length, chunk_name, "t") == 0;
    lua_remove(L, -2);
    if (!compiled) {
        script_note_syntax_error(L);
    }
    return compiled ? LOAD_DONE : LOAD_SYNTAX_ERROR;
}

void script_accept_bytecode(lua_State *L) {
    lua_pushboolean(L, true);
    lua_setfield(L, LUA_REGISTRYINDEX, ACCEPTS_BYTECODE);
}

static LoadResult load(lua_State *L, const char *name, Text contents) {
    lua_getfield(L, LUA_REGISTRYINDEX, ACCEPTS_BYTECODE);
    bool accepts_bytecode = lua_toboolean(L, -1);
    lua_pop(L, 1);
    if (accepts_bytecode && bytecode_is_lua51(contents)) {
        return bytecode_load(L, name, contents) ? LOAD_DONE : LOAD_UNREADABLE;
    }
    return is_source(name, contents) ? compile(L, name, contents) : LOAD_UNREADABLE;
}

LoadResult script_load(lua_State *L, const char *name) {
    Bytes file;
    if (!files_read(name, &file)) {
        return LOAD_UNREADABLE;
    }
    LoadResult result = load(L, name, text_of_file(file));
    free(file.data);
    return result;
}

bool script_compile_plain(lua_State *L, const char *name, Text contents) {
    const char *chunk_name = lua_pushfstring(L, "@%s", name);
    if (contents.length > 0 && contents.chars[0] != '\033') {
        script_note_source(L, chunk_name, contents.chars, contents.length);
    }
    bool compiled = luaL_loadbuffer(L, contents.chars, contents.length, chunk_name) == 0;
    lua_remove(L, -2);
    if (!compiled) {
        script_note_syntax_error(L);
    }
    return compiled;
}
