// EMBED(name, "gfx/batch.glsl") builds a file into the program, and defines `static Text name(void)` to reach it.
// The path is relative to src/ or to the build's generated/, or absolute. A zero byte follows the contents.
#pragma once

#include "base/bytes.h"

#define EMBED(name, path)                                                                                              \
    __asm__(".pushsection .rodata\n"                                                                                   \
            ".balign 16\n" #name "_start: .incbin \"" path "\"\n" #name "_end: .byte 0\n"                              \
            ".popsection");                                                                                            \
    __attribute__((visibility("hidden"))) extern const char name##_start[], name##_end[];                              \
    static inline Text name(void) {                                                                                    \
        return (Text){name##_start, (uintptr_t)name##_end - (uintptr_t)name##_start};                                  \
    }

// The same for Lua that the engine runs. It is compiled by the build, since every state would otherwise parse it.
// Bytecode forgets the keys of a constructor such as {x = x}, whose table must then grow, at several times the cost.
#define EMBED_LUA(name, path) EMBED(name, path ".bytecode")
