// Where the listener and mono Sources stand, and how distance and direction tell.
#include <float.h>

#include "api/love/audio/source.h"
#include "api/love/binding.h"
#include "audio/lock.h"

typedef enum { POSITION, VELOCITY, DIRECTION } Quantity;

static const Enum distance_model_enum = ENUM("distance model", "none", "inverse", "inverseclamped", "linear",
                                             "linearclamped", "exponent", "exponentclamped");

static RoomVector vector_of(double x, double y, double z) {
    return (RoomVector){(float)x, (float)y, (float)z};
}

// LÖVE passes over a vector that is not.
static bool is_finite(RoomVector vector) {
    return isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z);
}

static void give_vector(RoomVector vector, double *x, double *y, double *z) {
    *x = vector.x;
    *y = vector.y;
    *z = vector.z;
}

/// setPosition(x, y, z = 0) with POSITION
/// setVelocity(x, y, z = 0) with VELOCITY
static void set_listener_vector(Quantity quantity, double x, double y, double z) {
    HOLD_AUDIO_LOCK;
    if (is_finite(vector_of(x, y, z))) {
        Listener *listener = room_edit_listener();
        *(quantity == POSITION ? &listener->position : &listener->velocity) = vector_of(x, y, z);
    }
}

/// getPosition() -> x, y, z with POSITION
/// getVelocity() -> x, y, z with VELOCITY
static void get_listener_vector(Quantity quantity, double *x, double *y, double *z) {
    HOLD_AUDIO_LOCK;
    give_vector(quantity == POSITION ? room_now()->listener.position : room_now()->listener.velocity, x, y, z);
}

/// setOrientation(x, y, z, upX, upY, upZ)
static void set_orientation(double x, double y, double z, double up_x, double up_y, double up_z) {
    HOLD_AUDIO_LOCK;
    RoomVector forward = vector_of(x, y, z), up = vector_of(up_x, up_y, up_z);
    if (is_finite(forward) && is_finite(up)) {
        Listener *listener = room_edit_listener();
        listener->forward = forward;
        listener->up = up;
    }
}

/// getOrientation() -> x, y, z, upX, upY, upZ
static void get_orientation(double *x, double *y, double *z, double *up_x, double *up_y, double *up_z) {
    HOLD_AUDIO_LOCK;
    give_vector(room_now()->listener.forward, x, y, z);
    give_vector(room_now()->listener.up, up_x, up_y, up_z);
}

/// setDopplerScale(scale)
static void set_doppler_scale(double scale) {
    HOLD_AUDIO_LOCK;
    if (scale >= 0 && scale <= FLT_MAX) {
        room_edit_listener()->doppler_scale = (float)scale;
    }
}

/// getDopplerScale() -> scale
static double get_doppler_scale(void) {
    HOLD_AUDIO_LOCK;
    return room_now()->listener.doppler_scale;
}

/// setDistanceModel(model: DistanceModel)
static void set_distance_model(DistanceModel model) {
    HOLD_AUDIO_LOCK;
    room_edit_listener()->distance_model = model;
}

/// getDistanceModel() -> model: DistanceModel
static DistanceModel get_distance_model(void) {
    return room_now()->listener.distance_model;
}

static bool check_mono(const Source *source) {
    return source->channels == MONO ||
           fail("This spatial audio functionality is only available for mono Sources. Ensure the Source is not "
                "multi-channel before calling this function.");
}

static RoomVector *vector_in(Source *source, Quantity quantity) {
    Voicing *voicing = &source->voicing;
    return quantity == POSITION ? &voicing->position : quantity == VELOCITY ? &voicing->velocity : &voicing->direction;
}

/// Source:setPosition(x, y, z = 0) with POSITION
/// Source:setVelocity(x, y, z = 0) with VELOCITY
/// Source:setDirection(x, y, z = 0) with DIRECTION
static Outcome set_vector(Quantity quantity, Source *source, double x, double y, double z) {
    HOLD_AUDIO_LOCK;
    if (source->channels == MONO && is_finite(vector_of(x, y, z))) {
        *vector_in(source, quantity) = vector_of(x, y, z);
        voice_revoice(&source->voice);
    }
    return check_mono(source);
}

/// Source:getPosition() -> x, y, z with POSITION
/// Source:getVelocity() -> x, y, z with VELOCITY
/// Source:getDirection() -> x, y, z with DIRECTION
static Outcome get_vector(Quantity quantity, Source *source, double *x, double *y, double *z) {
    give_vector(*vector_in(source, quantity), x, y, z);
    return check_mono(source);
}

/// Source:setCone(inner, outer, outerVolume = 0, outerHighGain = 1)
static Outcome set_cone(Source *source, double inner, double outer, double outer_volume, double outer_high_gain) {
    if (!check_mono(source)) {
        return OUTCOME_FAILED;
    }
    HOLD_AUDIO_LOCK;
    source->voicing.inner_degrees = api_integer((float)((float)inner * (180 / M_PI)));
    source->voicing.outer_degrees = api_integer((float)((float)outer * (180 / M_PI)));
    source->voicing.outer_volume = (float)outer_volume;
    source->voicing.outer_high_gain = (float)outer_high_gain;
    voice_revoice(&source->voice);
    return true;
}

/// Source:getCone() -> inner, outer, outerVolume, outerHighGain
static Outcome get_cone(Source *source, double *inner, double *outer, double *outer_volume, double *outer_high_gain) {
    *inner = (float)(source->voicing.inner_degrees * (M_PI / 180));
    *outer = (float)(source->voicing.outer_degrees * (M_PI / 180));
    *outer_volume = source->voicing.outer_volume;
    *outer_high_gain = source->voicing.outer_high_gain;
    return check_mono(source);
}

/// Source:setRelative(relative: boolean)
static Outcome set_relative(Source *source, bool relative) {
    if (!check_mono(source)) {
        return OUTCOME_FAILED;
    }
    HOLD_AUDIO_LOCK;
    source->voicing.relative = relative;
    voice_revoice(&source->voice);
    return true;
}

/// Source:isRelative() -> relative: boolean
static Outcome is_relative(Source *source, bool *relative) {
    *relative = source->voicing.relative;
    return check_mono(source);
}

static bool set_number(Source *source, float *field, double value) {
    if (!check_mono(source)) {
        return false;
    }
    HOLD_AUDIO_LOCK;
    *field = (float)value;
    voice_revoice(&source->voice);
    return true;
}

/// Source:setAttenuationDistances(reference, farthest)
static Outcome set_attenuation_distances(Source *source, double reference, double farthest) {
    if (reference < 0 || farthest < 0) {
        return fail("Invalid distances: %.14g, %.14g. Must be > 0", (float)reference, (float)farthest);
    }
    return set_number(source, &source->voicing.reference_distance, reference) &&
           set_number(source, &source->voicing.farthest_distance, smaller(FLT_MAX, farthest));
}

/// Source:getAttenuationDistances() -> reference, farthest
static Outcome get_attenuation_distances(Source *source, double *reference, double *farthest) {
    *reference = source->voicing.reference_distance;
    *farthest = source->voicing.farthest_distance;
    return check_mono(source);
}

/// Source:setRolloff(rolloff)
static Outcome set_rolloff(Source *source, double rolloff) {
    return rolloff < 0 ? fail("Invalid rolloff: %.14g. Must be > 0.", (float)rolloff)
                       : set_number(source, &source->voicing.rolloff, rolloff);
}

/// Source:getRolloff() -> rolloff
static Outcome get_rolloff(Source *source, double *rolloff) {
    *rolloff = source->voicing.rolloff;
    return check_mono(source);
}

/// Source:setAirAbsorption(factor)
static Outcome set_air_absorption(Source *source, double factor) {
    return factor < 0 ? fail("Invalid air absorption factor: %.14g. Must be > 0.", (float)factor)
                      : set_number(source, &source->voicing.air_absorption, factor);
}

/// Source:getAirAbsorption() -> factor
static Outcome get_air_absorption(Source *source, double *factor) {
    *factor = source->voicing.air_absorption;
    return check_mono(source);
}

#include "api/love/audio/place_api.bindings.h"
