// The process as a whole: its signals, its deadline and its end.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Call first. Catches Ctrl-C, and lets the stack grow far enough that runaway recursion through C functions meets
// Lua's limit before the system's.
void process_prepare(void);
// Whether the user has asked the process to end. A game too stuck to notice is ended two seconds later.
bool process_is_interrupted(void);

// From `seconds` on, sends this thread SIGPROF, the one signal that LuaJIT lets into compiled code. If the process is
// still there a second later, writes what `last_words` gives, from a signal handler, and exits with status 1.
void process_set_deadline(double seconds, const char *(*last_words)(void));
void process_clear_deadline(void);

// Ends the process from the middle of things: files are flushed, but nothing is torn down under the threads that use
// it.
_Noreturn void process_exit(int status);

// How much of the machine's memory the process holds, in bytes.
size_t process_memory(void);
uint64_t process_random_bits(void);
