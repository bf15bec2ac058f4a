// A file of PUC Lua 5.1 bytecode, taken apart into its functions. Only the file's structure is checked here; what the
// instructions say is checked as they are translated.
#pragma once

#include <stdbool.h>

#include "base/bytes.h"

typedef struct {
    int type;   // LUA_TNIL, LUA_TBOOLEAN, LUA_TNUMBER or LUA_TSTRING.
    int serial; // No other constant in the file has the same.
    union {
        bool truth;
        double number;
        Text string;
    };
} Constant;

typedef struct Prototype {
    int upvalue_count, parameter_count, register_count;
    bool is_vararg, needs_arg_table;
    int code_size, constant_count, child_count;
    uint32_t *code;
    Constant *constants;
    struct Prototype *children;
} Prototype;

// The strings point into `file`. Release the result whether or not this succeeds.
bool prototype_read(Text file, Prototype *main_function);
void prototype_release(Prototype *function);
