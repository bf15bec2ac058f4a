// Each cycle marks all that is alive, so a game that makes garbage quickly spends a tenth of its time there or more. A
// longer pause would in general cost memory, and keep dead textures and sounds for longer. It does neither to speak of
// while the heap is small and the cycles are moments apart.
#include "script/collector.h"

#include "runtime/run.h"

// A cycle starts when the heap has grown to this percentage of what the last one left.
enum { USUAL_PAUSE = 200, LONG_PAUSE = 400 };
enum { FEW_FRAMES = 120, SMALL_HEAP_KIB = 32 << 10 };

typedef struct {
    int64_t frame; // In which the last cycle ended.
    int pause;
} Pace;

// It is garbage at once, so its finaliser runs at the end of the next cycle. Its metatable is on top of the stack.
static void drop_marker(lua_State *L, Pace pace) {
    *(Pace *)lua_newuserdata(L, sizeof pace) = pace;
    lua_insert(L, -2);
    lua_setmetatable(L, -2);
    lua_pop(L, 1);
}

static int end_cycle(lua_State *L) {
    const Pace *last = lua_touserdata(L, 1);
    // How far apart they would be with the usual pause.
    int64_t frames = (run_frame() - last->frame) * (USUAL_PAUSE - 100) / (last->pause - 100);
    bool is_busy = run_frame() > last->frame && frames < FEW_FRAMES && lua_gc(L, LUA_GCCOUNT, 0) < SMALL_HEAP_KIB;
    Pace pace = {run_frame(), is_busy ? LONG_PAUSE : USUAL_PAUSE};
    int present = lua_gc(L, LUA_GCSETPAUSE, pace.pause);
    if (present == last->pause) {
        lua_getmetatable(L, 1);
        drop_marker(L, pace);
    } else {
        lua_gc(L, LUA_GCSETPAUSE, present);
    }
    return 0;
}

void collector_pace(lua_State *L) {
    lua_newtable(L);
    lua_pushcfunction(L, end_cycle);
    lua_setfield(L, -2, "__gc");
    drop_marker(L, (Pace){run_frame(), USUAL_PAUSE});
}
