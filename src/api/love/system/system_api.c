#include <string.h>

#include "api/love/binding.h"
#include "api/love/loop.h"
#include "api/love/thread/workers.h"
#include "base/memory.h"
#include "platform/desktop.h"
#include "platform/sandbox/sandbox.h"
#include "runtime/input.h"
#include "runtime/run.h"

static const Enum power_state_enum = ENUM("power state", "unknown", "battery", "nobattery", "charging", "charged");

// A recording follows the main thread only.
static void answer(Question question, int *const *facts, size_t count) {
    if (loop_is_on_this_thread()) {
        input_answer_integers(question, facts, count);
    }
}

/// getOS() -> name: string
static const char *system_get_os(void) {
    return "Linux";
}

/// getProcessorCount() -> count: integer
static int system_get_processor_count(void) {
    int count = desktop_processor_count();
    answer(QUESTION_PROCESSORS, (int *[]){&count}, 1);
    return larger_int(count, 1);
}

static void push_if_known(lua_State *L, int number) {
    if (number >= 0) {
        lua_pushinteger(L, number);
    } else {
        lua_pushnil(L);
    }
}

/// getPowerInfo(...)
static int system_get_power_info(lua_State *L) {
    int percent = -1, seconds = -1;
    int state = run_options()->headless ? POWER_NO_BATTERY : (int)desktop_power(&percent, &seconds);
    answer(QUESTION_POWER, (int *[]){&state, &percent, &seconds}, 3);
    lua_pushstring(L, power_state_enum.names[clamp_int(state, POWER_UNKNOWN, POWER_CHARGED)]);
    push_if_known(L, percent);
    push_if_known(L, seconds);
    return 3;
}

// Only the main thread may use the desktop's, so the others have this copy. workers_lock guards it.
static struct {
    char *text;
    bool is_newer; // Than the desktop's.
} clipboard;

static void match_clipboards(void) {
    if (clipboard.is_newer) {
        clipboard_set_text(clipboard.text);
    } else {
        free(clipboard.text);
        clipboard.text = clipboard_text();
    }
    clipboard.is_newer = false;
}

/// setClipboardText(text: string)
static void system_set_clipboard_text(const char *text) {
    HOLD(workers_lock);
    free(clipboard.text);
    clipboard.text = copy_text(text);
    clipboard.is_newer = true;
    workers_ask_main(match_clipboards);
}

// The main thread may be spinning until this one ends, so after a while what was last known has to do.
static char *read_clipboard(void) {
    static const double PATIENCE = 0.5;
    if (loop_is_on_this_thread() && !clipboard.is_newer) {
        return clipboard_text();
    }
    HOLD(workers_lock);
    if (!clipboard.is_newer) {
        workers_ask_main(match_clipboards);
        workers_wait_for_main(PATIENCE);
    }
    return copy_text(clipboard.text ? clipboard.text : "");
}

/// getClipboardText(...)
static int system_get_clipboard_text(lua_State *L) {
    char *own = read_clipboard();
    lua_pushstring(L, loop_is_on_this_thread() ? input_answer(QUESTION_CLIPBOARD, own) : own);
    free(own);
    return 1;
}

// Any other address could start a program of the game's choosing, or open one of the player's files.
/// openURL(url: string) -> opened: boolean
static bool system_open_url(Text url) {
    bool is_pretence = !window_system_has_viewer() || input_is_playing_back();
    bool is_allowed = strlen(url.chars) == url.length && (!sandbox_is_on() || desktop_is_web_address(url.chars));
    return is_allowed && (is_pretence || sandbox_open_url(url.chars));
}

/// vibrate(seconds = 0.5)
static void system_vibrate(double seconds) {
    (void)seconds; // Only telephones do.
}

/// hasBackgroundMusic() -> has: boolean
static bool system_has_background_music(void) {
    return false;
}

LOVE_MODULE("system", .start = NULL)

#include "api/love/system/system_api.bindings.h"
