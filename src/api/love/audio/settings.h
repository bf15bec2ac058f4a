// The tables in which scripts describe an effect or a filter, and get the description back.
#pragma once

#include <lua.h>

#include "api/love/enum.h"
#include "audio/room.h"

// A zeroed one is none.
typedef struct {
    Effect effect;  // what the script left out has its usual value
    unsigned given; // a bit for each parameter that it did not leave out
    bool has_volume;
} Settings;

typedef struct {
    const char *noun;
    Enum types;
    const EffectKind *kinds; // one for each type
} SettingsFamily;

extern const SettingsFamily EFFECT_SETTINGS, FILTER_SETTINGS;

// Raises LÖVE's errors.
Settings settings_check(lua_State *L, int index, const SettingsFamily *family);
// Fills the table at `index`, or a new one if that is not a table, and pushes it.
void settings_push(lua_State *L, int index, const SettingsFamily *family, const Settings *settings);

SoundFilter settings_filter(const Settings *settings);
