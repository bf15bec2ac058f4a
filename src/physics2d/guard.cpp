// Debian's Box2D keeps its assertions. Most are ruled out by checking arguments first, but numbers can also go wrong in
// the middle of a step, so the C library's handler is replaced by one that can return to the caller.
#include <setjmp.h>
#include <stdlib.h>

#include "physics2d/internal.h"

static thread_local jmp_buf *way_out;

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" void __assert_fail(const char *assertion, const char *file, unsigned line, const char *function) noexcept {
    if (way_out && strstr(file, "/b2_")) {
        require(false, assertion);
        _longjmp(*way_out, 1);
    }
    warn("%s:%u: %s: Assertion `%s' failed.", file, line, function, assertion);
    abort();
}

bool guard(void (*work)(void *), void *argument) {
    jmp_buf here;
    Lent<jmp_buf *> innermost(way_out, &here);
    if (_setjmp(here) != 0) {
        return false;
    }
    work(argument);
    return true;
}
