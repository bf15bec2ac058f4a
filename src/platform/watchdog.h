// Notices that the player is trying to close a window whose game has stopped looking at its events, and then does as
// Ctrl-C does. It is needed only on X11: a Wayland compositor offers to end such a program itself.
#pragma once

struct SDL_Window;

void watchdog_start(struct SDL_Window *window);
void watchdog_stop(void);
// Call whenever the events are looked at.
void watchdog_feed(void);
