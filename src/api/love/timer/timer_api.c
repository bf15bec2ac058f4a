#include "api/love/binding.h"
#include "runtime/game_time.h"

/// getTime() -> seconds
static double timer_get_time(void) {
    return game_clock();
}

LOVE_MODULE("timer", .start = NULL)

#include "api/love/timer/timer_api.bindings.h"
