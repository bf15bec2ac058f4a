#include "api/love/love.h"

#include <lauxlib.h>

#include "api/love/binding.h"
#include "api/love/modules.h"
#include "base/embed.h"
#include "platform/process.h"
#include "runtime/run.h"
#include "script/errors.h"
#include "script/loader.h"
#include "script/script.h"

EMBED(boot_source, "api/love/boot.lua")

static const char *main_script, *main_path;

static int boot(lua_State *L) {
    love_modules_offer(L);
    script_push_built_in(L, "boot", boot_source());
    switch (script_load(L, main_script)) {
    case LOAD_UNREADABLE:
        return love_raise(L);
    case LOAD_SYNTAX_ERROR:
        return lua_error(L);
    case LOAD_DONE:
        lua_pushstring(L, main_path);
        lua_call(L, 2, 0);
    }
    return 0;
}

static void leave(int status) {
    process_exit(run_finish(status));
}

int love_play(const char *script, const char *path) {
    main_path = path;
    main_script = script;
    lua_State *L = script_open(leave);
    bool orderly = script_protect(L, boot);
    if (!orderly) {
        run_report_error(failure());
    }
    int status = run_finish(orderly ? 0 : EXIT_GAME_ERROR);
    script_close(L);
    love_modules_stop();
    return status;
}
