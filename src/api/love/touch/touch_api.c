#include "api/love/binding.h"
#include "api/love/event/queue.h"
#include "api/love/touch/touch.h"
#include "api/love/window/mode.h"

enum { MOST_TOUCHES = 64 };

// Each finger's latest event, in the order in which they came down.
static Event touches[MOST_TOUCHES];
static int touch_count;

// touch_count if that finger is not down.
static int find(int64_t finger) {
    int index = 0;
    while (index < touch_count && touches[index].finger != finger) {
        index++;
    }
    return index;
}

static void *id_of(const Event *touch) {
    return (void *)(intptr_t)touch->finger; // NOLINT(performance-no-int-to-ptr): LÖVE's ids are light userdata.
}

void touch_receive(const Event *event) {
    static const char *const names[] = {"touchpressed", "touchmoved", "touchreleased"};
    int index = find(event->finger);
    const Event *last = index < touch_count && event->code != TOUCH_DOWN ? &touches[index] : event;
    POST(names[event->code], (Variant){VARIANT_POINTER, .pointer = id_of(event)}, mode_distance(event->x),
         mode_distance(event->y), mode_distance(event->x - last->x), mode_distance(event->y - last->y),
         variant_of_number(event->pressure));
    if (event->code == TOUCH_DOWN && index == touch_count && touch_count < MOST_TOUCHES) {
        touch_count++;
    }
    if (index < touch_count && event->code == TOUCH_UP) {
        memmove(&touches[index], &touches[index + 1], (size_t)(--touch_count - index) * sizeof *touches);
    } else if (index < touch_count) {
        touches[index] = *event;
    }
}

void touch_release_all(void) {
    touch_count = 0;
}

static const Event *check_touch(lua_State *L) {
    if (!lua_islightuserdata(L, 1)) {
        love_type_error(L, 1, "touch id");
    }
    intptr_t finger = (intptr_t)lua_touserdata(L, 1);
    int index = find(finger);
    if (index == touch_count) {
        luaL_error(L, "Invalid active touch ID: %d", (int)finger);
    }
    return &touches[index];
}

/// getTouches() -> ids: table
static void touch_get_touches(lua_State *L) {
    lua_createtable(L, touch_count, 0);
    for (int i = 0; i < touch_count; i++) {
        lua_pushlightuserdata(L, id_of(&touches[i]));
        lua_rawseti(L, -2, i + 1);
    }
}

/// getPosition() -> x, y
static void touch_get_position(lua_State *L, double *x, double *y) {
    const Event *touch = check_touch(L);
    *x = touch->x * mode_units_scale();
    *y = touch->y * mode_units_scale();
}

/// getPressure() -> pressure
static double touch_get_pressure(lua_State *L) {
    return check_touch(L)->pressure;
}

LOVE_MODULE("touch", .start = NULL)

#include "api/love/touch/touch_api.bindings.h"
