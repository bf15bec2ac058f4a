#include "script/timeout.h"

#include <luajit.h>
#include <stdio.h>

#include "base/failure.h"
#include "base/numbers.h"
#include "platform/process.h"
#include "runtime/run.h"
#include "script/errors.h"
#include "script/script.h"

static lua_State *timed_state; // The main one, if there is a deadline.

// A hook would never fire in a compiled loop, but the profiler's callback does. It may not raise an error, which a
// pcall in the loop could swallow anyway.
static void on_timeout(void *data, lua_State *L, int samples, int vm_state) {
    (void)data, (void)samples, (void)vm_state;
    process_clear_deadline();
    run_fail_as_overdue();
    script_explain_failure(L, "timeout");
    run_report_error(failure());
    script_leave(EXIT_GAME_ERROR);
}

// For a game that is stuck where the profiler cannot reach. Only if that is in a C function is Lua's stack up to date.
static const char *tell_where_stuck(void) {
    static char words[LUA_IDSIZE + 128];
    lua_Debug call;
    bool is_in_c = timed_state && lua_getstack(timed_state, 0, &call) && lua_getinfo(timed_state, "S", &call) &&
                   call.what[0] == 'C';
    run_fail_as_overdue();
    for (int level = 1; is_in_c && lua_getstack(timed_state, level, &call); level++) {
        if (lua_getinfo(timed_state, "Sl", &call) && call.source[0] == '@') {
            snprintf(words, sizeof words, "%d:timeout:  %.60s\nIn %s, line %d.\n", call.currentline, failure(),
                     call.short_src, call.currentline);
            return words;
        }
    }
    snprintf(words, sizeof words, "0:timeout:  %.60s\n", failure());
    return words;
}

// The profiler samples by line, with a period that never comes: only the deadline's signal takes a sample. It is
// started even if there is no deadline, since that makes strings, and --timeout should not change the order of `pairs`.
void timeout_start(lua_State *L) {
    luaJIT_profile_start(L, "li2000000000", on_timeout, NULL);
    if (run_options()->timeout > 0) {
        timed_state = L;
        process_set_deadline(run_seconds_left(), tell_where_stuck);
    } else {
        luaJIT_profile_stop(L);
    }
}

void timeout_close_state(lua_State *L) {
    if (L != timed_state) {
        lua_close(L);
        return;
    }
    timed_state = NULL;
    luaJIT_profile_stop(L);
    process_set_deadline(larger(run_seconds_left(), 1), tell_where_stuck);
    lua_close(L);
    process_clear_deadline();
}
