// Effects and filters.
#include "api/love/audio/routing.h"
#include "api/love/binding.h"
#include "base/memory.h"
#include "script/values.h"

static int give_boolean(lua_State *L, bool value) {
    lua_pushboolean(L, value);
    return 1;
}

// Gives nothing for none.
static int give_settings(lua_State *L, int index, const SettingsFamily *family, Settings settings) {
    if (settings.effect.kind) {
        settings_push(L, index, family, &settings);
    }
    return settings.effect.kind != NULL;
}

static Settings opt_filter(lua_State *L, int index) {
    return lua_isnoneornil(L, index) ? (Settings){0} : settings_check(L, index, &FILTER_SETTINGS);
}

/// isEffectsSupported() -> supported: boolean with true
/// getMaxSceneEffects() -> count: integer with MOST_EFFECTS
/// getMaxSourceEffects() -> count: integer with MOST_SENDS
static int get_fact(int fact) {
    return fact;
}

/// setEffect(...)
static int set_effect(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    Settings settings = lua_toboolean(L, 2) ? settings_check(L, 2, &EFFECT_SETTINGS) : (Settings){0};
    return give_boolean(L, named_effect_set(name, &settings));
}

/// getEffect(...)
static int get_effect(lua_State *L) {
    return give_settings(L, 2, &EFFECT_SETTINGS, named_effect_get(luaL_checkstring(L, 1)));
}

/// getActiveEffects(...)
static int get_active_effects(lua_State *L) {
    return values_push_new_names(L, named_effects_list());
}

/// Source:setFilter(...)
static int set_filter(lua_State *L) {
    Source *source = love_check(L, 1, &source_type);
    Settings filter = opt_filter(L, 2);
    routing_set_filter(source, &filter);
    return give_boolean(L, true);
}

/// Source:getFilter(...)
static int get_filter(lua_State *L) {
    return give_settings(L, 2, &FILTER_SETTINGS, routing_filter(love_check(L, 1, &source_type)));
}

/// Source:setEffect(...)
static int set_send(lua_State *L) {
    Source *source = love_check(L, 1, &source_type);
    const char *name = luaL_checkstring(L, 2);
    if (!love_opt_boolean(L, 3, true)) {
        return give_boolean(L, routing_remove_send(source, name));
    }
    Settings filter = lua_isboolean(L, 3) ? (Settings){0} : opt_filter(L, 3);
    return give_boolean(L, routing_add_send(source, name, &filter));
}

/// Source:getEffect(...)
static int get_send(lua_State *L) {
    const Source *source = love_check(L, 1, &source_type);
    Settings filter = {0};
    give_boolean(L, routing_find_send(source, luaL_checkstring(L, 2), &filter));
    return 1 + give_settings(L, 3, &FILTER_SETTINGS, filter);
}

/// Source:getActiveEffects(...)
static int get_active_sends(lua_State *L) {
    return values_push_new_names(L, routing_effect_names(love_check(L, 1, &source_type)));
}

#include "api/love/audio/effect_api.bindings.h"
