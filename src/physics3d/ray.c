#include "base/numbers.h"
#include "physics3d/world.h"

typedef struct {
    Vec3 from, way;
    const Rigid *ignored;
    RayHit hit;
} Cast;

// ODE's own test of a ray against a hull is not exact.
static bool cross_hull(const Rigid *rigid, Vec3 from, Vec3 way, double *share, Vec3 *normal) {
    Stance stance = rigid_now(rigid);
    from = stance_to_local(stance, from);
    way = turn_apply(turn_inverse(stance.turn), way);
    double enter = -1, leave = *share;
    const double *plane = rigid->geom.arrays[0];
    for (size_t i = 0; i < rigid->geom.solid.triangles.triangle_count; i++, plane += 4) {
        double outside = vec3_dot(vec3_of(plane), from) - plane[3], nearing = -vec3_dot(vec3_of(plane), way);
        if (nearing > 0 && outside / nearing > enter) {
            enter = outside / nearing;
            *normal = turn_apply(stance.turn, vec3_of(plane));
        } else if (nearing <= 0 && (nearing < 0 || outside > 0)) {
            leave = nearing < 0 ? smaller(leave, outside / nearing) : -1;
        }
    }
    *share = enter;
    return enter >= 0 && enter <= leave;
}

static bool contains(const Rigid *rigid, Vec3 point) {
    dGeomID id = rigid->geom.id;
    Vec3 local = stance_to_local(rigid_now(rigid), point), size = rigid->geom.solid.size;
    switch (rigid->geom.solid.kind) {
    case SOLID_BOX:
        return dGeomBoxPointDepth(id, point.x, point.y, point.z) >= 0;
    case SOLID_SPHERE:
        return dGeomSpherePointDepth(id, point.x, point.y, point.z) >= 0;
    case SOLID_CAPSULE:
        return dGeomCapsulePointDepth(id, point.x, point.y, point.z) >= 0;
    case SOLID_CYLINDER:
        return hypot(local.x, local.z) <= size.x / 2 + GEOM_SKIN && fabs(local.y) <= size.y / 2 + GEOM_SKIN;
    default:
        return false;
    }
}

static bool cross_by_ode(const Rigid *rigid, Vec3 from, Vec3 way, double *share, Vec3 *normal) {
    Vec3 direction = vec3_unit(way);
    dGeomID ray = dCreateRay(NULL, vec3_length(way));
    dGeomRaySet(ray, from.x, from.y, from.z, direction.x, direction.y, direction.z);
    dGeomRaySetClosestHit(ray, true);
    dContactGeom found;
    bool crosses = !contains(rigid, from) && dCollide(ray, rigid->geom.id, 1, &found, sizeof found) > 0;
    dGeomDestroy(ray);
    if (crosses) {
        *normal = vec3_unit(vec3_of(found.normal));
        double facing = -vec3_dot(*normal, direction);
        *normal = vec3_scale(*normal, facing < 0 ? -1 : 1);
        double skin = rigid->geom.solid.kind == SOLID_MESH ? 0 : GEOM_SKIN / larger(fabs(facing), 0.1);
        *share = (found.depth + skin) / vec3_length(way);
    }
    return crosses;
}

bool ray_meets(Rigid *rigid, Vec3 from, Vec3 way, RayHit *hit) {
    double share = 1;
    Vec3 normal = {0};
    bool meets = vec3_length(way) > 1e-9 &&
                 (rigid->geom.solid.kind == SOLID_HULL ? cross_hull : cross_by_ode)(rigid, from, way, &share, &normal);
    if (meets) {
        *hit = (RayHit){rigid, vec3_along(from, way, share), normal};
    }
    return meets;
}

// Each hit shortens the ray.
static void find_nearest(void *argument) {
    Cast *cast = argument;
    for (const Extent *other = world.rigids; other < world.rigids + world.rigid_count; other++) {
        double enter = 0, leave = 1;
        if (bounds_meet_along((Bounds){cast->from, cast->from}, cast->way, other->bounds, &enter, &leave) &&
            other->rigid != cast->ignored && !other->rigid->trigger &&
            ray_meets(other->rigid, cast->from, cast->way, &cast->hit)) {
            cast->way = vec3_sub(cast->hit.place, cast->from);
        }
    }
}

bool physics_cast_ray(Vec3 from, Vec3 way, const Rigid *ignored, RayHit *hit) {
    Cast cast = {from, vec3_limit(way, 4 * PHYSICS_FARTHEST), ignored, {0}};
    bool can_hit = world.rigid_count > 0 && vec3_length(from) <= 4 * PHYSICS_FARTHEST;
    bool found = can_hit && world_guard(find_nearest, &cast) && cast.hit.rigid;
    *hit = cast.hit;
    return found;
}
