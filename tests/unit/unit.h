// What every unit test includes: cmocka, and seeded random numbers for property tests.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

// cmocka's macro would hide the engine's function; tests use fail_msg.
#undef fail
#undef fail_msg
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

// Each property test starts with srand48, so that a failure repeats.
static inline double random_between(double low, double high) {
    return low + drand48() * (high - low);
}

static inline int random_int(int low, int high) {
    return low + (int)(lrand48() % (high - low + 1));
}
