#include "api/kit/packing.h"
#include "base/memory.h"
#include "kit/save.h"
#include "script/api.h"

enum { KEY_ARGUMENT = 1 };

/// saveSet(key: string, value: any)
/// Keeps a copy of a boolean, a number, a string or a table of these, for this run and later ones.
/// > saveSet("best", 1200)
static Outcome save_set_value(lua_State *L, Text key, int value) {
    static Packer packer;
    if (lua_isnil(L, value)) {
        return fail("Argument 2 (value) is nil, which cannot be saved.\nTo forget a value, call saveDelete(key).");
    }
    packer.length = 0;
    return pack_value(L, value, KEY_ARGUMENT, &packer) && save_set(key, (Text){packer.chars, packer.length});
}

/// saveGet(key: string, default: any = nil) -> value: any
/// Gives a fresh copy of a saved value, or the default if there is none.
/// > local best = saveGet("best", 0)
static void save_get_value(lua_State *L, Text key, int fallback) {
    Text packed = save_get(key);
    if (packed.chars) {
        // Making tables can run a finalizer, which might change the save.
        char *copy = memcpy(reallocate(NULL, packed.length), packed.chars, packed.length);
        unpack_value(L, &(const char *){copy});
        free(copy);
    } else if (fallback) {
        lua_pushvalue(L, fallback);
    } else {
        lua_pushnil(L);
    }
}

/// saveDelete(key: string)
/// Forgets a saved value.
/// > saveDelete("best")
static void save_delete_value(Text key) {
    save_delete(key);
}

/// saveClear()
/// Forgets every saved value.
/// > saveClear()
static void save_clear_values(void) {
    save_clear();
}

/// saveFlush() -> written: boolean
/// Waits until every change to the save is on the disk, and gives false, with a message, if that cannot be done.
/// > saveFlush()
static bool save_flush_values(void) {
    return save_flush();
}

#include "api/kit/save_api.bindings.h"
