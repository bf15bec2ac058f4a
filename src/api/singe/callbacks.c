#include "api/singe/callbacks.h"

#include <lauxlib.h>

#include "base/failure.h"
#include "base/spelling.h"
#include "script/errors.h"

static const char *const NAMES[CALLBACK_COUNT] = {
    [ON_OVERLAY_UPDATE] = "onOverlayUpdate",
    [ON_INPUT_PRESSED] = "onInputPressed",
    [ON_INPUT_RELEASED] = "onInputReleased",
    [ON_MOUSE_MOVED] = "onMouseMoved",
    [ON_SOUND_COMPLETED] = "onSoundCompleted",
    [ON_COLLISION] = "onCollision",
    [ON_TRIGGER] = "onTrigger",
    [ON_SHUTDOWN] = "onShutdown",
};

void (*callback_call)(lua_State *L, int argument_count, int result_count);

// Raw, because a game may have made it an error to read a global that it has not set.
static int push_global(lua_State *L, const char *name) {
    lua_pushstring(L, name);
    lua_rawget(L, LUA_GLOBALSINDEX);
    return lua_type(L, -1);
}

bool callback_push(lua_State *L, Callback callback) {
    int type = push_global(L, NAMES[callback]);
    if (!lua_toboolean(L, -1)) {
        lua_pop(L, 1);
        return false;
    }
    if (type != LUA_TFUNCTION) {
        fail("It must be a function, but the game has made it a %s.", lua_typename(L, type));
        script_raise(L, NAMES[callback]);
    }
    return true;
}

void callback_run(lua_State *L, Callback callback, int count, const double *arguments) {
    if (callback_push(L, callback)) {
        for (int i = 0; i < count; i++) {
            lua_pushnumber(L, arguments[i]);
        }
        callback_call(L, count, 0);
    }
}

void callbacks_check_spelling(lua_State *L) {
    for (lua_pushnil(L); lua_next(L, LUA_GLOBALSINDEX); lua_pop(L, 1)) {
        const char *name = lua_type(L, -2) == LUA_TSTRING && lua_isfunction(L, -1) ? lua_tostring(L, -2) : "";
        const char *meant = name[0] == 'o' || name[0] == 'O' ? spelling_nearest(name, NAMES, CALLBACK_COUNT) : NULL;
        if (meant) {
            if (push_global(L, meant) == LUA_TNIL) {
                warn("The engine will never call %s. Did you mean %s?", name, meant);
            }
            lua_pop(L, 1);
        }
    }
}
