#include "api/love/binding.h"
#include "api/love/event/delivery.h"
#include "api/love/event/queue.h"
#include "api/love/loop.h"
#include "api/love/window/mode.h"
#include "base/embed.h"

EMBED_LUA(event_glue, "api/love/event/event.lua")

// Only the main thread hears from the devices.
static bool pump(lua_State *L, const char *name) {
    if (!loop_is_on_this_thread()) {
        return true;
    }
    if (!mode_check_no_canvas(name)) {
        love_raise(L);
    }
    bool goes_on = loop_pump(L);
    if (goes_on) {
        delivery_run();
    }
    return goes_on;
}

/// pump(...)
static int event_pump(lua_State *L) {
    pump(L, "love.event.pump");
    return 0;
}

/// poll_i(...)
static int event_poll_next(lua_State *L) {
    return queue_take(L);
}

/// wait(...)
static int event_wait(lua_State *L) {
    for (;;) {
        int count = queue_take(L);
        if (count == 0) {
            pump(L, "love.event.wait");
            count = queue_take(L);
        }
        if (count > 0) {
            return count;
        }
        if (loop_is_on_this_thread()) {
            loop_wait(L);
        } else {
            loop_sleep(0.005);
        }
    }
}

/// clear(...)
static int event_clear(lua_State *L) {
    if (pump(L, "love.event.clear")) {
        queue_clear();
    }
    return 0;
}

// The name, and the arguments up to the first nil.
static int post_stack(lua_State *L) {
    int count = 1;
    while (!lua_isnoneornil(L, count + 1)) {
        count++;
    }
    Variant *values = lua_newuserdata(L, (size_t)count * sizeof *values);
    for (int i = 0; i < count; i++) {
        VariantReading reading = variant_read(L, i + 1, &values[i]);
        if (reading == VARIANT_UNFIT) {
            fail("Argument %d can't be stored safely\nExpected boolean, number, string or userdata.", i + 1);
        }
        if (reading != VARIANT_READ) {
            while (i-- > 0) {
                variant_free(values[i]);
            }
            return love_raise(L);
        }
    }
    if (!queue_post_values(values, (size_t)count)) {
        return love_raise(L);
    }
    lua_pushboolean(L, true);
    return 1;
}

/// push(...)
static int event_push(lua_State *L) {
    luaL_checkstring(L, 1);
    return post_stack(L);
}

/// quit(...)
static int event_quit(lua_State *L) {
    Variant status;
    // A function or the like counts as nil, so that this can be a callback for anything.
    variant_read(L, 1, &status);
    lua_pushboolean(L, POST("quit", status));
    return 1;
}

LOVE_MODULE("event", .glue = event_glue)

#include "api/love/event/event_api.bindings.h"
