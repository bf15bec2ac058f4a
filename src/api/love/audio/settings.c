#include "api/love/audio/settings.h"

#include "api/love/binding.h"

enum { LOWPASS, HIGHPASS, BANDPASS };

static const EffectKind FILTER_KINDS[] = {
    [LOWPASS].parameters = {{.name = "highgain", .usual = 1}},
    [HIGHPASS].parameters = {{.name = "lowgain", .usual = 1}},
    [BANDPASS].parameters = {{.name = "lowgain", .usual = 1}, {.name = "highgain", .usual = 1}},
};

const SettingsFamily FILTER_SETTINGS = {"Filter", ENUM("filter type", "lowpass", "highpass", "bandpass"), FILTER_KINDS};

const SettingsFamily EFFECT_SETTINGS = {
    "Effect",
    ENUM("effect type", "reverb", "chorus", "distortion", "echo", "flanger", "ringmodulator", "compressor",
         "equalizer"),
    EFFECT_KINDS,
};

static const Enum waveform_enum = ENUM("waveform type", "sine", "triangle", "sawtooth", "square");

// -1 if it has none of that name.
static int find_parameter(const EffectKind *kind, const char *name) {
    for (int i = 0; kind->parameters[i].name; i++) {
        if (strcmp(kind->parameters[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static bool is_waveform(ParameterType type) {
    return type == PARAMETER_SWEEP || type == PARAMETER_CARRIER;
}

// Reads the value on top of the stack, whose key is below it.
static float check_value(lua_State *L, ParameterType type, const char *owner) {
    int wanted = type == PARAMETER_SWITCH ? LUA_TBOOLEAN : is_waveform(type) ? LUA_TSTRING : LUA_TNUMBER;
    if (!(wanted == LUA_TBOOLEAN  ? lua_isboolean(L, -1)
          : wanted == LUA_TSTRING ? lua_isstring(L, -1)
                                  : lua_isnumber(L, -1))) {
        luaL_error(L, "Bad parameter type for %s %s: %s expected, got %s", owner, lua_tostring(L, -2),
                   lua_typename(L, wanted), luaL_typename(L, -1));
    }
    if (!is_waveform(type)) {
        return (float)(type == PARAMETER_SWITCH ? lua_toboolean(L, -1) : lua_tonumber(L, -1));
    }
    int waveform = love_to_enum(L, -1, &waveform_enum);
    if (waveform < 0) {
        luaL_error(L, "Invalid %s: %s", waveform_enum.what, lua_tostring(L, -1));
    }
    return (float)waveform;
}

static int check_type(lua_State *L, int index, const SettingsFamily *family) {
    luaL_checktype(L, index, LUA_TTABLE);
    lua_pushliteral(L, "type");
    lua_rawget(L, index);
    if (lua_isnil(L, -1)) {
        luaL_error(L, "%s type not specificed.", family->noun); // LÖVE's spelling.
    }
    int type = love_check_enum(L, -1, &family->types);
    lua_pop(L, 1);
    return type;
}

Settings settings_check(lua_State *L, int index, const SettingsFamily *family) {
    int type = check_type(L, index, family);
    const char *owner = family->types.names[type];
    const EffectKind *kind = &family->kinds[type];
    Settings settings = {.effect = {.kind = kind, .volume = 1}};
    for (int i = 0; kind->parameters[i].name; i++) {
        settings.effect.values[i] = kind->parameters[i].usual;
    }
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        const char *name = luaL_checkstring(L, -2);
        int found = find_parameter(kind, name);
        if (found >= 0) {
            settings.effect.values[found] = check_value(L, kind->parameters[found].type, owner);
            settings.given |= 1U << found;
        } else if (strcmp(name, "volume") == 0) {
            settings.effect.volume = check_value(L, PARAMETER_NUMBER, owner);
            settings.has_volume = true;
        } else if (strcmp(name, "type") != 0) {
            luaL_error(L, "Invalid '%s' Effect parameter: %s", owner, name);
        }
    }
    return settings;
}

static void put_value(lua_State *L, const char *name, ParameterType type, float value) {
    lua_pushstring(L, name);
    if (is_waveform(type)) {
        lua_pushstring(L, waveform_enum.names[(int)value]);
    } else if (type == PARAMETER_SWITCH) {
        lua_pushboolean(L, value != 0);
    } else {
        lua_pushnumber(L, value);
    }
    lua_rawset(L, -3);
}

void settings_push(lua_State *L, int index, const SettingsFamily *family, const Settings *settings) {
    const EffectKind *kind = settings->effect.kind;
    if (lua_istable(L, index)) {
        lua_pushvalue(L, index);
    } else {
        lua_newtable(L);
    }
    lua_pushliteral(L, "type");
    lua_pushstring(L, family->types.names[kind - family->kinds]);
    lua_rawset(L, -3);
    if (settings->has_volume) {
        put_value(L, "volume", PARAMETER_NUMBER, settings->effect.volume);
    }
    for (int i = 0; kind->parameters[i].name; i++) {
        if (settings->given >> i & 1) {
            put_value(L, kind->parameters[i].name, kind->parameters[i].type, settings->effect.values[i]);
        }
    }
}

static float gain_named(const Effect *filter, const char *name) {
    int found = find_parameter(filter->kind, name);
    return found < 0 ? 1 : filter->values[found];
}

SoundFilter settings_filter(const Settings *settings) {
    const Effect *filter = &settings->effect;
    return filter->kind ? (SoundFilter){filter->volume, gain_named(filter, "lowgain"), gain_named(filter, "highgain")}
                        : NO_FILTER;
}
