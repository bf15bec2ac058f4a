#include "api/kit/packing.h"
#include "base/memory.h"
#include "kit/save.h"
#include "script/api.h"

enum { KEY_ARGUMENT = 1 };

/// saveSet(key: string, value: any)
/// Keeps a value under a key, for this run and later ones. The value may be true or false, a number, a string, or a
/// table of these. A table is copied, so save it again after you change it.
/// > saveSet("best", 1200)
/// > print(saveGet("best")) --> 1200
static Outcome save_set_value(lua_State *L, Text key, int value) {
    static Packer packer;
    if (lua_isnil(L, value)) {
        return fail("Argument 2 (value) is nil, which cannot be saved.\nTo forget a value, call saveDelete(key).");
    }
    packer.length = 0;
    return pack_value(L, value, KEY_ARGUMENT, &packer) && save_set(key, (Text){packer.chars, packer.length});
}

/// saveGet(key: string, default: any = nil) -> value: any
/// Gives the value that was saved under a key, or the default if there is none, as on the first run. A table comes back
/// as a new copy.
/// > saveSet("player", { name = "Ann", level = 3 })
/// > print(saveGet("player").name) --> Ann
/// > print(saveGet("stars", 0)) --> 0
static void save_get_value(lua_State *L, Text key, int fallback) {
    Text packed = save_get(key);
    if (packed.chars) {
        // Making tables can run a finalizer, which might change the save.
        Bytes copy = copy_bytes(packed);
        unpack_value(L, &(const char *){text_of_bytes(copy).chars});
        free(copy.data);
    } else if (fallback) {
        lua_pushvalue(L, fallback);
    } else {
        lua_pushnil(L);
    }
}

/// saveDelete(key: string)
/// Forgets a saved value.
/// > saveSet("best", 1200)
/// > saveDelete("best")
/// > print(saveGet("best")) --> nil
static void save_delete_value(Text key) {
    save_delete(key);
}

/// saveClear()
/// Forgets every saved value.
/// > saveSet("best", 1200)
/// > saveClear()
/// > print(saveGet("best", 0)) --> 0
static void save_clear_values(void) {
    save_clear();
}

/// saveFlush() -> written: boolean
/// Waits until every change to the save is on the disk, so that even a power cut cannot lose it. Gives false, with a
/// message in the terminal, if that cannot be done. Most games never need it.
/// > saveSet("best", 1200)
/// > print(saveFlush()) --> true
static bool save_flush_values(void) {
    return save_flush();
}

#include "api/kit/save_api.bindings.h"
