// The keys that work the window and the tools. The game never hears of one that did something.
#pragma once

#include "platform/events.h"

// For games that may have their own use for function keys: then the tools' keys need Ctrl, unless a tool is showing,
// and Alt+Enter is the game's.
void hotkeys_need_ctrl(bool needed);
// A recorded key may switch a tool on or off, but does not pause the game or touch the window.
bool hotkeys_take(const Event *event, bool recorded);
