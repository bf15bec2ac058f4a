// How the core reports trouble. A function that can fail returns false or NULL and leaves a sentence here for its
// thread; a binding turns the sentence into a Lua error.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// Returns false, so that `return fail(...)` reads well. The arguments may include failure() itself.
PRINTF_LIKE(1) __attribute__((cold)) bool fail(const char *format, ...);

const char *failure(void);

// Tells the user of something that does not stop the game.
PRINTF_LIKE(1) void warn(const char *format, ...);
