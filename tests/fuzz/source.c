// The loader takes just the sources that LuaJIT takes, and keeps their lines.
#include <lauxlib.h>

#include "fuzz.h"
#include "script/errors.h"
#include "script/lexer.h"
#include "script/loader.h"
#include "script/script.h"
#include "script/tail_calls.h"

// Given a chunk and its rewriting, says whether each function starts and ends where it did, and has every line that it
// had. A chunk's last instruction has the line of the `end` that was put after it.
static const char KEEPS_LINES[] =
    "local util = require('jit.util') "
    "local function children(f) "
    "    local list = {} "
    "    for i = 1, util.funcinfo(f).gcconsts do "
    "        list[#list + 1] = type(util.funck(f, -i)) == 'proto' and util.funck(f, -i) or nil "
    "    end "
    "    return list "
    "end "
    "local function keeps(old, new, is_chunk) "
    "    local before, after, lines = util.funcinfo(old), util.funcinfo(new), {} "
    "    local kept = is_chunk "
    "        or before.linedefined == after.linedefined and before.lastlinedefined == after.lastlinedefined "
    "    for pc = 1, after.bytecodes - 1 do lines[util.funcinfo(new, pc).currentline] = true end "
    "    for pc = 1, before.bytecodes - (is_chunk and 2 or 1) do "
    "        kept = kept and lines[util.funcinfo(old, pc).currentline] "
    "    end "
    "    local olds, news = children(old), children(new) "
    "    for i = 1, #olds do kept = kept and #olds == #news and keeps(olds[i], news[i]) end "
    "    return kept "
    "end "
    "return function(old, new) return keeps(old, new, true) end";

static int make_comparer(lua_State *L) {
    script_push_built_in(L, text_of(KEEPS_LINES));
    lua_call(L, 0, 1);
    return 1;
}

static void expect_tokens_in_order(Text source) {
    Lexer lexer = lexer_for(source);
    const char *reached = source.chars;
    for (int line = 1; lexer_next(&lexer)->kind != TOKEN_END; line = lexer.token.line) {
        EXPECT(lexer.token.text.chars >= reached && lexer.token.text.length > 0 && lexer.token.line >= line);
        reached = lexer.token.text.chars + lexer.token.text.length;
    }
    EXPECT(lexer.cursor == source.chars + source.length);
}

static Bytes prefixed(const char *prefix, Text source) {
    size_t size = strlen(prefix) + source.length;
    Bytes whole = {allocate(size + 1), size};
    memcpy(stpcpy((char *)whole.data, prefix), source.chars, source.length);
    return whole;
}

// Pushes the function or the error.
static bool compiles_plainly(lua_State *L, Text source) {
    return luaL_loadbufferx(L, source.chars, source.length, "=plain", "t") == 0;
}

// The rewriting nests a little deeper, so it may give up on a source that is at LuaJIT's limit.
static bool is_near_a_limit(lua_State *L, Text source) {
    Bytes nested = prefixed("do do do do do do do do ", source);
    compiles_plainly(L, text_in(nested));
    free(nested.data);
    return strstr(lua_tostring(L, -1), "too many") != NULL;
}

static void expect_a_faithful_rewriting(lua_State *L, Text input) {
    // With this there is always something to rewrite.
    Bytes source = prefixed("do return error() end ", input);
    script_push_once(L, "comparer", make_comparer);
    bool compiles = compiles_plainly(L, text_in(source));
    if (tail_calls_compile(L, text_in(source), "=rewritten")) {
        EXPECT(compiles);
        lua_call(L, 2, 1);
        EXPECT(lua_toboolean(L, -1));
    } else {
        EXPECT(!compiles || is_near_a_limit(L, text_in(source)));
    }
    free(source.data);
}

static int load_or_raise(lua_State *L) {
    LoadResult result = script_load(L, lua_tostring(L, 1));
    return result == LOAD_SYNTAX_ERROR ? lua_error(L) : 0;
}

static void expect_an_explanation(lua_State *L, Text input) {
    lua_pushcfunction(L, load_or_raise);
    lua_pushstring(L, fuzz_file(input));
    if (!script_call(L, 1, 0)) {
        char *after_line = NULL;
        strtol(failure(), &after_line, 10);
        EXPECT(after_line > failure() && *after_line == ':');
    }
}

void fuzz_source(Text input) {
    expect_tokens_in_order(input);
    expect_a_faithful_rewriting(fuzz_lua, input);
    // Explaining an error takes far longer than all the rest.
    if (input.length % 8 == 0) {
        expect_an_explanation(fuzz_lua, input);
    }
}
