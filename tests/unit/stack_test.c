// A name in brackets is LuaJIT's own function, and the bare name is the inline one.
#include "unit.h"

#include <lualib.h>
#include <math.h>
#include <string.h>

#include "script/stack.h"

static const char VALUES[] = "return nil, false, true, 0, -0.0, 7, -2.5, 1 / 0, 0 / 0, 2 ^ 53, '', 'word', '12', {},"
                             "{1, 'two', nil, 4, [0] = 0, [100] = 5}, print, function() end, coroutine.create(print),"
                             "newproxy(), io.stdout, 1LL";

static lua_State *state_with_values(void) {
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    lua_pushlightuserdata(L, L);
    assert_int_equal(luaL_dostring(L, VALUES), 0);
    return L;
}

static void assert_same_number(double a, double b) {
    assert_true(isnan(a) ? isnan(b) : a == b && signbit(a) == signbit(b));
}

static void compare_reading(lua_State *L, int index) {
    int type = (lua_type)(L, index);
    assert_int_equal(lua_type(L, index), type);
    assert_int_equal(lua_toboolean(L, index), (lua_toboolean)(L, index));
    assert_int_equal(lua_isnumber(L, index), (lua_isnumber)(L, index));
    assert_same_number(lua_tonumber(L, index), (lua_tonumber)(L, index));
    if (type <= LUA_TNIL || lua_isnumber(L, index)) {
        assert_same_number(luaL_optnumber(L, index, 9), (luaL_optnumber)(L, index, 9));
    }
    if (type != LUA_TNUMBER) {
        size_t length = 1, true_length = 2, size = lua_objlen(L, index);
        assert_ptr_equal(lua_tolstring(L, index, &length), (lua_tolstring)(L, index, &true_length));
        assert_int_equal(length, true_length);
        assert_ptr_equal(stack_userdata(L, index, size), type == LUA_TUSERDATA ? lua_touserdata(L, index) : NULL);
        assert_null(stack_userdata(L, index, size + 1));
    }
    if (type != LUA_TNONE && index > 0) {
        lua_getfenv(L, index);
        (lua_getfenv)(L, index);
        assert_true(lua_rawequal(L, -1, -2));
        lua_pop(L, 2);
    }
    for (int key = -1; type == LUA_TTABLE && index > 0 && key <= 101; key++) {
        lua_rawgeti(L, index, key);
        (lua_rawgeti)(L, index, key);
        assert_true(lua_rawequal(L, -1, -2));
        assert_int_equal(stack_get(stack_at(L, index), key).bits, stack_at(L, -1).bits);
        assert_int_equal(stack_length(stack_at(L, index)), lua_objlen(L, index));
        lua_pop(L, 2);
    }
}

static void reads_every_kind_of_value_as_luajit_does(void **state) {
    lua_State *L = state_with_values();
    int top = (lua_gettop)(L);
    for (int index = -top; index <= top + 2; index++) {
        compare_reading(L, index == 0 ? LUA_REGISTRYINDEX : index);
        assert_int_equal(lua_gettop(L), top);
    }
    lua_close(L);
}

static void pushes_past_the_end_of_the_stack(void **state) {
    enum { ROUNDS = 500 };
    lua_State *L = luaL_newstate();
    double nan_like_a_table = stack_tagged(TAG_TABLE).number;
    for (int i = 0; i < ROUNDS; i++) {
        lua_pushinteger(L, i);
        lua_pushboolean(L, i % 2);
        lua_pushnumber(L, nan_like_a_table);
        lua_pushnil(L);
    }
    for (int i = 0; i < ROUNDS; i++) {
        assert_int_equal(lua_tointeger(L, 4 * i + 1), i);
        assert_int_equal((lua_type)(L, 4 * i + 2), LUA_TBOOLEAN);
        assert_int_equal((lua_toboolean)(L, 4 * i + 2), i % 2);
        assert_true(isnan((lua_tonumber)(L, 4 * i + 3)));
        assert_int_equal((lua_type)(L, 4 * i + 4), LUA_TNIL);
    }
    lua_settop(L, 2);
    lua_settop(L, 3);
    assert_int_equal((lua_type)(L, 3), LUA_TNIL);
    lua_pop(L, 2);
    assert_int_equal((lua_gettop)(L), 1);
    lua_close(L);
}

// Its upvalues are its arguments, last first.
static int compare_lookups(lua_State *L) {
    int top = lua_gettop(L);
    for (int table = 1; table <= top; table++) {
        assert_int_equal(stack_upvalue(L, top + 1 - table).bits, stack_at(L, table).bits);
        for (int key = 1; key <= top; key++) {
            lua_pushvalue(L, key);
            if (lua_istable(L, table)) {
                lua_rawget(L, table);
            } else {
                stack_replace(L, top + 1, stack_tagged(TAG_NIL));
            }
            assert_int_equal(stack_lookup(L, stack_at(L, table), stack_at(L, key)).bits, stack_at(L, -1).bits);
            lua_pop(L, 1);
        }
    }
    return 0;
}

static void finds_fields_and_upvalues(void **state) {
    lua_State *L = state_with_values();
    lua_pushvalue(L, LUA_GLOBALSINDEX);
    lua_pushliteral(L, "print");
    int top = lua_gettop(L);
    assert_true(lua_checkstack(L, top));
    for (int index = top; index > 0; index--) {
        lua_pushvalue(L, index);
    }
    lua_pushcclosure(L, compare_lookups, top);
    lua_insert(L, 1);
    lua_call(L, top, 0);
    lua_close(L);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_kind_of_value_as_luajit_does),
        cmocka_unit_test(finds_fields_and_upvalues),
        cmocka_unit_test(pushes_past_the_end_of_the_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
