#include "api/love/deprecation.h"

#include <ctype.h>
#include <stdio.h>

#include "api/love/binding.h"
#include "base/memory.h"

static const struct {
    const char *owner, *name, *fate;
} DEPRECATED[] = {
    {"audio", "getSourceCount", "renamed to love.audio.getActiveSourceCount"},
    {"filesystem", "exists", "replaced by love.filesystem.getInfo"},
    {"filesystem", "getLastModified", "replaced by love.filesystem.getInfo"},
    {"filesystem", "getSize", "replaced by love.filesystem.getInfo"},
    {"filesystem", "isDirectory", "replaced by love.filesystem.getInfo"},
    {"filesystem", "isFile", "replaced by love.filesystem.getInfo"},
    {"filesystem", "isSymlink", "replaced by love.filesystem.getInfo"},
    {"math", "compress", "replaced by love.data.compress"},
    {"math", "decompress", "replaced by love.data.decompress"},
    {"Body", "getContactList", "renamed to Body:getContacts"},
    {"Body", "getFixtureList", "renamed to Body:getFixtures"},
    {"Body", "getJointList", "renamed to Body:getJoints"},
    {"Decoder", "getChannels", "renamed to Decoder:getChannelCount"},
    {"ParticleSystem", "getAreaSpread", "replaced by ParticleSystem:getEmissionArea"},
    {"ParticleSystem", "setAreaSpread", "replaced by ParticleSystem:setEmissionArea"},
    {"PrismaticJoint", "hasLimitsEnabled", "renamed to PrismaticJoint:areLimitsEnabled"},
    {"RevoluteJoint", "hasLimitsEnabled", "renamed to RevoluteJoint:areLimitsEnabled"},
    {"SoundData", "getChannels", "renamed to SoundData:getChannelCount"},
    {"Source", "getChannels", "renamed to Source:getChannelCount"},
    {"World", "getBodyList", "renamed to World:getBodies"},
    {"World", "getContactList", "renamed to World:getContacts"},
    {"World", "getJointList", "renamed to World:getJoints"},
};

static atomic_bool is_silent, has_been_used[COUNT_OF(DEPRECATED)];

// Its first upvalue is the original's, so it can run the original in its own place.
static int warn_and_call(lua_State *L) {
    lua_Integer which = lua_tointeger(L, lua_upvalueindex(3));
    if (!atomic_exchange(&has_been_used[which], true) && !is_silent) {
        luaL_where(L, 1);
        printf(isupper(DEPRECATED[which].owner[0]) ? "LOVE - Warning: %sUsing deprecated method %s:%s (%s)\n"
                                                   : "LOVE - Warning: %sUsing deprecated function love.%s.%s (%s)\n",
               lua_tostring(L, -1), DEPRECATED[which].owner, DEPRECATED[which].name, DEPRECATED[which].fate);
        lua_pop(L, 1);
    }
    return lua_tocfunction(L, lua_upvalueindex(2))(L);
}

void deprecation_wrap(lua_State *L, const char *owner, const char *name) {
    for (size_t i = 0; i < COUNT_OF(DEPRECATED); i++) {
        if (strcmp(DEPRECATED[i].name, name) == 0 && strcmp(DEPRECATED[i].owner, owner) == 0) {
            lua_getupvalue(L, -1, 1);
            lua_insert(L, -2);
            lua_pushinteger(L, (lua_Integer)i);
            lua_pushcclosure(L, warn_and_call, 3);
        }
    }
}

static int set_output(lua_State *L) {
    is_silent = !love_check_boolean(L, 1);
    return 0;
}

static int has_output(lua_State *L) {
    lua_pushboolean(L, !is_silent);
    return 1;
}

void deprecation_add_switch(lua_State *L) {
    luaL_setfuncs(
        L, (const luaL_Reg[]){{"setDeprecationOutput", set_output}, {"hasDeprecationOutput", has_output}, {0}}, 0);
}

void deprecation_reset(void) {
    is_silent = false;
    for (size_t i = 0; i < COUNT_OF(has_been_used); i++) {
        has_been_used[i] = false;
    }
}
