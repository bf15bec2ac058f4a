// Bytecode is refused by name, or becomes a function that can be run.
#include "script/bytecode/bytecode.h"

#include <lauxlib.h>

#include "fuzz.h"

enum { MOST_INSTRUCTIONS = 2000, LARGEST_BLOCK = 1 << 18 };

// The C heap, which the sanitizer watches. Once the function runs, it cannot have much of it.
static void *resize(void *is_running, void *block, size_t old_size, size_t size) {
    (void)old_size;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return *(bool *)is_running && size > LARGEST_BLOCK ? NULL : realloc(block, size);
}

static void stop(lua_State *L, lua_Debug *where) {
    (void)where;
    luaL_error(L, "It has run long enough.");
}

void fuzz_bytecode(Text input) {
    // It has no libraries, so the function can reach nothing.
    bool is_running = false;
    lua_State *L = lua_newstate(resize, &is_running);
    if (bytecode_load(L, "game.bin", input)) {
        EXPECT(lua_gettop(L) == 1 && lua_isfunction(L, 1));
        is_running = true;
        lua_sethook(L, stop, LUA_MASKCOUNT, MOST_INSTRUCTIONS);
        lua_pcall(L, 0, 0, 0);
    } else {
        EXPECT(lua_gettop(L) == 0 && strstr(failure(), "'game.bin'"));
        // LuaJIT may find a translation too large, but never ill-formed.
        const char *refusal = strstr(failure(), "LuaJIT refuses");
        EXPECT(!refusal || !strstr(refusal, "expected"));
    }
    lua_close(L);
}
