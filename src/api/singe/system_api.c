#include <lauxlib.h>
#include <stdio.h>

#include "api/singe/system.h"
#include "platform/window.h"
#include "runtime/run.h"
#include "script/api.h"

/// debugPrint(value: any)
/// Writes one value to the terminal, on a line of its own.
/// > debugPrint("The rock is at " .. 100) --> The rock is at 100
static Outcome debug_print(lua_State *L, int value) {
    lua_getfield(L, LUA_REGISTRYINDEX, "pristine");
    lua_getfield(L, -1, "tostring");
    lua_pushvalue(L, value);
    lua_call(L, 1, 1);
    size_t length = 0;
    const char *text = lua_tolstring(L, -1, &length);
    if (!text) {
        return fail("The value's __tostring must give a string, got %s.", luaL_typename(L, -1));
    }
    fwrite(text, 1, length, stdout);
    putchar('\n');
    return OUTCOME_DONE;
}

/// singeGetPauseFlag() -> paused: boolean
/// Gives what singeSetPauseFlag last set.
/// > print(singeGetPauseFlag()) --> false
static bool singe_get_pause_flag(void) {
    return singe_system.paused;
}

/// singeSetPauseFlag(paused: boolean)
/// Notes that the game is paused, for singeGetPauseFlag to tell. It stops nothing: onOverlayUpdate is still called, and
/// must leave things where they are.
/// > singeSetPauseFlag(true)
/// > print(singeGetPauseFlag()) --> true
static void singe_set_pause_flag(bool paused) {
    singe_system.paused = paused;
}

/// singeGetScriptPath() -> path: string
/// Gives the name of the game's script, with all the folders that lead to it.
/// > debugPrint(singeGetScriptPath())
static const char *singe_get_script_path(void) {
    return singe_system.script_path;
}

/// singeQuit()
/// Ends the game once this frame is done.
/// > timerAfter(1000, singeQuit)
static void singe_quit(void) {
    run_quit();
}

/// singeSetGameName(name: text)
/// Sets the window's title.
/// > singeSetGameName("Rocks")
static void singe_set_game_name(Text name) {
    window_set_title(name.chars);
}

/// singeVersion() -> version
/// Gives the version of Singe whose functions these are.
/// > print(singeVersion() >= 3) --> true
static double singe_version(void) {
    return 3.0;
}

/// takeScreenshot()
/// Saves the picture that the player sees in the save folder, as F12 does.
/// > takeScreenshot()
static Outcome take_screenshot(void) {
    return system_take_screenshot();
}

#include "api/singe/system_api.bindings.h"
