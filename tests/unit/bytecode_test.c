// Programs are compiled by luac5.1, and must give what they give under lua5.1.
#include "unit.h"

#include <lauxlib.h>
#include <luajit.h>
#include <lualib.h>
#include <stdio.h>
#include <unistd.h>

#include "base/memory.h"
#include "script/bytecode/bytecode.h"

static const char *const PROGRAMS = "tests/bytecode/programs.lua";

static Bytes output_of(const char *format, const char *path) {
    char command[512];
    snprintf(command, sizeof command, format, path);
    FILE *pipe = popen(command, "r"); // NOLINT(cert-env33-c)
    enum { MOST = 4 << 20 };
    Bytes output = {allocate(MOST), 0};
    output.size = fread(output.data, 1, MOST - 1, pipe);
    assert_int_equal(pclose(pipe), 0);
    return output;
}

static lua_State *open_lua(void) {
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    return L;
}

static bool load(lua_State *L, const uint8_t *data, size_t size) {
    // A copy of the exact size lets the sanitizer see a read past the end.
    char *copy = memcpy(allocate(size), data, size);
    lua_settop(L, 0);
    bool loaded = bytecode_load(L, "game.bin", (Text){copy, size});
    free(copy);
    assert_int_equal(lua_gettop(L), loaded);
    assert_true(loaded ? lua_isfunction(L, 1) : strstr(failure(), "'game.bin'") != NULL);
    return loaded;
}

static void assert_gives(const uint8_t *data, size_t size, const char *expected) {
    lua_State *L = open_lua();
    if (!load(L, data, size)) {
        fail_msg("%s", failure());
    }
    lua_pcall(L, 0, 1, 0);
    assert_string_equal(lua_tostring(L, -1), expected);
    lua_close(L);
}

static void assert_same_as_lua51(const char *path) {
    Bytes expected = output_of("lua5.1 -e 'io.write((dofile(\"%s\")))'", path);
    for (int stripped = 0; stripped <= 1; stripped++) {
        Bytes file = output_of(stripped ? "luac5.1 -s -o - %s" : "luac5.1 -o - %s", path);
        assert_gives(file.data, file.size, (const char *)expected.data);
        free(file.data);
    }
    free(expected.data);
}

// `maker` is Lua that returns the program. Its `each(n, text)` repeats the text with # standing for 1 to n.
static void assert_generated(const char *maker) {
    lua_State *L = open_lua();
    assert_false(luaL_dostring(L, "function each(n, text) local parts = {}"
                                  " for i = 1, n do parts[i] = text:gsub('#', i) end return table.concat(parts) end"));
    assert_false(luaL_dostring(L, maker));
    char path[] = "/tmp/bytecode-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    fputs(lua_tostring(L, -1), file);
    fclose(file);
    lua_close(L);
    assert_same_as_lua51(path);
    unlink(path);
}

static void every_instruction_does_as_in_lua51(void **state) {
    assert_same_as_lua51(PROGRAMS);
}

static void jumps_go_further_than_luajit_can(void **state) {
    assert_generated("return 'local sum, turn = 0, 0 while turn < 5 do turn = turn + 1 if turn ~= 2 then '"
                     " .. each(9000, 'if sum % 7 == # % 5 then sum = sum + math.max(#, math.abs(turn)) end ')"
                     " .. 'end end return sum'");
}

static void a_function_may_use_all_its_registers_and_upvalues(void **state) {
    assert_generated("return each(190, 'local v# = # ') .. 'local function f() ' .. each(60, 'v# = v# + 1 ') .. 'end '"
                     " .. 'local function g() v150 = v150 * 2 end f() g() '"
                     " .. 'return math.max(' .. each(50, 'v#, ') .. '0) .. v150 .. v190'");
    assert_generated("return 'local x = 1 return x' .. each(150, ' .. \"#\"')");
    assert_generated("return 'return select(\"#\", ' .. each(130, '#, ') .. '0)'");
}

static void a_list_may_be_long(void **state) {
    assert_generated("return 'local t = {' .. each(26000, '#.5, ') .. 'unpack({1, 2})} goto = 3 '"
                     " .. 'return t[25551] + t[26002] + #t + goto'");
}

static void lengths_may_have_four_bytes(void **state) {
    static const char RETURN_HI[] = "\033Lua\x51\0\1\4\4\4\x08\0"
                                    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\2\2"
                                    "\2\0\0\0\1\0\0\0\x1E\0\0\1"
                                    "\1\0\0\0\4\3\0\0\0hi\0"
                                    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";
    assert_gives((const uint8_t *)RETURN_HI, sizeof RETURN_HI - 1, "hi");
}

// No source can say so, but an obfuscator may.
static void a_global_may_be_named_as_a_keyword(void **state) {
    Bytes file = output_of("echo '%s' | luac5.1 -s -o - -", "nix = \"hi\" return nix");
    ((char *)memmem(file.data, file.size, "nix", 3))[2] = 'l';
    assert_gives(file.data, file.size, "hi");
    free(file.data);
}

static void a_loop_with_no_variable_is_refused(void **state) {
    Bytes file = output_of("echo '%s' | luac5.1 -s -o - -", "for key in next do end");
    ((char *)memmem(file.data, file.size, "\x21\x40\0\0", 4))[1] = 0; // TFORLOOP, and its count of variables.
    lua_State *L = open_lua();
    assert_false(load(L, file.data, file.size));
    assert_non_null(strstr(failure(), "no variable"));
    lua_close(L);
    free(file.data);
}

static void a_file_cut_short_is_refused(void **state) {
    Bytes file = output_of("luac5.1 -s -o - %s", PROGRAMS);
    lua_State *L = open_lua();
    for (size_t size = 0; size < file.size; size += size < 100 ? 1 : 13) {
        assert_false(load(L, file.data, size));
    }
    lua_close(L);
    free(file.data);
}

static void stop(lua_State *L, lua_Debug *where) {
    luaL_error(L, "It has run long enough.");
}

static void a_damaged_file_is_refused_or_runs_safely(void **state) {
    Bytes file = output_of("luac5.1 -s -o - %s", PROGRAMS);
    uint8_t *damaged = allocate(file.size);
    int refused = 0, rounds = 600;
    srand48(51);
    for (int round = 0; round < rounds; round++) {
        memcpy(damaged, file.data, file.size);
        for (int flips = random_int(1, 3); flips > 0; flips--) {
            damaged[random_int(0, (int)file.size - 1)] ^= 1 << random_int(0, 7);
        }
        lua_State *L = open_lua();
        luaJIT_setmode(L, 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_OFF);
        lua_sethook(L, stop, LUA_MASKCOUNT, 20000);
        if (load(L, damaged, file.size)) {
            lua_pcall(L, 0, 0, 0);
        } else {
            refused++;
        }
        lua_close(L);
    }
    assert_in_range(refused, rounds / 10, rounds - rounds / 10);
    free(damaged);
    free(file.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_does_as_in_lua51),
        cmocka_unit_test(jumps_go_further_than_luajit_can),
        cmocka_unit_test(a_function_may_use_all_its_registers_and_upvalues),
        cmocka_unit_test(a_list_may_be_long),
        cmocka_unit_test(lengths_may_have_four_bytes),
        cmocka_unit_test(a_global_may_be_named_as_a_keyword),
        cmocka_unit_test(a_loop_with_no_variable_is_refused),
        cmocka_unit_test(a_file_cut_short_is_refused),
        cmocka_unit_test(a_damaged_file_is_refused_or_runs_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
