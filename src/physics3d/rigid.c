#include "base/memory.h"
#include "physics3d/world.h"

static const double FASTEST_SPIN = 200;

static void apply_mass(Rigid *rigid) {
    if (rigid_is_moving(rigid)) {
        dMass mass = rigid->geom.unit_mass;
        dMassAdjust(&mass, rigid->mass);
        dBodySetMass(rigid->body, &mass);
    } else {
        dBodySetKinematic(rigid->body);
    }
    rigid->has_target = false;
    sleep_set_awake(rigid, rigid_is_moving(rigid));
}

static void note_placed(Rigid *rigid) {
    sleep_disturb(rigid);
    world.placed_count += !rigid->placed;
    rigid->placed = true;
    rigid->in_flight = false;
    rigid->before = rigid_now(rigid);
    rigid_wake(rigid);
}

static bool mass_suits(SolidKind kind, double mass) {
    return kind != SOLID_MESH || mass == 0 || fail("A mesh cannot have a mass.\nOne that is to fall should be a hull.");
}

typedef struct {
    Solid solid;
    Geom geom;
    bool created;
} Making;

static void make_geom(void *argument) {
    Making *making = argument;
    making->created = geom_create(making->solid, &making->geom);
}

Rigid *rigid_create(Solid solid, double mass, double tag) {
    world_start();
    Making making = {.solid = solid};
    if (!mass_suits(solid.kind, mass) || !world_guard(make_geom, &making) || !making.created) {
        return NULL;
    }
    Rigid *rigid = NEW(Rigid);
    *rigid = (Rigid){dBodyCreate(world.ode), making.geom,     ++world.serials, .tag = tag,
                     .mass = mass,           .friction = 0.6, .share = 1};
    geom_attach(&rigid->geom, rigid->body);
    rigid_move_to(rigid, rigid->geom.centre);
    dBodySetMaxAngularSpeed(rigid->body, FASTEST_SPIN);
    // Otherwise a fast spin comes out slower than it should.
    dBodySetFiniteRotationMode(rigid->body, true);
    apply_mass(rigid);
    note_placed(rigid);
    extents_add(rigid);
    return rigid;
}

void rigid_destroy(Rigid *rigid) {
    sleep_disturb(rigid);
    links_cut(rigid);
    pairs_forget(rigid);
    sleep_set_awake(rigid, false);
    world.placed_count -= rigid->placed;
    extents_remove(rigid);
    geom_destroy(&rigid->geom);
    dBodyDestroy(rigid->body);
    free(rigid->neighbours);
    free(rigid->links);
    free(rigid->walker);
    free(rigid);
}

double rigid_tag(const Rigid *rigid) {
    return rigid->tag;
}

Solid rigid_solid(const Rigid *rigid) {
    return rigid->geom.solid;
}

static Stance from_centre(const Rigid *rigid, Stance centre) {
    return (Stance){stance_to_world(centre, vec3_scale(rigid->geom.centre, -1)), centre.turn};
}

Stance rigid_stance(const Rigid *rigid) {
    return from_centre(rigid, rigid->has_target ? rigid->target : rigid_now(rigid));
}

Stance rigid_drawn_stance(const Rigid *rigid) {
    if (world.owed >= 0 || !rigid->awake) {
        return rigid_stance(rigid);
    }
    return from_centre(rigid, stance_between(rigid->before, rigid_now(rigid), 1 + world.owed));
}

void rigid_set_stance(Rigid *rigid, Stance stance) {
    stance.position = stance_to_world(stance, rigid->geom.centre);
    bool can_travel =
        vec3_length(vec3_sub(stance.position, rigid_now(rigid).position)) <= PHYSICS_FASTEST * PHYSICS_STEP;
    rigid->has_target = rigid->driven && rigid->stepped && !rigid->walker && can_travel;
    if (rigid->has_target) {
        rigid->target = stance;
        sleep_set_awake(rigid, true);
    } else {
        rigid_put(rigid, stance);
        note_placed(rigid);
        extents_update(rigid);
    }
}

Vec3 rigid_velocity(const Rigid *rigid) {
    return vec3_of(dBodyGetLinearVel(rigid->body));
}

Vec3 rigid_spin(const Rigid *rigid) {
    return vec3_of(dBodyGetAngularVel(rigid->body));
}

static void set_motion(Rigid *rigid, void (*set)(dBodyID, dReal, dReal, dReal), Vec3 rate) {
    if (rigid->driven && !rigid->awake) {
        sleep_set_awake(rigid, true);
    }
    rigid_wake(rigid);
    if (rigid->awake) {
        set(rigid->body, rate.x, rate.y, rate.z);
    }
}

void rigid_set_velocity(Rigid *rigid, Vec3 velocity) {
    set_motion(rigid, dBodySetLinearVel, vec3_limit(velocity, PHYSICS_FASTEST));
}

void rigid_set_spin(Rigid *rigid, Vec3 spin) {
    set_motion(rigid, dBodySetAngularVel, vec3_limit(spin, FASTEST_SPIN));
}

static Vec3 arm_to(const Rigid *rigid, const Vec3 *place) {
    return place ? vec3_limit(vec3_sub(*place, rigid_now(rigid).position), PHYSICS_FARTHEST) : (Vec3){0};
}

void rigid_push(Rigid *rigid, Vec3 impulse, const Vec3 *place) {
    if (!rigid_is_moving(rigid)) {
        return;
    }
    Vec3 change = vec3_scale(vec3_limit(impulse, 2 * PHYSICS_FASTEST * rigid->mass), 1 / rigid->mass);
    Turn turn = rigid_now(rigid).turn;
    Vec3 twist = turn_apply(turn_inverse(turn), vec3_cross(arm_to(rigid, place), change));
    dMatrix3 ease;
    dVector3 spin;
    dInvertPDMatrix(rigid->geom.unit_mass.I, ease, 3);
    dMultiply0_331(spin, ease, (dVector3){twist.x, twist.y, twist.z});
    rigid_set_velocity(rigid, vec3_add(rigid_velocity(rigid), change));
    rigid_set_spin(rigid, vec3_add(rigid_spin(rigid), turn_apply(turn, vec3_of(spin))));
}

void rigid_add_torque(Rigid *rigid, Vec3 torque) {
    if (rigid_is_moving(rigid)) {
        torque = vec3_limit(torque, rigid->mass * rigid->geom.outer * rigid->geom.outer * FASTEST_SPIN / PHYSICS_STEP);
        rigid_wake(rigid);
        dBodyAddTorque(rigid->body, torque.x, torque.y, torque.z);
    }
}

void rigid_add_force(Rigid *rigid, Vec3 force, const Vec3 *place) {
    if (rigid_is_moving(rigid)) {
        force = vec3_limit(force, rigid->mass * PHYSICS_FASTEST / PHYSICS_STEP);
        rigid_add_torque(rigid, vec3_cross(arm_to(rigid, place), force));
        dBodyAddForce(rigid->body, force.x, force.y, force.z);
    }
}

double rigid_mass(const Rigid *rigid) {
    return rigid->mass;
}

bool rigid_set_mass(Rigid *rigid, double mass) {
    if (!mass_suits(rigid->geom.solid.kind, mass)) {
        return false;
    }
    rigid->mass = mass;
    apply_mass(rigid);
    note_placed(rigid);
    return true;
}

void rigid_set_friction(Rigid *rigid, double friction) {
    if (friction != rigid->friction) {
        rigid->friction = friction;
        sleep_disturb(rigid);
        rigid_wake(rigid);
    }
}

void rigid_set_bounce(Rigid *rigid, double bounce) {
    rigid->bounce = bounce;
}

void rigid_set_driven(Rigid *rigid, bool driven) {
    if (driven != rigid->driven && !rigid->walker) {
        rigid->driven = driven;
        apply_mass(rigid);
        note_placed(rigid);
    }
}

void rigid_set_trigger(Rigid *rigid, bool trigger) {
    if (trigger != rigid->trigger) {
        note_placed(rigid);
        pairs_forget(rigid);
        rigid->trigger = trigger;
    }
}

bool rigid_is_awake(const Rigid *rigid) {
    return rigid->awake;
}
