#include "api/kit/kit.h"

#include "api/kit/schedule.h"
#include "kit/save.h"
#include "script/api.h"

extern const ApiModule kit_collide_api, kit_save_api, kit_sweep_api, kit_timer_api, kit_tween_api;

static const ApiModule *const MODULES[] = {
    &kit_collide_api, &kit_save_api, &kit_sweep_api, &kit_timer_api, &kit_tween_api, NULL,
};

void kit_install(lua_State *L, int index) {
    for (const ApiModule *const *module = MODULES; *module; module++) {
        api_install(L, index, *module);
    }
    schedule_start(L);
}

void kit_update(lua_State *L, double seconds) {
    schedule_update(L, seconds);
}

void kit_finish(void) {
    save_close();
    schedule_stop();
}
