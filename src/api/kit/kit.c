#include "api/kit/kit.h"

#include "api/kit/bump.h"
#include "api/kit/schedule.h"
#include "base/memory.h"
#include "kit/save.h"
#include "platform/process.h"
#include "runtime/inspector.h"
#include "runtime/run.h"
#include "script/api.h"

extern const ApiModule kit_collide_api, kit_save_api, kit_stats_api, kit_sweep_api, kit_timer_api, kit_tween_api;

static const ApiModule *const MODULES[] = {
    &kit_collide_api, &kit_save_api, &kit_stats_api, &kit_sweep_api, &kit_timer_api, &kit_tween_api,
};

void kit_install(lua_State *L, int index) {
    for (size_t i = 0; i < COUNT_OF(MODULES); i++) {
        api_install(L, index, MODULES[i]);
    }
    schedule_start(L);
}

void kit_update(lua_State *L, double seconds) {
    if (inspector_is_on()) {
        kit_inspect_bump(L);
    }
    schedule_update(L, seconds);
}

void kit_finish(void) {
    save_close();
    schedule_stop();
}

void kit_leave_run(int status) {
    status = run_finish(status);
    kit_finish();
    process_exit(status);
}
