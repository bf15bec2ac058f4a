#include "api/kit/bump_doors.h"

#include "base/memory.h"
#include "script/api.h"
#include "script/script.h"

int bump_leave_to_lua(lua_State *L) {
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
    return lua_gettop(L);
}

int bump_push_contact(lua_State *L, const BumpContact *contact) {
    const double numbers[] = {contact->ti,      contact->normal_x,    contact->normal_y,
                              contact->touch_x, contact->touch_y,     contact->other.x,
                              contact->other.y, contact->other.width, contact->other.height};
    lua_pushboolean(L, contact->overlaps);
    return 1 + bump_push_numbers(L, numbers, COUNT_OF(numbers));
}

static int lua_function_behind(lua_State *L) {
    lua_getupvalue(L, 1, 1);
    return 1;
}

void bump_open_doors(lua_State *L, int index, const BumpDoor *doors) {
    lua_pushvalue(L, index);
    api_open_doors(L);
    script_push_engine_functions(L);
    for (const BumpDoor *door = doors; door->name; door++) {
        lua_getfield(L, index, door->name);
        lua_pushstring(L, door->keys[0]);
        lua_pushstring(L, door->keys[1]);
        lua_pushcclosure(L, door->door, 1 + COUNT_OF(door->keys));
        lua_pushvalue(L, -1);
        lua_setfield(L, index, door->name);
        lua_pushboolean(L, true);
        lua_rawset(L, -3);

        api_push_shortcut(L);
        lua_pushvalue(L, index);
        lua_pushstring(L, door->name);
        lua_pushcfunction(L, lua_function_behind);
        lua_call(L, 3, 0);
    }
    lua_pop(L, 2);
}
