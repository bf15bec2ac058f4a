// Particles are kept four to a block, field by field, so that a block moves in one pass of vector arithmetic. They fill
// the first slots with no gaps, and a list through the slots gives the order in which they are drawn.
#pragma once

#include "api/love/graphics/graphics.h"
#include "api/love/math/vector.h"
#include "base/lanes.h"

enum { MOST_PARTICLES = 1 << 24, MOST_STAGES = 8, NO_SLOT = -1 };

typedef enum { INSERT_TOP, INSERT_BOTTOM, INSERT_RANDOM } InsertMode;

typedef enum {
    AREA_NONE,
    AREA_UNIFORM,
    AREA_NORMAL,
    AREA_ELLIPSE,
    AREA_BORDER_ELLIPSE,
    AREA_BORDER_RECTANGLE,
} Distribution;

typedef struct {
    float least, most;
} Span;

// What each particle takes at random from a span.
enum {
    SPAN_LIFETIME,
    SPAN_SPEED,
    SPAN_ACCELERATION_X,
    SPAN_ACCELERATION_Y,
    SPAN_RADIAL,
    SPAN_TANGENTIAL,
    SPAN_DAMPING,
    SPAN_ROTATION,
    SPAN_COUNT,
};

typedef struct {
    Distribution distribution;
    Vector reach;
    float angle;
    bool aims_outwards;
} Area;

// What a clone shares with its original, beside the texture and the quads.
typedef struct {
    int capacity;
    bool is_active;
    InsertMode insert_mode;
    float rate, duration; // A duration of -1 is for ever.
    Vector position, previous_position;
    Area area;
    float direction, spread;
    Span spans[SPAN_COUNT];
    float first_spin, last_spin, spin_variation, size_variation;
    bool faces_its_way;
    float sizes[MOST_STAGES];
    Rgba colors[MOST_STAGES];
    int size_count, color_count;
    Vector offset;
    bool has_own_offset;
} Emitter;

typedef union {
    struct {
        Lanes life, lifetime;
        Lanes x, y, velocity_x, velocity_y, origin_x, origin_y;
        Lanes acceleration_x, acceleration_y, radial, tangential, damping;
        Lanes rotation, first_spin, last_spin;
        Lanes size, first_stage, stage_span; // The part of the list of sizes that it goes through, from 0 to 1.
        WholeLanes color, frame;
    };
    WholeLanes fields[21];
} ParticleBlock;

typedef struct {
    int below, above;
} ParticleLink;

typedef struct {
    Drawable drawable;
    Emitter emitter;
    LoveTexture *texture;
    Quad **quads;
    int quad_count;
    float time_left, time_owed;
    ParticleBlock *blocks;
    ParticleLink *links;
    size_t block_capacity, link_capacity;
    int count, bottom, top;
} ParticleSystem;

extern const ObjectType particle_system_type;

void particles_reset(ParticleSystem *system);
void particles_emit(ParticleSystem *system, int count);
bool particles_draw(Drawable *drawable, Affine at);

void particles_stop(ParticleSystem *system);
void particles_update(ParticleSystem *system, float seconds);
