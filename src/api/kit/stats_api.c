#include "runtime/stats.h"
#include "script/api.h"
#include "script/values.h"

/// statsEnable(on: boolean)
/// Shows or hides the panel of frame times, as `--stats` and F8 do.
/// > statsEnable(true)
static void stats_enable(bool on) {
    stats_show(on);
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
    values_set_number(L, "fps", (float)(1000 / cost.frame_ms));
    values_set_number(L, "frameMs", cost.frame_ms);
    values_set_number(L, "scriptMs", cost.script_ms);
    values_set_number(L, "drawCalls", cost.draw_calls);
    values_set_number(L, "memoryKB", (double)cost.lua_bytes / 1024);
}

#include "api/kit/stats_api.bindings.h"
