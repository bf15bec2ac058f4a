// Matsumoto and Nishimura's MT19937, so that a seed gives the numbers that it gives in Hypseus.
#include "api/singe/classic/twister.h"

#include <lauxlib.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/numbers.h"

enum { WORDS = 624, MIDDLE = 397, USUAL_SEED = 2009 };

static const char TYPE[] = "random handle";

typedef struct {
    uint32_t words[WORDS];
    int next;
} Twister;

static void seed_from(lua_State *L, int index, Twister *twister) {
    double seed = lua_isnoneornil(L, index) ? USUAL_SEED : lua_tonumber(L, index);
    twister->words[0] = (uint32_t)(int64_t)clamp(seed, -0x1p62, 0x1p62);
    for (uint32_t i = 1; i < WORDS; i++) {
        twister->words[i] = 1812433253U * (twister->words[i - 1] ^ twister->words[i - 1] >> 30) + i;
    }
    twister->next = 0;
}

static uint32_t next_word(Twister *twister) {
    int here = twister->next;
    twister->next = (here + 1) % WORDS;
    uint32_t joined = (twister->words[here] & 0x80000000U) | (twister->words[twister->next] & 0x7FFFFFFFU);
    uint32_t word = twister->words[(here + MIDDLE) % WORDS] ^ joined >> 1 ^ (joined & 1) * 0x9908B0DFU;
    twister->words[here] = word;
    word ^= word >> 11;
    word ^= word << 7 & 0x9D2C5680U;
    word ^= word << 15 & 0xEFC60000U;
    return word ^ word >> 18;
}

static int push(lua_State *L, const Twister *twister) {
    *(Twister *)lua_newuserdata(L, sizeof(Twister)) = *twister;
    luaL_setmetatable(L, TYPE);
    return 1;
}

static int create(lua_State *L) {
    Twister twister;
    seed_from(L, 1, &twister);
    return push(L, &twister);
}

static int copy(lua_State *L) {
    return push(L, luaL_checkudata(L, 1, TYPE));
}

static int reseed(lua_State *L) {
    seed_from(L, 2, luaL_checkudata(L, 1, TYPE));
    lua_settop(L, 1);
    return 1;
}

// value([[low,] high]): a fraction, or a whole number between bounds that may come in either order.
static int value(lua_State *L) {
    Twister *twister = luaL_checkudata(L, 1, TYPE);
    double upper = next_word(twister) >> 5, fraction = (upper * 0x1p26 + (next_word(twister) >> 6)) * 0x1p-53;
    double first = lua_tonumber(L, 2), second = lua_gettop(L) > 2 ? lua_tonumber(L, 3) : 1;
    double low = ceil(smaller(first, second)), high = floor(larger(first, second));
    bool is_bounded = lua_gettop(L) > 1;
    lua_pushnumber(L, is_bounded ? low + floor(fraction * (high - low + 1)) : fraction);
    return !is_bounded || low <= high;
}

void twister_install(lua_State *L) {
    static const luaL_Reg functions[] = {{"new", create},  {"clone", copy},   {"seed", reseed},
                                         {"value", value}, {"__call", value}, {0}};
    luaL_newmetatable(L, TYPE);
    luaL_setfuncs(L, functions, 0);
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, "__index");
    lua_setglobal(L, "random");
}
