// What a Singe game can know of, and ask of, the program that runs it.
#pragma once

#include <stdbool.h>

extern struct System {
    const char *script_path;
    bool paused; // Only a flag for the game's own use.
} singe_system;

void system_start(const char *script_path);
// Saves what the player sees under the next free name in the save folder.
bool system_take_screenshot(void);
