#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/love/binding.h"
#include "api/love/math/random.h"
#include "base/embed.h"
#include "runtime/run.h"

EMBED_LUA(math_glue, "api/love/math/math.lua")

typedef struct {
    Object object;
    uint64_t seed;
    Random random;
} RandomGenerator;

const ObjectType random_generator_type = {.name = "RandomGenerator", .parent = &object_type};

// The one behind love.math.random, which all threads share.
static RandomGenerator *_Atomic shared;

static void reseed(RandomGenerator *generator, uint64_t seed) {
    generator->seed = seed;
    generator->random = random_seeded(seed);
}

static RandomGenerator *create_generator(uint64_t seed) {
    RandomGenerator *generator = NEW_OBJECT(RandomGenerator, &random_generator_type);
    reseed(generator, seed);
    return generator;
}

// A number past the range of a seed gives what it gives in LÖVE on x86-64.
static uint64_t check_seed_part(lua_State *L, int index) {
    double number = luaL_checknumber(L, index);
    luaL_argcheck(L, isfinite(number), index, "invalid random seed");
    return number >= 0x1p64 ? 0 : number >= 0 ? (uint64_t)number : (uint64_t)(int64_t)larger(number, -0x1p63);
}

static uint64_t check_seed(lua_State *L, int index) {
    uint64_t low = check_seed_part(L, index);
    return lua_isnoneornil(L, index + 1) ? low : (uint32_t)low | check_seed_part(L, index + 1) << 32;
}

/// newRandomGenerator(...)
static int new_random_generator(lua_State *L) {
    love_push_new(L, create_generator(lua_gettop(L) > 0 ? check_seed(L, 1) : RANDOM_DEFAULT_SEED));
    return 1;
}

/// RandomGenerator:random(low = nil, high = nil) -> number
static inline Outcome generator_random(RandomGenerator *generator, double low, double high, double *number) {
    if (low == LEFT_OUT && high != LEFT_OUT) {
        return fail("bad argument #2 to 'random' (number expected)");
    }
    double unit = random_uniform(&generator->random);
    *number = low == LEFT_OUT ? unit : high == LEFT_OUT ? floor(unit * low) + 1 : floor(unit * (high - low + 1)) + low;
    return OUTCOME_DONE;
}

/// RandomGenerator:_random() -> number
static double generator_random_unit(RandomGenerator *generator) {
    return random_uniform(&generator->random);
}

/// RandomGenerator:randomNormal(deviation = 1, mean = 0) -> number
static double generator_random_normal(RandomGenerator *generator, double deviation, double mean) {
    return random_normal(&generator->random) * deviation + mean;
}

/// RandomGenerator:setSeed(...)
static int generator_set_seed(lua_State *L) {
    RandomGenerator *generator = love_check(L, 1, &random_generator_type);
    reseed(generator, check_seed(L, 2));
    return 0;
}

/// RandomGenerator:getSeed() -> low, high
static void generator_get_seed(RandomGenerator *generator, double *low, double *high) {
    *low = (uint32_t)generator->seed;
    *high = (uint32_t)(generator->seed >> 32);
}

/// RandomGenerator:setState(state: string)
static Outcome generator_set_state(RandomGenerator *generator, const char *state) {
    char *end;
    uint64_t number = strtoull(state, &end, 16);
    if (strncmp(state, "0x", 2) != 0 || *end) {
        return fail("Invalid random state: %s", state);
    }
    generator->random = (Random){.state = number};
    return OUTCOME_DONE;
}

/// RandomGenerator:getState() -> state: string
static const char *generator_get_state(RandomGenerator *generator) {
    static _Thread_local char state[sizeof "0x0123456789abcdef"];
    snprintf(state, sizeof state, "0x%016" PRIx64, generator->random.state);
    return state;
}

/// _getRandomGenerator() -> generator: RandomGenerator
static RandomGenerator *get_random_generator(void) {
    return shared;
}

/// random(low = nil, high = nil) -> number
static Outcome shared_random(double low, double high, double *number) {
    return generator_random(shared, low, high, number);
}

/// randomNormal(deviation = 1, mean = 0) -> number
static double shared_random_normal(double deviation, double mean) {
    return generator_random_normal(shared, deviation, mean);
}

/// setRandomSeed(...)
static int set_random_seed(lua_State *L) {
    reseed(shared, check_seed(L, 1));
    return 0;
}

/// getRandomSeed() -> low, high
static void get_random_seed(double *low, double *high) {
    generator_get_seed(shared, low, high);
}

/// setRandomState(state: string)
static Outcome set_random_state(const char *state) {
    return generator_set_state(shared, state);
}

/// getRandomState() -> state: string
static const char *get_random_state(void) {
    return generator_get_state(shared);
}

static bool math_start(lua_State *L) {
    (void)L;
    // With the frame added, a game that restarts itself does not meet the same numbers again.
    RandomGenerator *none = NULL, *generator = create_generator((uint64_t)run_seed() + (uint64_t)run_frame());
    if (!atomic_compare_exchange_strong(&shared, &none, generator)) {
        object_release(generator);
    }
    return true;
}

static void math_stop(void) {
    object_release(atomic_exchange(&shared, NULL));
}

LOVE_MODULE("math", .start = math_start, .glue = math_glue, .stop = math_stop)

#include "api/love/math/random_api.bindings.h"
