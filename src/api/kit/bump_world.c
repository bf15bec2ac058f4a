// The doors of a world's methods. api/kit/bump/world.lua says what a world holds.
#include "api/kit/bump_doors.h"
#include "bump/query.h"
#include "bump/sweep.h"

// That of the world which is the first argument, under the door's first or second key. Nil if there is no such field.
STACK_INLINE StackValue field(lua_State *L, int key) {
    return stack_lookup(L, stack_at(L, 1), stack_upvalue(L, 1 + key));
}

static int close_core(lua_State *L) {
    BumpWorld *core = stack_userdata(L, 1, sizeof *core);
    if (core) {
        bump_world_close(core);
    }
    return 0;
}

static int make_core(lua_State *L) {
    if (!bump_world_open(lua_newuserdata(L, sizeof(BumpWorld)), lua_tonumber(L, 1))) {
        return 0;
    }
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_setmetatable(L, -2);
    return 1;
}

void bump_push_core_maker(lua_State *L) {
    lua_newtable(L);
    lua_pushcfunction(L, close_core);
    lua_setfield(L, -2, "__gc");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pushcclosure(L, make_core, 1);
}

static int has_item(lua_State *L) {
    StackValue ids = field(L, 1);
    if (stack_tag(ids) != TAG_TABLE) {
        return bump_leave_to_lua(L);
    }
    lua_pushboolean(L, stack_tag(stack_lookup(L, ids, stack_at(L, 2))) != TAG_NIL);
    return 1;
}

static int get_rect(lua_State *L) {
    StackValue id = stack_lookup(L, field(L, 1), stack_at(L, 2));
    const BumpWorld *core = stack_payload(field(L, 2), sizeof *core);
    const Rect *box = core && stack_is_number(id) ? bump_box(core, (BumpId)stack_number(id)) : NULL;
    return box ? bump_push_numbers(L, (double[]){box->x, box->y, box->width, box->height}, 4) : bump_leave_to_lua(L);
}

static int to_cell(lua_State *L) {
    StackValue size = field(L, 1);
    double at[2];
    if (!stack_is_number(size) || !bump_take_finite(L, 2, at, 2)) {
        return bump_leave_to_lua(L);
    }
    return bump_push_numbers(
        L, (double[]){floor(at[0] / stack_number(size)) + 1, floor(at[1] / stack_number(size)) + 1}, 2);
}

static int to_world(lua_State *L) {
    StackValue size = field(L, 1);
    double cell[2];
    if (!stack_is_number(size) || !bump_take_finite(L, 2, cell, 2)) {
        return bump_leave_to_lua(L);
    }
    return bump_push_numbers(L, (double[]){(cell[0] - 1) * stack_number(size), (cell[1] - 1) * stack_number(size)}, 2);
}

static int add_response(lua_State *L) {
    StackValue responses = field(L, 1);
    if (stack_tag(responses) != TAG_TABLE || lua_type(L, 2) != LUA_TSTRING || lua_type(L, 3) != LUA_TFUNCTION) {
        return bump_leave_to_lua(L);
    }
    lua_settop(L, 3);
    stack_replace(L, 1, responses);
    lua_settable(L, 1);
    return 0;
}

// How many numbers a query takes tells which it is.
enum { EVERYWHERE = 0, AT_POINT = 2, IN_RECT = 4 };

STACK_INLINE bool query(BumpWorld *core, BumpFinds *found, int kind, const double *at) {
    if (kind == EVERYWHERE) {
        bump_query_all(core, found);
        return true;
    }
    return kind == AT_POINT ? bump_query_point(core, found, at[0], at[1])
                            : bump_query_rect(core, found, at[0], at[1], at[2], at[3]);
}

// Making the list may run a finalizer, which may make a query of its own, so the memory is borrowed meanwhile.
STACK_INLINE int find(lua_State *L, int kind) {
    static BumpFinds spare;
    BumpWorld *core = stack_payload(field(L, 1), sizeof *core);
    StackValue items = field(L, 2);
    double at[IN_RECT];
    if (!core || stack_tag(items) != TAG_TABLE || !bump_take_finite(L, 2, at, kind) || !query(core, &spare, kind, at)) {
        return bump_leave_to_lua(L);
    }
    BumpFinds found = spare;
    spare = (BumpFinds){0};
    stack_push(L, items);
    lua_createtable(L, (int)found.count, 0);
    for (size_t i = 0; i < found.count; i++) {
        lua_rawgeti(L, -2, (int)found.ids.ids[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
    lua_pushinteger(L, found.count);
    bump_finds_close(&spare);
    spare = found;
    return 2;
}

static int get_items(lua_State *L) {
    return find(L, EVERYWHERE);
}

static int query_point(lua_State *L) {
    return find(L, AT_POINT);
}

static int query_rect(lua_State *L) {
    return find(L, IN_RECT);
}

// Only bump's own Lua can reach these, and it gives them a sweep that the FFI made.

static BumpSweep *sweep_at(lua_State *L, int index) {
    return (BumpSweep *)lua_topointer(L, index);
}

static int start_sweep(lua_State *L) {
    double at[7];
    if (!bump_take_finite(L, 2, at, 7)) {
        return bump_leave_to_lua(L);
    }
    lua_pushboolean(L, bump_sweep_start(sweep_at(L, 1), (BumpId)at[0], at[1], at[2], at[3], at[4], at[5], at[6]));
    return 1;
}

static int next_met(lua_State *L) {
    BumpWorld *core = stack_userdata(L, 2, sizeof *core);
    lua_pushinteger(L, core ? bump_sweep_next(sweep_at(L, 1), core) : 0);
    return 1;
}

static int accept_met(lua_State *L) {
    BumpWorld *core = stack_userdata(L, 2, sizeof *core);
    const BumpContact *contact = core ? bump_sweep_accept(sweep_at(L, 1), core) : NULL;
    return contact ? bump_push_contact(L, contact) : 0;
}

void bump_open_world_doors(lua_State *L, int methods, int finders, int contacts) {
    bump_open_doors(L, methods,
                    (const BumpDoor[]){
                        {"hasItem", has_item, {"_ids"}},
                        {"getRect", get_rect, {"_ids", "_core"}},
                        {"toCell", to_cell, {"cellSize"}},
                        {"toWorld", to_world, {"cellSize"}},
                        {"addResponse", add_response, {"responses"}},
                        {"getItems", get_items, {"_core", "_items"}},
                        {0},
                    });
    bump_open_doors(L, finders,
                    (const BumpDoor[]){
                        {"queryPoint", query_point, {"_core", "_items"}},
                        {"queryRect", query_rect, {"_core", "_items"}},
                        {0},
                    });
    bump_open_doors(
        L, contacts,
        (const BumpDoor[]){
            {"start", .door = start_sweep}, {"next", .door = next_met}, {"accept", .door = accept_met}, {0}});
}
