// Errors in the book's form, `LINE:function:  Complaint.`, and the fuller report that follows that line.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "base/bytes.h"

// As lua_pcall, but a failure leaves nothing on the stack, and its whole report is failure().
bool script_call(lua_State *L, int argument_count, int result_count);
// Calls `work` in that way. It may use lua_call freely.
bool script_protect(lua_State *L, lua_CFunction work);

// For a message handler of the front end's own: makes failure() the report of the error at `index`, which has just been
// raised.
void script_explain_error(lua_State *L, int index);

// Raises failure() as a complaint of the engine's function `name`, at the line of the game that called it.
int script_raise(lua_State *L, const char *name);
// The same, with a table of facts about the call on top of the stack.
int script_raise_with_facts(lua_State *L, const char *name);
// script_raise for Lua in the engine: raise(name[, complaint]), where the complaint is failure() if none is given.
int script_complain(lua_State *L);
// Raises failure() as the finished report that script_call made it.
int script_raise_report(lua_State *L);
// Replaces failure() with the report that raising it would lead to.
void script_explain_failure(lua_State *L, const char *name);

// Gives hints.lua a front end's own hints, as source that is compiled only if there is an error.
void script_add_hints(lua_State *L, Text source);

// An error handler that notes where the game is, for a report made once the stack has unwound, and returns its
// argument.
int script_note_frames(lua_State *L);

// Only code whose source was noted counts as the game's, and has its lines shown.
void script_note_source(lua_State *L, const char *chunk_name, const char *source, size_t length);
// Marks the message on top of the stack as a syntax error.
void script_note_syntax_error(lua_State *L);
// Keeps failure() as what the sandbox last refused, since a game that does not expect that trips over the nil.
void script_note_denial(lua_State *L);
