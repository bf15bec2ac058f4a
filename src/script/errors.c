// An error may strike with the stack all but full. So the handler only notes where the game was, and report.lua does
// the explaining once the stack has unwound.
#include "script/errors.h"

#include <lauxlib.h>

#include "base/embed.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "script/lexer.h"
#include "script/script.h"
#include "script/values.h"

EMBED_LUA(hints_source, "script/hints.lua")
EMBED_LUA(report_source, "script/report.lua")

enum { MOST_FRAMES = 12, MOST_LEVELS = 200 };

// What report.lua needs to know, in the registry: `sources`, `frames`, `refusal`, `syntax_error`, `denial` and
// `more_hints`.
static const char EVIDENCE[] = "evidence";

// Its address is raised when failure() already holds the report.
static const char FINISHED_REPORT[1];

static void set_evidence(lua_State *L, const char *field) {
    luaL_findtable(L, LUA_REGISTRYINDEX, EVIDENCE, 0);
    lua_insert(L, -2);
    lua_setfield(L, -2, field);
    lua_pop(L, 1);
}

static void push_sources(lua_State *L) {
    luaL_findtable(L, LUA_REGISTRYINDEX, "evidence.sources", 0);
}

void script_note_source(lua_State *L, const char *chunk_name, const char *source, size_t length) {
    push_sources(L);
    lua_pushlstring(L, source, length);
    lua_setfield(L, -2, chunk_name);
    lua_pop(L, 1);
}

void script_add_hints(lua_State *L, Text source) {
    *(Text *)lua_newuserdata(L, sizeof source) = source;
    set_evidence(L, "more_hints");
}

void script_note_syntax_error(lua_State *L) {
    lua_pushvalue(L, -1);
    set_evidence(L, "syntax_error");
}

void script_note_denial(lua_State *L) {
    lua_pushstring(L, failure());
    set_evidence(L, "denial");
}

// Pushes the game's calls in progress, innermost first, and returns the line of that one.
static int push_frames(lua_State *L) {
    lua_newtable(L);
    push_sources(L);
    int count = 0, line = 0;
    lua_Debug frame;
    for (int level = 0; level < MOST_LEVELS && count < MOST_FRAMES && lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sl", &frame);
        lua_getfield(L, -1, frame.source);
        bool is_the_games = !lua_isnil(L, -1) && frame.currentline > 0;
        lua_pop(L, 1);
        if (is_the_games) {
            line = count == 0 ? frame.currentline : line;
            lua_newtable(L);
            values_set_string(L, "chunk", frame.source);
            values_set_number(L, "line", frame.currentline);
            values_set_number(L, "first_line", frame.linedefined);
            values_set_number(L, "last_line", frame.lastlinedefined);
            lua_rawseti(L, -3, ++count);
        }
    }
    lua_pop(L, 1);
    return line;
}

int script_note_frames(lua_State *L) {
    if (push_frames(L) > 0) {
        set_evidence(L, "frames");
    } else {
        lua_pop(L, 1);
    }
    return 1;
}

// Made once, since each lua_pushcfunction allocates.
static int create_handler(lua_State *L) {
    lua_pushcfunction(L, script_note_frames);
    return 1;
}

// Turns the facts on top of the stack into evidence, and leaves the error's message in their place.
static void push_refusal(lua_State *L, const char *name) {
    int line = push_frames(L);
    lua_setfield(L, -2, "frames");
    values_set_string(L, "name", name);
    lua_pushfstring(L, "%d:%s:  %s", line, name, failure());
    lua_pushvalue(L, -1);
    lua_setfield(L, -3, "message");
    lua_insert(L, -2);
    set_evidence(L, "refusal");
}

int script_raise_with_facts(lua_State *L, const char *name) {
    push_refusal(L, name);
    return lua_error(L);
}

int script_raise(lua_State *L, const char *name) {
    lua_newtable(L);
    return script_raise_with_facts(L, name);
}

int script_complain(lua_State *L) {
    if (lua_isstring(L, 2)) {
        fail("%s", lua_tostring(L, 2));
    }
    return script_raise(L, lua_tostring(L, 1));
}

int script_raise_report(lua_State *L) {
    lua_pushlightuserdata(L, (void *)FINISHED_REPORT);
    return lua_error(L);
}

// tokens(source): a list of { text, line, is_name }.
static int tokens(lua_State *L) {
    Text source;
    source.chars = luaL_checklstring(L, 1, &source.length);
    Lexer lexer = lexer_for(source);
    lua_newtable(L);
    for (int count = 1; lexer_next(&lexer)->kind != TOKEN_END; count++) {
        lua_createtable(L, 0, 3);
        lua_pushlstring(L, lexer.token.text.chars, lexer.token.text.length);
        lua_setfield(L, -2, "text");
        values_set_number(L, "line", lexer.token.line);
        values_set_boolean(L, "is_name", lexer.token.kind == TOKEN_NAME);
        lua_rawseti(L, -2, count);
    }
    return 1;
}

// nearest(word, candidates): the candidate that the word is most likely a slip for, or nil.
static int nearest(lua_State *L) {
    size_t count = lua_objlen(L, 2);
    const char **candidates = lua_newuserdata(L, count * sizeof *candidates);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 2, (int)i + 1);
        candidates[i] = lua_tostring(L, -1);
        lua_pop(L, 1);
    }
    lua_pushstring(L, spelling_nearest(lua_tostring(L, 1), candidates, count));
    return 1;
}

// The game may have changed any global, so the explaining is done with the libraries as setup.lua saved them.
static void push_explainer(lua_State *L, Text code) {
    script_push_built_in(L, code);
    lua_getfield(L, LUA_REGISTRYINDEX, "pristine");
    lua_setfenv(L, -2);
}

static int compose_report(lua_State *L) {
    push_explainer(L, report_source());
    lua_pushvalue(L, 1);
    luaL_findtable(L, LUA_REGISTRYINDEX, EVIDENCE, 0);
    push_explainer(L, hints_source());
    lua_pushcfunction(L, tokens);
    lua_pushcfunction(L, nearest);
    lua_pushvalue(L, LUA_GLOBALSINDEX);
    lua_getfield(L, -5, "more_hints");
    const Text *more = lua_touserdata(L, -1);
    if (more) {
        push_explainer(L, *more);
        lua_replace(L, -2);
    }
    lua_pushvalue(L, LUA_REGISTRYINDEX);
    lua_call(L, 5, 1);
    lua_call(L, 3, 1);
    return 1;
}

// Pops an error, and makes its report the failure.
static bool fail_with_report(lua_State *L) {
    if (lua_touserdata(L, -1) == FINISHED_REPORT) {
        lua_pop(L, 1);
        return false;
    }
    lua_pushcfunction(L, compose_report);
    lua_pushvalue(L, -2);
    int report = lua_pcall(L, 1, 1, 0) == 0 ? -1 : -2;
    fail("%s", lua_isstring(L, report) ? lua_tostring(L, report) : "The game raised an error that is not text.");
    lua_pop(L, 2);
    lua_gc(L, LUA_GCRESTART, 0);
    lua_pushnil(L);
    set_evidence(L, "frames");
    return false;
}

void script_explain_failure(lua_State *L, const char *name) {
    lua_checkstack(L, LUA_MINSTACK);
    lua_newtable(L);
    push_refusal(L, name);
    fail_with_report(L);
}

void script_explain_error(lua_State *L, int index) {
    script_note_frames(L);
    lua_pushvalue(L, index);
    fail_with_report(L);
}

bool script_call(lua_State *L, int argument_count, int result_count) {
    int handler = lua_gettop(L) - argument_count;
    script_push_once(L, "error handler", create_handler);
    lua_insert(L, handler);
    int status = lua_pcall(L, argument_count, result_count, handler);
    lua_remove(L, handler);
    // With no frames noted, report.lua needs the traces of the functions that have just died.
    if (status == LUA_ERRERR) {
        lua_gc(L, LUA_GCSTOP, 0);
    }
    return status == 0 || fail_with_report(L);
}

bool script_protect(lua_State *L, lua_CFunction work) {
    lua_pushcfunction(L, work);
    return script_call(L, 0, 0);
}
