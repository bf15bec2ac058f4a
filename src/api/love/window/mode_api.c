// setMode and its kin, which take and give the window's settings as a table.
#include <stddef.h>

#include "api/love/binding.h"
#include "api/love/frame.h"
#include "api/love/window/displays.h"
#include "api/love/window/mode.h"
#include "base/memory.h"
#include "script/values.h"

static const Enum fullscreen_type_enum = ENUM("fullscreen type", "exclusive", "desktop");

typedef enum { SETTING_BOOLEAN, SETTING_INTEGER, SETTING_ORDINAL, SETTING_SPECIAL } SettingKind;

typedef struct {
    const char *name;
    SettingKind kind;
    size_t offset;
} Setting;

#define AT(field) offsetof(WindowSettings, field)

static const Setting SETTINGS[] = {
    {"fullscreen", SETTING_BOOLEAN, AT(fullscreen)},
    {"vsync", SETTING_INTEGER, AT(vsync)},
    {"msaa", SETTING_INTEGER, AT(samples)},
    {"stencil", SETTING_BOOLEAN, AT(stencil)},
    {"depth", SETTING_INTEGER, AT(depth)},
    {"resizable", SETTING_BOOLEAN, AT(shape.resizable)},
    {"minwidth", SETTING_INTEGER, AT(shape.least.width)},
    {"minheight", SETTING_INTEGER, AT(shape.least.height)},
    {"borderless", SETTING_BOOLEAN, AT(shape.borderless)},
    {"centered", SETTING_BOOLEAN, AT(shape.centered)},
    {"display", SETTING_ORDINAL, AT(shape.place.display)},
    {"highdpi", SETTING_BOOLEAN, AT(high_density)},
    {"usedpiscale", SETTING_BOOLEAN, AT(uses_dpi_scale)},
    {"x", SETTING_INTEGER, AT(shape.place.x)},
    {"y", SETTING_INTEGER, AT(shape.place.y)},
    {"fullscreentype", SETTING_SPECIAL, 0},
    {"refreshrate", SETTING_SPECIAL, 0},
};

static void check_names(lua_State *L, int table) {
    luaL_checktype(L, table, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING) {
            love_type_error(L, -2, "string");
        }
        size_t i = 0;
        while (i < COUNT_OF(SETTINGS) && strcmp(SETTINGS[i].name, lua_tostring(L, -2)) != 0) {
            i++;
        }
        if (i == COUNT_OF(SETTINGS)) {
            luaL_error(L, "Invalid window setting: %s", lua_tostring(L, -2));
        }
    }
}

// From the top of the stack, where it is not nil.
static void read_setting(lua_State *L, const Setting *setting, WindowSettings *settings) {
    void *field = (char *)settings + setting->offset;
    if (setting->kind == SETTING_BOOLEAN) {
        *(bool *)field = lua_toboolean(L, -1);
    } else if (setting->kind != SETTING_SPECIAL && lua_isnumber(L, -1)) {
        *(int *)field = api_integer(lua_tonumber(L, -1)) - (setting->kind == SETTING_ORDINAL);
        settings->shape.placed |= field == &settings->shape.place.x || field == &settings->shape.place.y;
    } else if (field == &settings->vsync && lua_isboolean(L, -1)) {
        settings->vsync = lua_toboolean(L, -1);
    } else if (strcmp(setting->name, "fullscreentype") == 0) {
        settings->fullscreen_type = love_check_enum(L, -1, &fullscreen_type_enum);
    }
}

static int apply_settings(lua_State *L, int table, WindowSettings settings) {
    if (!lua_isnoneornil(L, table)) {
        check_names(L, table);
        for (const Setting *setting = SETTINGS; setting < SETTINGS + COUNT_OF(SETTINGS); setting++) {
            lua_getfield(L, table, setting->name);
            if (!lua_isnil(L, -1)) {
                read_setting(L, setting, &settings);
            }
            lua_pop(L, 1);
        }
    }
    if (!mode_check_no_canvas("love.window.setMode")) {
        return love_raise(L);
    }
    bool done = mode_set(settings);
    if (!done) {
        warn("%s", failure());
    }
    lua_pushboolean(L, done);
    return 1;
}

static Size check_size(lua_State *L) {
    int width = love_check_integer(L, 1);
    return (Size){width, love_check_integer(L, 2)};
}

static WindowSettings current_settings(void) {
    return mode.pixels.width > 0 ? mode.settings : DEFAULT_WINDOW_SETTINGS;
}

/// setMode(...)
static int window_set_mode(lua_State *L) {
    WindowSettings settings = DEFAULT_WINDOW_SETTINGS;
    settings.shape.size = check_size(L);
    return apply_settings(L, 3, settings);
}

/// updateMode(...)
static int window_update_mode(lua_State *L) {
    if (lua_gettop(L) == 0) {
        return luaL_error(L, "Expected at least one argument");
    }
    WindowSettings settings = current_settings();
    bool has_size = lua_isnumber(L, 1);
    settings.shape.size = has_size ? check_size(L) : settings.shape.size;
    settings.shape.placed = false;
    return apply_settings(L, has_size ? 3 : 1, settings);
}

/// getMode(...)
static int window_get_mode(lua_State *L) {
    WindowSettings settings = current_settings();
    bool has_table = lua_istable(L, 1);
    lua_pushinteger(L, settings.shape.size.width);
    lua_pushinteger(L, settings.shape.size.height);
    if (has_table) {
        lua_pushvalue(L, 1);
    } else {
        lua_createtable(L, 0, COUNT_OF(SETTINGS));
    }
    for (const Setting *setting = SETTINGS; setting->kind != SETTING_SPECIAL; setting++) {
        const void *field = (char *)&settings + setting->offset;
        if (setting->kind == SETTING_BOOLEAN) {
            lua_pushboolean(L, *(const bool *)field);
        } else {
            lua_pushinteger(L, *(const int *)field + (setting->kind == SETTING_ORDINAL));
        }
        lua_setfield(L, -2, setting->name);
    }
    values_set_string(L, "fullscreentype", fullscreen_type_enum.names[settings.fullscreen_type]);
    values_set_number(L, "refreshrate", displays_at(settings.shape.place.display)->hertz);
    return 3;
}

/// setFullscreen(...)
static int window_set_full_screen(lua_State *L) {
    bool fullscreen = love_check_boolean(L, 1);
    FullscreenType type = love_opt_enum(L, 2, &fullscreen_type_enum, current_settings().fullscreen_type);
    if (!mode_check_no_canvas("love.window.setFullscreen")) {
        return love_raise(L);
    }
    lua_pushboolean(L, mode_set_fullscreen(fullscreen, type));
    return 1;
}

/// getFullscreen() -> fullscreen: boolean, type: FullscreenType
static void window_get_full_screen(bool *fullscreen, FullscreenType *type) {
    *fullscreen = current_settings().fullscreen;
    *type = current_settings().fullscreen_type;
}

/// isOpen() -> open: boolean
static bool window_is_open(void) {
    return frame_surface.open;
}

/// close()
static Outcome window_close(void) {
    if (!mode_check_no_canvas("love.window.close")) {
        return OUTCOME_FAILED;
    }
    mode_close();
    return OUTCOME_DONE;
}

#include "api/love/window/mode_api.bindings.h"
