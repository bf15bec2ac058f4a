// Writes the source that stands for one function of bytecode, and checks each operand as it is written.
//
// A register is a local, or past the first LOCAL_REGISTERS a field of one table. If a closure ever captures it, it
// holds a box, {value}, which closures share until OP_CLOSE gives the register a new one. The table `vm` has the
// helpers, and the constants that are too long to repeat at each use.
#pragma once

#include <lua.h>
#include <stdio.h>

#include "script/bytecode/prototype.h"

// Of LuaJIT's 250 slots, this leaves the greater part for the arguments of a call.
enum { LOCAL_REGISTERS = 100, MAX_REGISTERS = 256 };

typedef struct {
    lua_State *L; // With `vm` on top.
    FILE *source;
    long room; // How many more bytes may be written.
    bool failed;
} Output;

typedef struct {
    Output *output;
    const Prototype *function;
    bool is_boxed[MAX_REGISTERS];
} Writer;

// Sets the failure, unless the condition holds or an earlier one did not. Returns whether all is still well.
bool writer_check(Writer *writer, bool condition, const char *why);

// Puts the function's long constants in `vm`.
void writer_store_constants(Writer *writer);

// Besides %s and %d:
//   %r  a register's value                %x  a register's value or a constant, as instructions tell them apart
//   %b  a register's box                  %l  the registers from one number to another, with commas
//   %u  an upvalue's box                  %k  a constant
//   %g  the global that a constant names
void emit(Writer *writer, const char *format, ...);
