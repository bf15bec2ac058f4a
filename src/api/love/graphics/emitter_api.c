// How a ParticleSystem's particles are born, and how they move.
#include "api/love/binding.h"
#include "api/love/graphics/particles.h"

static const Enum distribution_enum =
    ENUM("particle distribution", "none", "uniform", "normal", "ellipse", "borderellipse", "borderrectangle");

/// ParticleSystem:setSpeed(least, most = least) with SPAN_SPEED
/// ParticleSystem:setRadialAcceleration(least, most = least) with SPAN_RADIAL
/// ParticleSystem:setTangentialAcceleration(least, most = least) with SPAN_TANGENTIAL
/// ParticleSystem:setLinearDamping(least, most = least) with SPAN_DAMPING
/// ParticleSystem:setRotation(least, most = least) with SPAN_ROTATION
static void set_span(int which, ParticleSystem *system, float least, float most) {
    system->emitter.spans[which] = (Span){least, most};
}

/// ParticleSystem:getParticleLifetime() -> least, most with SPAN_LIFETIME
/// ParticleSystem:getSpeed() -> least, most with SPAN_SPEED
/// ParticleSystem:getRadialAcceleration() -> least, most with SPAN_RADIAL
/// ParticleSystem:getTangentialAcceleration() -> least, most with SPAN_TANGENTIAL
/// ParticleSystem:getLinearDamping() -> least, most with SPAN_DAMPING
/// ParticleSystem:getRotation() -> least, most with SPAN_ROTATION
static void get_span(int which, ParticleSystem *system, float *least, float *most) {
    *least = system->emitter.spans[which].least;
    *most = system->emitter.spans[which].most;
}

/// ParticleSystem:setEmissionRate(rate)
static Outcome system_set_emission_rate(ParticleSystem *system, float rate) {
    if (rate < 0) {
        return fail("Invalid emission rate");
    }
    system->emitter.rate = fabsf(rate);
    // Time that was saved up at a low rate must not come out as a burst.
    system->time_owed = smaller(1 / system->emitter.rate, system->time_owed);
    return OUTCOME_DONE;
}

/// ParticleSystem:getEmissionRate() -> rate
static float system_get_emission_rate(ParticleSystem *system) {
    return system->emitter.rate;
}

/// ParticleSystem:setEmitterLifetime(seconds)
static void system_set_emitter_lifetime(ParticleSystem *system, float seconds) {
    system->time_left = system->emitter.duration = seconds;
}

/// ParticleSystem:getEmitterLifetime() -> seconds
static float system_get_emitter_lifetime(ParticleSystem *system) {
    return system->emitter.duration;
}

/// ParticleSystem:setParticleLifetime(least, most = least)
static Outcome system_set_particle_lifetime(ParticleSystem *system, float least, float most) {
    if (least < 0 || most < 0) {
        return fail("Invalid particle lifetime (must be >= 0)");
    }
    set_span(SPAN_LIFETIME, system, least, most == 0 ? least : most);
    return OUTCOME_DONE;
}

/// ParticleSystem:setPosition(x, y)
static void system_set_position(ParticleSystem *system, float x, float y) {
    system->emitter.previous_position = system->emitter.position = (Vector){x, y};
}

/// ParticleSystem:moveTo(x, y)
static void system_move_to(ParticleSystem *system, float x, float y) {
    system->emitter.position = (Vector){x, y};
}

/// ParticleSystem:getPosition() -> x, y
static void system_get_position(ParticleSystem *system, float *x, float *y) {
    *x = system->emitter.position.x;
    *y = system->emitter.position.y;
}

/// ParticleSystem:setEmissionArea(distribution: Distribution = "none", dx = nil, dy = nil, angle = 0,
///     outwards: boolean = false)
static Outcome system_set_emission_area(ParticleSystem *system, Distribution distribution, double dx, double dy,
                                        float angle, bool outwards) {
    if (distribution == AREA_NONE) {
        system->emitter.area = (Area){0};
        return OUTCOME_DONE;
    }
    if (dx < 0 || dy < 0) {
        return fail("Invalid area spread parameters (must be >= 0)");
    }
    system->emitter.area = (Area){distribution, {dx, dy}, angle, outwards};
    return OUTCOME_DONE;
}

/// ParticleSystem:setAreaSpread(distribution: Distribution = "none", dx = nil, dy = nil)
static Outcome system_set_area_spread(ParticleSystem *system, Distribution distribution, double dx, double dy) {
    return system_set_emission_area(system, distribution, dx, dy, 0, false);
}

/// ParticleSystem:getAreaSpread() -> distribution: Distribution, dx, dy
static void system_get_area_spread(ParticleSystem *system, Distribution *distribution, float *dx, float *dy) {
    *distribution = system->emitter.area.distribution;
    *dx = system->emitter.area.reach.x;
    *dy = system->emitter.area.reach.y;
}

/// ParticleSystem:getEmissionArea() -> distribution: Distribution, dx, dy, angle, outwards: boolean
static void system_get_emission_area(ParticleSystem *system, Distribution *distribution, float *dx, float *dy,
                                     float *angle, bool *outwards) {
    system_get_area_spread(system, distribution, dx, dy);
    *angle = system->emitter.area.angle;
    *outwards = system->emitter.area.aims_outwards;
}

/// ParticleSystem:setLinearAcceleration(least_x, least_y, most_x = least_x, most_y = least_y)
static void system_set_linear_acceleration(ParticleSystem *system, float least_x, float least_y, float most_x,
                                           float most_y) {
    set_span(SPAN_ACCELERATION_X, system, least_x, most_x);
    set_span(SPAN_ACCELERATION_Y, system, least_y, most_y);
}

/// ParticleSystem:getLinearAcceleration() -> least_x, least_y, most_x, most_y
static void system_get_linear_acceleration(ParticleSystem *system, float *least_x, float *least_y, float *most_x,
                                           float *most_y) {
    get_span(SPAN_ACCELERATION_X, system, least_x, most_x);
    get_span(SPAN_ACCELERATION_Y, system, least_y, most_y);
}

/// ParticleSystem:setSpin(first, last = first)
static void system_set_spin(ParticleSystem *system, float first, float last) {
    system->emitter.first_spin = first;
    system->emitter.last_spin = last;
}

/// ParticleSystem:getSpin() -> first, last
static void system_get_spin(ParticleSystem *system, float *first, float *last) {
    *first = system->emitter.first_spin;
    *last = system->emitter.last_spin;
}

/// ParticleSystem:setRelativeRotation(relative: boolean)
static void system_set_relative_rotation(ParticleSystem *system, bool relative) {
    system->emitter.faces_its_way = relative;
}

/// ParticleSystem:hasRelativeRotation() -> relative: boolean
static bool system_has_relative_rotation(ParticleSystem *system) {
    return system->emitter.faces_its_way;
}

/// ParticleSystem:setDirection(angle)
static void system_set_direction(ParticleSystem *system, float angle) {
    system->emitter.direction = angle;
}

/// ParticleSystem:getDirection() -> angle
static float system_get_direction(ParticleSystem *system) {
    return system->emitter.direction;
}

/// ParticleSystem:setSpread(angle)
static void system_set_spread(ParticleSystem *system, float angle) {
    system->emitter.spread = angle;
}

/// ParticleSystem:getSpread() -> angle
static float system_get_spread(ParticleSystem *system) {
    return system->emitter.spread;
}

/// ParticleSystem:setSpinVariation(variation)
static void system_set_spin_variation(ParticleSystem *system, float variation) {
    system->emitter.spin_variation = variation;
}

/// ParticleSystem:getSpinVariation() -> variation
static float system_get_spin_variation(ParticleSystem *system) {
    return system->emitter.spin_variation;
}

#include "api/love/graphics/emitter_api.bindings.h"
