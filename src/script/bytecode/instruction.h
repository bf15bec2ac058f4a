// PUC Lua 5.1's instructions, under the names that its lopcodes.h gives them.
#pragma once

#include <stdint.h>

// clang-format off
typedef enum {
    OP_MOVE, OP_LOADK, OP_LOADBOOL, OP_LOADNIL, OP_GETUPVAL, OP_GETGLOBAL, OP_GETTABLE, OP_SETGLOBAL, OP_SETUPVAL,
    OP_SETTABLE, OP_NEWTABLE, OP_SELF, OP_ADD, OP_SUB, OP_MUL, OP_DIV, OP_MOD, OP_POW, OP_UNM, OP_NOT, OP_LEN,
    OP_CONCAT, OP_JMP, OP_EQ, OP_LT, OP_LE, OP_TEST, OP_TESTSET, OP_CALL, OP_TAILCALL, OP_RETURN, OP_FORLOOP,
    OP_FORPREP, OP_TFORLOOP, OP_SETLIST, OP_CLOSE, OP_CLOSURE, OP_VARARG,
} Opcode;
// clang-format on

// An operand from FIRST_CONSTANT up names a constant instead of a register.
enum { FIRST_CONSTANT = 256, ITEMS_PER_SETLIST = 50 };

typedef struct {
    Opcode op;
    int a, b, c;
    int bx;     // b and c as one number.
    int target; // Where it leads, if it is a jump.
} Instruction;

static inline Instruction instruction_decode(uint32_t word, int pc) {
    enum { JUMP_BIAS = (1 << 17) - 1 };
    int bx = (int)(word >> 14);
    return (Instruction){word & 63, (int)(word >> 6 & 255), bx >> 9, bx & 511, bx, pc + 1 + bx - JUMP_BIAS};
}
