#include "audio/room.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "audio/lock.h"

// In metres a second.
static const double SPEED_OF_SOUND = 343.3;

#define PLAIN_LISTENER                                                                                                 \
    { .volume = 1, .doppler_scale = 1, .distance_model = DISTANCE_INVERSE_CLAMPED, .forward.z = -1, .up.y = 1 }

const Voicing PLAIN_VOICING = {
    .most_volume = 1,
    .reference_distance = 1,
    .farthest_distance = FLT_MAX,
    .rolloff = 1,
    .inner_degrees = 360,
    .outer_degrees = 360,
    .outer_high_gain = 1,
    .filter = {1, 1, 1},
};

static Room room = {.listener = PLAIN_LISTENER};

const Room *room_now(void) {
    return &room;
}

Listener *room_edit_listener(void) {
    room.listener_changed = true;
    audio_wake();
    return &room.listener;
}

Effect *room_edit_effect(int place) {
    room.changed_effects |= UINT64_C(1) << place;
    audio_wake();
    return &room.effects[place];
}

void room_reset(void) {
    *room_edit_listener() = (Listener)PLAIN_LISTENER;
    for (int place = 0; place < MOST_EFFECTS; place++) {
        if (room.effects[place].kind) {
            *room_edit_effect(place) = (Effect){0};
        }
    }
}

void room_mark_changed(void) {
    room_edit_listener();
    for (int place = 0; place < MOST_EFFECTS; place++) {
        if (room.effects[place].kind) {
            room_edit_effect(place);
        }
    }
}

void room_take_changes(Room *copy) {
    copy->listener = room.listener;
    if (room.changed_effects) {
        memcpy(copy->effects, room.effects, sizeof room.effects);
    }
    copy->listener_changed = room.listener_changed;
    copy->changed_effects = room.changed_effects;
    room.listener_changed = false;
    room.changed_effects = 0;
}

static double dot(RoomVector a, RoomVector b) {
    return (double)a.x * b.x + (double)a.y * b.y + (double)a.z * b.z;
}

// How much of a vector lies along a direction of any length.
static double along(RoomVector vector, RoomVector direction) {
    double length = sqrt(dot(direction, direction));
    return length > FLT_EPSILON ? dot(vector, direction) / length : 0;
}

// A vector in the listener's terms, in which x is to the right and z is behind.
static RoomVector as_heard(const Listener *listener, RoomVector vector) {
    RoomVector f = listener->forward, u = listener->up;
    RoomVector right = {f.y * u.z - f.z * u.y, f.z * u.x - f.x * u.z, f.x * u.y - f.y * u.x};
    return (RoomVector){(float)along(vector, right), (float)along(vector, u), (float)-along(vector, f)};
}

double room_doppler_shift(const Listener *listener, const Voicing *voicing) {
    if (dot(listener->velocity, listener->velocity) + dot(voicing->velocity, voicing->velocity) == 0) {
        return 1;
    }
    RoomVector from = listener->position, to = voicing->position;
    RoomVector away = voicing->relative ? to : (RoomVector){to.x - from.x, to.y - from.y, to.z - from.z};
    double nearing = along(voicing->relative ? as_heard(listener, listener->velocity) : listener->velocity, away);
    double fleeing = along(voicing->velocity, away) + (voicing->relative ? nearing : 0);
    double met = SPEED_OF_SOUND + nearing * listener->doppler_scale;
    double sent = SPEED_OF_SOUND + fleeing * listener->doppler_scale;
    // A listener who outruns the sound hears none of it, and a voice that outruns its own is heard all at once.
    return !(met > 0) ? 0 : sent > 0 ? met / sent : INFINITY;
}
