// Only the part of the capsule above the highest step is stopped by walls. Below that are its legs: rays that feel for
// the ground and hold it up. So a step is no obstacle, and a slope is one only if the rays find it too steep.
#include "physics3d/walker.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "physics3d/world.h"

// It pushes lighter bodies out of its way.
static const double OWN_MASS = 80;

typedef struct Walker {
    double radius, height, step, least_upness;
    Vec3 walk;
    double rise;
    bool grounded;
    uint64_t ground; // Its serial.
    Vec3 carried;    // The velocity of the ground.
} Walker;

Rigid *walker_create(double radius, double height, double tag) {
    Rigid *rigid = rigid_create((Solid){.kind = SOLID_CAPSULE, .size = {2 * radius, height, 2 * radius}}, 0, tag);
    if (rigid) {
        rigid_set_driven(rigid, true);
        rigid->walker = NEW(Walker);
        *rigid->walker = (Walker){.radius = radius, .height = height};
        walker_set_limits(rigid, height / 5, M_PI / 4);
        sleep_set_awake(rigid, true);
    }
    return rigid;
}

void walker_walk(Rigid *rigid, double x, double z) {
    rigid->walker->walk = vec3_limit((Vec3){x, 0, z}, PHYSICS_FASTEST / 10);
}

void walker_set_rise(Rigid *rigid, double speed) {
    rigid->walker->rise = clamp(speed, -PHYSICS_FASTEST / 10, PHYSICS_FASTEST / 10);
    rigid->walker->grounded &= speed <= 0;
}

bool walker_is_grounded(const Rigid *rigid) {
    return rigid->walker->grounded;
}

void walker_set_limits(Rigid *rigid, double step, double slope) {
    rigid->walker->step = clamp(step, rigid->walker->height / 100, rigid->walker->height / 2);
    rigid->walker->least_upness = cos(slope) - 1e-6;
}

bool walker_stands_on(const Rigid *rigid, const Rigid *ground) {
    return rigid->walker && rigid->walker->grounded && rigid->walker->ground == ground->serial;
}

static bool is_in_the_way(const Rigid *other, const Rigid *rigid) {
    return other != rigid && !other->trigger && (!rigid_is_moving(other) || other->mass >= OWN_MASS);
}

// The deepest overlap of the upper part with anything in its way; a depth of 0 if there is none.
static dContactGeom deepest_overlap(const Rigid *rigid, dGeomID upper, Vec3 place) {
    enum { MOST_FOUND = 8 };
    dGeomSetPosition(upper, place.x, place.y + rigid->walker->step / 2, place.z);
    Bounds bounds = bounds_of_geom(upper);
    dContactGeom found[MOST_FOUND], deepest = {0};
    for (const Extent *other = world.rigids; other < world.rigids + world.rigid_count; other++) {
        bool near = bounds_meet(&bounds, &other->bounds) && is_in_the_way(other->rigid, rigid);
        for (int i = near ? dCollide(upper, other->rigid->geom.id, MOST_FOUND, found, sizeof *found) : 0; i-- > 0;) {
            deepest = found[i].depth > deepest.depth ? found[i] : deepest;
        }
    }
    return deepest;
}

static Vec3 leave_walls(Rigid *rigid, dGeomID upper, Vec3 place) {
    enum { MOST_PUSHES = 6 };
    Walker *walker = rigid->walker;
    for (int i = 0; i < MOST_PUSHES; i++) {
        dContactGeom overlap = deepest_overlap(rigid, upper, place);
        if (overlap.depth < 1e-5) {
            break;
        }
        Vec3 normal = vec3_of(overlap.normal), level = {normal.x, 0, normal.z};
        if (normal.y < -0.7 && !walker->grounded) {
            walker->rise = smaller(walker->rise, 0);
            place = vec3_along(place, normal, overlap.depth);
        } else if (normal.y > 0.99) {
            place.y += overlap.depth;
        } else {
            // Sideways only, or it would ride up over an edge too high to be a step.
            place = vec3_along(place, vec3_unit(level), overlap.depth / larger(vec3_length(level), 0.5));
        }
    }
    return place;
}

// Under its middle if it can stand there; else under its rim, as on the edge of a drop.
static bool feel_ground(const Rigid *rigid, Vec3 place, RayHit *ground) {
    static const Vec3 rim[] = {{0, 0, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    const Walker *walker = rigid->walker;
    double above = walker->step + 0.01, below = walker->grounded ? walker->step : 0;
    place.y += above - walker->height / 2;
    *ground = (RayHit){0};
    for (size_t i = 0; i < COUNT_OF(rim); i++) {
        RayHit hit;
        if (physics_cast_ray(vec3_along(place, rim[i], 0.7 * walker->radius), (Vec3){0, -above - below, 0}, rigid,
                             &hit)) {
            bool can_stand = hit.normal.y >= walker->least_upness;
            bool is_under_the_feet = hit.place.y >= place.y - above;
            if (can_stand || (i == 0 && is_under_the_feet)) {
                *ground = hit;
                return true;
            }
        }
    }
    return false;
}

static Vec3 stand(Rigid *rigid, Vec3 place) {
    Walker *walker = rigid->walker;
    RayHit ground;
    bool found = feel_ground(rigid, place, &ground);
    double sunk = ground.place.y - (place.y - walker->height / 2);
    if (found && ground.normal.y < walker->least_upness) {
        Vec3 downhill = {ground.normal.x, 0, ground.normal.z};
        return vec3_along(place, downhill, sunk * ground.normal.y / vec3_dot(downhill, downhill) + 1e-6);
    }
    walker->grounded = found && (walker->rise <= 0 || sunk > 0);
    if (walker->grounded) {
        place.y += sunk;
        walker->grounded = walker->rise <= 0;
        walker->rise = larger(walker->rise, 0);
        walker->ground = ground.rigid->serial;
        walker->carried = rigid_is_moving(ground.rigid) ? (Vec3){0} : rigid_velocity_at(ground.rigid, ground.place);
        if (ground.rigid->has_target) {
            walker->carried = vec3_scale(
                vec3_sub(stance_to_world(ground.rigid->target, stance_to_local(rigid_now(ground.rigid), ground.place)),
                         ground.place),
                1 / PHYSICS_STEP);
        }
    }
    return place;
}

void walker_step(Rigid *rigid) {
    enum { MOST_STRIDES = 256 };
    Walker *walker = rigid->walker;
    double upper_height = walker->height - walker->step, upper_radius = smaller(walker->radius, upper_height / 2);
    dGeomID upper = dCreateCapsule(NULL, upper_radius, upper_height - 2 * upper_radius);
    dGeomSetQuaternion(upper, (dQuaternion){M_SQRT1_2, M_SQRT1_2, 0, 0});

    double fall = walker->grounded ? 0 : world.gravity.y * PHYSICS_STEP;
    Vec3 velocity = vec3_add(walker->walk, (Vec3){walker->carried.x, walker->rise + fall / 2, walker->carried.z});
    walker_set_rise(rigid, walker->rise + fall);
    // Strides must be too short to pass through a wall, and to take it further into the ground than its legs can feel.
    double longest = smaller(upper_radius, walker->step) / 2;
    int strides = (int)clamp(ceil(vec3_length(velocity) * PHYSICS_STEP / longest), 1, MOST_STRIDES);
    Vec3 place = rigid->before.position;
    for (int i = 0; i < strides; i++) {
        velocity.y = walker->grounded ? 0 : velocity.y;
        place = stand(rigid, leave_walls(rigid, upper, vec3_along(place, velocity, PHYSICS_STEP / strides)));
    }
    dGeomDestroy(upper);
    rigid->target = (Stance){place, rigid->before.turn};
    rigid->has_target = true;
}
