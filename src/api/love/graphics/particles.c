#include "api/love/graphics/particles.h"

#include "api/love/math/random.h"
#include "base/memory.h"
#include "base/numbers.h"

_Static_assert(offsetof(ParticleBlock, frame) + sizeof(Lanes) == sizeof(((ParticleBlock *)0)->fields),
               "Count the fields");

// As in LÖVE, all systems share one generator that always starts alike. Particles match LÖVE's only as long as a birth
// takes its numbers in the same order.
static Random shared_random;

static inline float random_between(double least, double most) {
    return random_uniform(&shared_random) * (most - least) + least;
}

static inline float random_in(Span span) {
    return random_between(span.least, span.most);
}

static inline float random_around(float middle, float width, float variation) {
    float reach = width / 2 * variation, t = random_between(0, 1);
    return (middle - reach) * (1 - t) + (middle + reach) * t;
}

// The border is laid out along a line: top, left, right, bottom.
static Vector random_on_rectangle(Vector reach) {
    float along = random_between((reach.x + reach.y) * -2, (reach.x + reach.y) * 2), height = reach.y * 2;
    return along < -height  ? (Vector){along + height + reach.x, -reach.y}
           : along < 0      ? (Vector){-reach.x, along + reach.y}
           : along < height ? (Vector){reach.x, along - reach.y}
                            : (Vector){along - height - reach.x, reach.y};
}

static Vector random_in_area(Distribution distribution, Vector reach) {
    switch (distribution) {
    case AREA_UNIFORM: {
        float x = random_between(-reach.x, reach.x);
        return (Vector){x, random_between(-reach.y, reach.y)};
    }
    case AREA_NORMAL: {
        float x = random_normal(&shared_random) * reach.x;
        return (Vector){x, random_normal(&shared_random) * reach.y};
    }
    case AREA_ELLIPSE: {
        double x = random_between(-1, 1), y = random_between(-1, 1);
        return (Vector){reach.x * (x * sqrt(1 - y * y / 2)), reach.y * (y * sqrt(1 - x * x / 2))};
    }
    case AREA_BORDER_ELLIPSE: {
        float angle = random_between(0, 2 * M_PI);
        return (Vector){cosf(angle) * reach.x, sinf(angle) * reach.y};
    }
    case AREA_BORDER_RECTANGLE:
        return random_on_rectangle(reach);
    case AREA_NONE:
        break;
    }
    return (Vector){0, 0};
}

static void initialise(ParticleBlock *block, int lane, const Emitter *emitter, Vector origin) {
    Span lifetime = emitter->spans[SPAN_LIFETIME];
    block->life[lane] = block->lifetime[lane] = lifetime.least == lifetime.most ? lifetime.least : random_in(lifetime);
    float direction =
        random_between(emitter->direction - emitter->spread / 2, emitter->direction + emitter->spread / 2);
    Vector place = vector_transformed(random_in_area(emitter->area.distribution, emitter->area.reach),
                                      affine_placement(origin.x, origin.y, emitter->area.angle, 1, 1, 0, 0, 0, 0));
    if (emitter->area.aims_outwards) {
        direction += atan2f(place.y - origin.y, place.x - origin.x);
    }
    float speed = random_in(emitter->spans[SPAN_SPEED]);
    block->x[lane] = place.x;
    block->y[lane] = place.y;
    block->origin_x[lane] = origin.x;
    block->origin_y[lane] = origin.y;
    block->velocity_x[lane] = cosf(direction) * speed;
    block->velocity_y[lane] = sinf(direction) * speed;
    block->acceleration_x[lane] = random_in(emitter->spans[SPAN_ACCELERATION_X]);
    block->acceleration_y[lane] = random_in(emitter->spans[SPAN_ACCELERATION_Y]);
    block->radial[lane] = random_in(emitter->spans[SPAN_RADIAL]);
    block->tangential[lane] = random_in(emitter->spans[SPAN_TANGENTIAL]);
    block->damping[lane] = random_in(emitter->spans[SPAN_DAMPING]);
    float first_stage = random_between(0, emitter->size_variation);
    block->first_stage[lane] = first_stage;
    block->stage_span[lane] = 1 - random_between(0, emitter->size_variation) - first_stage;
    block->first_spin[lane] = random_around(emitter->first_spin, emitter->last_spin, emitter->spin_variation);
    block->last_spin[lane] = random_around(emitter->last_spin, emitter->first_spin, emitter->spin_variation);
    block->rotation[lane] = random_in(emitter->spans[SPAN_ROTATION]);
    block->size[lane] = emitter->sizes[0];
    block->color[lane] = (int32_t)color_of_rgba(emitter->colors[0]);
    block->frame[lane] = 0;
}

// Makes the two neighbours in the order of drawing. Either may be NO_SLOT.
static inline void join(ParticleSystem *system, int below, int above) {
    *(below == NO_SLOT ? &system->bottom : &system->links[below].above) = above;
    *(above == NO_SLOT ? &system->top : &system->links[above].below) = below;
}

// `progress` is how far the emitter has come from where it last was.
static void give_birth(ParticleSystem *system, float progress) {
    const Emitter *emitter = &system->emitter;
    if (shared_random.state == 0) {
        shared_random = random_seeded(RANDOM_DEFAULT_SEED);
    }
    int slot = system->count++;
    if (slot % LANE_COUNT == 0) {
        RESERVE(system->blocks, system->block_capacity, slot / LANE_COUNT + 1);
        RESERVE(system->links, system->link_capacity, slot + LANE_COUNT);
        system->blocks[slot / LANE_COUNT] = (ParticleBlock){0};
    }
    Vector travel = vector_subtract(emitter->position, emitter->previous_position);
    initialise(&system->blocks[slot / LANE_COUNT], slot % LANE_COUNT, emitter,
               vector_add(emitter->previous_position, vector_scale(travel, progress)));
    int below = emitter->insert_mode == INSERT_TOP      ? system->top
                : emitter->insert_mode == INSERT_BOTTOM ? NO_SLOT
                                                        : (int)(random_uniform(&shared_random) * (slot + 1)) - 1;
    join(system, slot, below == NO_SLOT ? system->bottom : system->links[below].above);
    join(system, below, slot);
}

// The last particle takes its slot.
static void bury(ParticleSystem *system, int slot) {
    join(system, system->links[slot].below, system->links[slot].above);
    int last = --system->count;
    if (slot == last) {
        return;
    }
    ParticleBlock *to = &system->blocks[slot / LANE_COUNT];
    const ParticleBlock *from = &system->blocks[last / LANE_COUNT];
    for (size_t i = 0; i < COUNT_OF(to->fields); i++) {
        to->fields[i][slot % LANE_COUNT] = from->fields[i][last % LANE_COUNT];
    }
    join(system, system->links[last].below, slot);
    join(system, slot, system->links[last].above);
}

static inline void move(ParticleBlock *block, float seconds) {
    Lanes out_x = block->x - block->origin_x, out_y = block->y - block->origin_y;
    Lanes distance = lanes_sqrt(out_x * out_x + out_y * out_y);
    Lanes shrink = lanes_choose(distance > 0, 1 / distance, lanes_of(0));
    out_x *= shrink;
    out_y *= shrink;
    Lanes push_x = out_x * block->radial - out_y * block->tangential + block->acceleration_x;
    Lanes push_y = out_y * block->radial + out_x * block->tangential + block->acceleration_y;
    Lanes drag = 1 / (1 + block->damping * seconds);
    block->velocity_x = (block->velocity_x + push_x * seconds) * drag;
    block->velocity_y = (block->velocity_y + push_y * seconds) * drag;
    block->x += block->velocity_x * seconds;
    block->y += block->velocity_y * seconds;
}

// How much a stage counts for: all at that stage, and nothing from its neighbours outwards. To add up every stage in
// this way is quicker than to look up two for each lane.
static inline Lanes weight_of(int stage, Lanes position) {
    Lanes weight = 1 - lanes_abs(position - (float)stage);
    return lanes_choose(weight > 0, weight, lanes_of(0));
}

static inline WholeLanes byte_of(Lanes channel) {
    return lanes_truncate(channel * 255);
}

static inline void age(ParticleBlock *block, const Emitter *emitter, int frame_count, float seconds) {
    Lanes t = lanes_clamp(1 - block->life / block->lifetime, 0, 1);
    block->rotation += (block->first_spin * (1 - t) + block->last_spin * t) * seconds;
    block->frame = lanes_truncate(t * (float)frame_count);

    Lanes size = {0}, position = (block->first_stage + t * block->stage_span) * (float)(emitter->size_count - 1);
    for (int stage = 0; stage < emitter->size_count; stage++) {
        size += emitter->sizes[stage] * weight_of(stage, position);
    }
    block->size = size;

    Lanes red = {0}, green = {0}, blue = {0}, alpha = {0};
    for (int stage = 0; stage < emitter->color_count; stage++) {
        const float *channel = emitter->colors[stage].channel;
        Lanes weight = weight_of(stage, t * (float)(emitter->color_count - 1));
        red += channel[RED] * weight;
        green += channel[GREEN] * weight;
        blue += channel[BLUE] * weight;
        alpha += channel[ALPHA] * weight;
    }
    typedef Color ColorLanes __attribute__((vector_size(16)));
    block->color =
        byte_of(red) | byte_of(green) << 8 | byte_of(blue) << 16 | (WholeLanes)((ColorLanes)byte_of(alpha) << 24);
}

static void emit_steadily(ParticleSystem *system, float seconds) {
    float interval = 1 / system->emitter.rate;
    system->time_owed += seconds;
    float first_overdue = system->time_owed - interval;
    while (system->time_owed > interval && system->count < system->emitter.capacity) {
        give_birth(system, 1 - (system->time_owed - interval) / first_overdue);
        system->time_owed -= interval;
    }
    // Those for which there is no room are never born.
    if (system->time_owed > interval) {
        system->time_owed = larger(fmodf(system->time_owed, interval), 0);
    }
    system->time_left -= seconds;
    if (system->emitter.duration != -1 && system->time_left < 0) {
        particles_stop(system);
    }
}

void particles_update(ParticleSystem *system, float seconds) {
    if (seconds == 0) {
        return;
    }
    // From the last to the first, so that whichever takes a dead one's slot has had its turn.
    for (int index = (system->count + LANE_COUNT - 1) / LANE_COUNT - 1; index >= 0; index--) {
        ParticleBlock *block = &system->blocks[index];
        block->life -= seconds;
        move(block, seconds);
        age(block, &system->emitter, system->quad_count, seconds);
        WholeLanes dead = block->life <= 0;
        for (int lane = LANE_COUNT - 1; (dead[0] | dead[1] | dead[2] | dead[3]) && lane >= 0; lane--) {
            if (dead[lane] && index * LANE_COUNT + lane < system->count) {
                bury(system, index * LANE_COUNT + lane);
            }
        }
    }
    if (system->emitter.is_active) {
        emit_steadily(system, seconds);
    }
    system->emitter.previous_position = system->emitter.position;
}

void particles_emit(ParticleSystem *system, int count) {
    // As in LÖVE, a negative count fills the system.
    for (; system->emitter.is_active && count != 0 && system->count < system->emitter.capacity; count--) {
        give_birth(system, 1);
    }
}

static void restart_clock(ParticleSystem *system) {
    system->time_left = system->emitter.duration;
    system->time_owed = 0;
}

void particles_stop(ParticleSystem *system) {
    system->emitter.is_active = false;
    restart_clock(system);
}

void particles_reset(ParticleSystem *system) {
    system->count = 0;
    system->bottom = system->top = NO_SLOT;
    restart_clock(system);
}
