#include "runtime/hotkeys.h"

#include "platform/keys.h"
#include "platform/window.h"
#include "runtime/inspector.h"
#include "runtime/stats.h"

enum { BOXES_KEY = SCANCODE_F1 + 6, STATS_KEY, PAUSE_KEY, STEP_KEY };

static bool ctrl_needed;
static bool held[SCANCODE_COUNT];

void hotkeys_need_ctrl(bool needed) {
    ctrl_needed = needed;
}

static bool take_tool_key(int code, bool recorded) {
    if (code == BOXES_KEY) {
        inspector_switch(!inspector_is_on());
    } else if (code == STATS_KEY) {
        stats_show(!stats_are_shown());
    } else if ((code == PAUSE_KEY || code == STEP_KEY) && inspector_is_on() && !recorded) {
        (code == PAUSE_KEY ? inspector_toggle_pause : inspector_step)();
    } else {
        return false;
    }
    return true;
}

bool hotkeys_take(const Event *event, bool recorded) {
    if (event->kind != EVENT_KEY) {
        return false;
    }
    held[event->code] = event->down;
    if (!event->down) {
        return false;
    }
    if (event->code == SCANCODE_RETURN && (held[SCANCODE_LEFT_ALT] || held[SCANCODE_RIGHT_ALT]) && !recorded &&
        !ctrl_needed) {
        window_set_fullscreen(!window_is_fullscreen());
        return true;
    }
    bool tools_listen =
        !ctrl_needed || held[SCANCODE_LEFT_CTRL] || held[SCANCODE_RIGHT_CTRL] || inspector_is_on() || stats_are_shown();
    return tools_listen && take_tool_key(event->code, recorded);
}
