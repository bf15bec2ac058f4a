// A ParticleSystem's life, and how its particles look. emitter_api.c has how they are born and move.
#include "api/love/binding.h"
#include "api/love/graphics/particles.h"
#include "base/memory.h"

static const Enum insert_mode_enum = ENUM("insert mode", "top", "bottom", "random");

static void release_quads(ParticleSystem *system) {
    for (int i = 0; i < system->quad_count; i++) {
        object_release(system->quads[i]);
    }
    free(system->quads);
}

static void finish_particle_system(void *object) {
    ParticleSystem *system = object;
    release_quads(system);
    object_release(system->texture);
    free(system->blocks);
    free(system->links);
}

const ObjectType particle_system_type = {
    .name = "ParticleSystem", .parent = &drawable_type, .finish = finish_particle_system};

static void centre_offset(ParticleSystem *system) {
    const Quad *first = system->quad_count > 0 ? system->quads[0] : &system->texture->whole;
    if (!system->emitter.has_own_offset) {
        system->emitter.offset = (Vector){first->width / 2, first->height / 2};
    }
}

static void set_quads(ParticleSystem *system, Quad *const *quads, int count) {
    Quad **kept = allocate(count * sizeof *kept);
    for (int i = 0; i < count; i++) {
        kept[i] = object_retain(quads[i]);
    }
    release_quads(system);
    system->quads = kept;
    system->quad_count = count;
    centre_offset(system);
}

static ParticleSystem *create_system(const Emitter *emitter, LoveTexture *texture, Quad *const *quads, int quad_count) {
    ParticleSystem *system = NEW_OBJECT(ParticleSystem, &particle_system_type);
    system->drawable.draw = particles_draw;
    system->emitter = *emitter;
    system->texture = object_retain(texture);
    set_quads(system, quads, quad_count);
    particles_reset(system);
    return system;
}

static bool check_capacity(double capacity, const char *complaint) {
    return capacity > MOST_PARTICLES ? fail("Too many particles: the limit is %d.", MOST_PARTICLES)
                                     : capacity >= 1 || fail("%s", complaint);
}

static bool check_texture(const LoveTexture *texture) {
    return texture->setup.kind == TEXTURE_2D || fail("Only 2D textures can be used with ParticleSystems.");
}

/// newParticleSystem(texture: Texture, capacity = 1000) -> system: ParticleSystem
static ParticleSystem *new_particle_system(LoveTexture *texture, double capacity) {
    if (!graphics_need_window() || !check_capacity(capacity, "Invalid ParticleSystem size") ||
        !check_texture(texture)) {
        return NULL;
    }
    Emitter emitter = {
        .capacity = (int)capacity,
        .is_active = true,
        .duration = -1,
        .sizes = {1},
        .size_count = 1,
        .colors = {{{1, 1, 1, 1}}},
        .color_count = 1,
    };
    return create_system(&emitter, texture, NULL, 0);
}

/// ParticleSystem:clone() -> copy: ParticleSystem
static ParticleSystem *system_clone(ParticleSystem *system) {
    return create_system(&system->emitter, system->texture, system->quads, system->quad_count);
}

/// ParticleSystem:update(seconds)
static void system_update(ParticleSystem *system, float seconds) {
    particles_update(system, seconds);
}

/// ParticleSystem:emit(count: integer)
static void system_emit(ParticleSystem *system, int count) {
    particles_emit(system, count);
}

/// ParticleSystem:getCount() -> count: integer
static int system_get_count(ParticleSystem *system) {
    return system->count;
}

/// ParticleSystem:start()
static void system_start(ParticleSystem *system) {
    system->emitter.is_active = true;
}

/// ParticleSystem:pause()
static void system_pause(ParticleSystem *system) {
    system->emitter.is_active = false;
}

/// ParticleSystem:stop()
static void system_stop(ParticleSystem *system) {
    particles_stop(system);
}

/// ParticleSystem:reset()
static void system_reset(ParticleSystem *system) {
    particles_reset(system);
}

/// ParticleSystem:isActive() -> active: boolean
static bool system_is_active(ParticleSystem *system) {
    return system->emitter.is_active;
}

/// ParticleSystem:isPaused() -> paused: boolean
static bool system_is_paused(ParticleSystem *system) {
    return !system->emitter.is_active && system->time_left < system->emitter.duration;
}

/// ParticleSystem:isStopped() -> stopped: boolean
static bool system_is_stopped(ParticleSystem *system) {
    return !system->emitter.is_active && system->time_left >= system->emitter.duration;
}

/// ParticleSystem:setBufferSize(capacity)
static Outcome system_set_buffer_size(ParticleSystem *system, double capacity) {
    if (!check_capacity(capacity, "Invalid buffer size")) {
        return OUTCOME_FAILED;
    }
    system->emitter.capacity = (int)capacity;
    particles_reset(system);
    return OUTCOME_DONE;
}

/// ParticleSystem:getBufferSize() -> capacity: integer
static int system_get_buffer_size(ParticleSystem *system) {
    return system->emitter.capacity;
}

/// ParticleSystem:setInsertMode(mode: InsertMode)
static void system_set_insert_mode(ParticleSystem *system, InsertMode mode) {
    system->emitter.insert_mode = mode;
}

/// ParticleSystem:getInsertMode() -> mode: InsertMode
static InsertMode system_get_insert_mode(ParticleSystem *system) {
    return system->emitter.insert_mode;
}

/// ParticleSystem:setTexture(texture: Texture)
static Outcome system_set_texture(ParticleSystem *system, LoveTexture *texture) {
    if (!check_texture(texture)) {
        return OUTCOME_FAILED;
    }
    OBJECT_ASSIGN(system->texture, texture);
    centre_offset(system);
    return OUTCOME_DONE;
}

/// ParticleSystem:getTexture() -> texture: Texture
static LoveTexture *system_get_texture(ParticleSystem *system) {
    return system->texture;
}

/// ParticleSystem:setQuads(...)
static int system_set_quads(lua_State *L) {
    enum { MOST_QUADS = 1 << 16 };
    love_check(L, 1, &particle_system_type);
    bool in_table = lua_istable(L, 2);
    size_t count = in_table ? lua_objlen(L, 2) : (size_t)lua_gettop(L) - 1;
    if (count > MOST_QUADS) {
        return luaL_error(L, "Too many quads: the limit is %d.", MOST_QUADS);
    }
    Quad **quads = lua_newuserdata(L, count * sizeof *quads);
    for (int i = 0; i < (int)count; i++) {
        if (in_table) {
            lua_rawgeti(L, 2, i + 1);
        }
        quads[i] = love_check(L, in_table ? lua_gettop(L) : i + 2, &quad_type);
        lua_pop(L, in_table);
    }
    // Making the list may have run a finaliser, which may have released the system.
    set_quads(love_check(L, 1, &particle_system_type), quads, (int)count);
    return 0;
}

/// ParticleSystem:getQuads() -> quads: table
static void system_get_quads(lua_State *L, ParticleSystem *system) {
    lua_createtable(L, system->quad_count, 0);
    for (int i = 0; i < system->quad_count; i++) {
        love_push(L, system->quads[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

/// ParticleSystem:setOffset(x, y)
static void system_set_offset(ParticleSystem *system, float x, float y) {
    system->emitter.offset = (Vector){x, y};
    system->emitter.has_own_offset = true;
}

/// ParticleSystem:getOffset() -> x, y
static void system_get_offset(ParticleSystem *system, float *x, float *y) {
    *x = system->emitter.offset.x;
    *y = system->emitter.offset.y;
}

/// ParticleSystem:setSizes(sizes: numbers)
static Outcome system_set_sizes(ParticleSystem *system, Numbers sizes) {
    if (sizes.count == 0) {
        return fail("bad argument #1 to 'setSizes' (number expected, got no value)");
    }
    if (sizes.count > MOST_STAGES) {
        return fail("At most eight (8) sizes may be used.");
    }
    system->emitter.size_count = (int)sizes.count;
    for (size_t i = 0; i < sizes.count; i++) {
        system->emitter.sizes[i] = sizes.values[i];
    }
    return OUTCOME_DONE;
}

/// ParticleSystem:getSizes(...)
static int system_get_sizes(lua_State *L) {
    const Emitter *emitter = &((ParticleSystem *)love_check(L, 1, &particle_system_type))->emitter;
    for (int i = 0; i < emitter->size_count; i++) {
        lua_pushnumber(L, emitter->sizes[i]);
    }
    return emitter->size_count;
}

/// ParticleSystem:setSizeVariation(variation)
static Outcome system_set_size_variation(ParticleSystem *system, float variation) {
    if (variation < 0 || variation > 1) {
        return fail("Size variation has to be between 0 and 1, inclusive.");
    }
    system->emitter.size_variation = variation;
    return OUTCOME_DONE;
}

/// ParticleSystem:getSizeVariation() -> variation
static float system_get_size_variation(ParticleSystem *system) {
    return system->emitter.size_variation;
}

// Alpha may be left out.
static Rgba color_of_channels(const double *channels, size_t count) {
    Rgba color;
    for (size_t i = RED; i <= ALPHA; i++) {
        color.channel[i] = i < count ? clamp(channels[i], 0, 1) : 1;
    }
    return color;
}

/// ParticleSystem:setColors(...)
static int system_set_colors(lua_State *L) {
    Emitter *emitter = &((ParticleSystem *)love_check(L, 1, &particle_system_type))->emitter;
    bool in_tables = lua_istable(L, 2);
    int given = lua_gettop(L) - 1, count = in_tables ? given : (given + 3) / 4;
    if (!in_tables && given != 3 && (given % 4 != 0 || given == 0)) {
        return luaL_error(L, "Expected red, green, blue, and alpha. Only got %d of 4 components.", given % 4);
    }
    if (count > MOST_STAGES) {
        return luaL_error(L, "At most eight (8) colors may be used.");
    }
    Rgba colors[MOST_STAGES];
    Numbers flat = in_tables ? (Numbers){0} : love_check_numbers(L, 2);
    for (int i = 0; i < count; i++) {
        if (in_tables) {
            luaL_checktype(L, i + 2, LUA_TTABLE);
        }
        Numbers channels =
            in_tables ? love_check_numbers(L, i + 2) : (Numbers){flat.values + 4 * i, flat.count - 4 * i};
        luaL_argcheck(L, channels.count >= 3, i + 2, "expected 4 color components");
        colors[i] = color_of_channels(channels.values, channels.count);
    }
    memcpy(emitter->colors, colors, count * sizeof *colors);
    emitter->color_count = count;
    return 0;
}

/// ParticleSystem:getColors(...)
static int system_get_colors(lua_State *L) {
    Emitter emitter = ((ParticleSystem *)love_check(L, 1, &particle_system_type))->emitter;
    for (int stage = 0; stage < emitter.color_count; stage++) {
        lua_createtable(L, 4, 0);
        for (int i = RED; i <= ALPHA; i++) {
            lua_pushnumber(L, emitter.colors[stage].channel[i]);
            lua_rawseti(L, -2, i + 1);
        }
    }
    return emitter.color_count;
}

#include "api/love/graphics/particles_api.bindings.h"
