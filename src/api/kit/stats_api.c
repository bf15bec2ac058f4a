#include "runtime/stats.h"
#include "script/api.h"

/// statsEnable(on: boolean)
/// Shows or hides the panel of frame times, as `--stats` and F8 do.
/// > statsEnable(true)
static void stats_enable(bool on) {
    stats_show(on);
}

static void set_figure(lua_State *L, const char *name, double figure) {
    lua_pushnumber(L, figure);
    lua_setfield(L, -2, name);
}

/// statsGet() -> figures: table
/// Gives a table of figures for the last frame: `fps`, the frames a second; `frameMs`, the milliseconds that it lasted;
/// `scriptMs`, those that your script took; and `drawCalls`, the batches sent to the graphics card. `memoryKB` is the
/// kilobytes that Lua holds now.
/// > function onOverlayUpdate()
/// >     overlayClear()
/// >     overlayPrint(4, 4, math.floor(statsGet().memoryKB) .. " KB")
/// > end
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
