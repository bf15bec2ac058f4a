#include "runtime/stats.h"
#include "script/api.h"

/// statsEnable(on: boolean)
/// Shows or hides the panel of frame times, as --stats and F8 do.
/// > statsEnable(true)
static void stats_enable(bool on) {
    stats_show(on);
}

static void set_figure(lua_State *L, const char *name, double figure) {
    lua_pushnumber(L, figure);
    lua_setfield(L, -2, name);
}

/// statsGet() -> figures: table
/// Gives the last frame's `fps`, `frameMs`, `scriptMs` and `drawCalls`, and `memoryKB`, which Lua holds now.
/// > overlayPrint(4, 4, statsGet().drawCalls .. " draw calls")
static void stats_get(lua_State *L) {
    FrameCost cost = stats_last_frame();
    lua_createtable(L, 0, 5);
    set_figure(L, "fps", (float)(1000 / cost.frame_ms));
    set_figure(L, "frameMs", cost.frame_ms);
    set_figure(L, "scriptMs", cost.script_ms);
    set_figure(L, "drawCalls", cost.draw_calls);
    set_figure(L, "memoryKB", (double)cost.lua_bytes / 1024);
}

#include "api/kit/stats_api.bindings.h"
