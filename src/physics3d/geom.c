#include "physics3d/geom.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "physics3d/hull.h"

// ODE's round shapes lie along z, and ours stand along y.
enum { ODE_Y_AXIS = 2 };

static void create_primitive(Geom *geom) {
    Vec3 size = geom->solid.size;
    double radius = size.x / 2, skins = 2 * GEOM_SKIN, shaft = larger(size.y - size.x, 0);
    switch (geom->solid.kind) {
    case SOLID_BOX:
        geom->id = dCreateBox(NULL, size.x + skins, size.y + skins, size.z + skins);
        dMassSetBoxTotal(&geom->unit_mass, 1, size.x, size.y, size.z);
        break;
    case SOLID_SPHERE:
        geom->id = dCreateSphere(NULL, radius + GEOM_SKIN);
        dMassSetSphereTotal(&geom->unit_mass, 1, radius);
        break;
    case SOLID_CYLINDER:
        geom->id = dCreateCylinder(NULL, radius + GEOM_SKIN, size.y + skins);
        dMassSetCylinderTotal(&geom->unit_mass, 1, ODE_Y_AXIS, radius, size.y);
        break;
    default:
        geom->id = dCreateCapsule(NULL, radius + GEOM_SKIN, shaft);
        dMassSetCapsuleTotal(&geom->unit_mass, 1, ODE_Y_AXIS, radius, shaft);
    }
    geom->inner = smaller(size.x, smaller(size.y, size.z)) / 2;
    geom->outer = geom->solid.kind == SOLID_SPHERE ? radius : vec3_length(size) / 2;
}

static void corners_of(Triangles triangles, size_t index, Vec3 origin, Vec3 corners[3]) {
    for (int i = 0; i < 3; i++) {
        corners[i] = vec3_sub(triangles.points[triangles.corners[3 * index + i]], origin);
    }
}

static Vec3 area_of(const Vec3 corners[3]) {
    return vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0]));
}

// A hull is the sum of the tetrahedra between its faces and any one point.
static Vec3 centre_of_hull(Triangles hull) {
    Vec3 origin = hull.points[0], moment = {0}, p[3];
    double volume = 0;
    for (size_t i = 0; i < hull.triangle_count; i++) {
        corners_of(hull, i, origin, p);
        double part = vec3_dot(p[0], vec3_cross(p[1], p[2]));
        moment = vec3_along(moment, vec3_add(p[0], vec3_add(p[1], p[2])), part / 4);
        volume += part;
    }
    return vec3_along(origin, moment, 1 / volume);
}

static void weigh_hull(Geom *geom) {
    double volume = 0, spread[3][3] = {0};
    for (size_t i = 0; i < geom->solid.triangles.triangle_count; i++) {
        Vec3 p[4];
        corners_of(geom->solid.triangles, i, geom->centre, p);
        p[3] = vec3_add(p[0], vec3_add(p[1], p[2]));
        double part = vec3_dot(p[0], vec3_cross(p[1], p[2]));
        volume += part;
        for (int k = 0; k < 4 * 9; k++) {
            const double xyz[] = {p[k / 9].x, p[k / 9].y, p[k / 9].z};
            spread[k / 3 % 3][k % 3] += part / 20 * xyz[k / 3 % 3] * xyz[k % 3];
        }
    }
    double xx = spread[0][0] / volume, yy = spread[1][1] / volume, zz = spread[2][2] / volume;
    dMassSetParameters(&geom->unit_mass, 1, 0, 0, 0, yy + zz, xx + zz, xx + yy, -spread[0][1] / volume,
                       -spread[0][2] / volume, -spread[1][2] / volume);
}

static bool create_hull(Geom *geom) {
    Triangles hull = geom->solid.triangles;
    geom->centre = centre_of_hull(hull);
    geom->inner = INFINITY;
    double *planes = geom->arrays[0] = allocate(hull.triangle_count * 4 * sizeof(double));
    unsigned *faces = geom->arrays[1] = allocate(hull.triangle_count * 4 * sizeof(unsigned));
    Vec3 *points = geom->arrays[2] = allocate(hull.point_count * sizeof(Vec3));
    for (size_t i = 0; i < hull.point_count; i++) {
        points[i] = vec3_sub(hull.points[i], geom->centre);
        geom->outer = larger(geom->outer, vec3_length(points[i]));
        points[i] = vec3_along(points[i], vec3_unit(points[i]), GEOM_SKIN);
    }
    unsigned face_count = 0;
    for (size_t i = 0; i < hull.triangle_count; i++) {
        Vec3 p[3];
        corners_of(hull, i, geom->centre, p);
        // A sliver has no plane to speak of.
        if (vec3_length(area_of(p)) > 1e-9 * geom->outer * geom->outer) {
            Vec3 normal = vec3_unit(area_of(p));
            geom->inner = smaller(geom->inner, vec3_dot(normal, p[0]));
            memcpy(&planes[4 * face_count], (double[]){normal.x, normal.y, normal.z, vec3_dot(normal, p[0])},
                   4 * sizeof(double));
            faces[4 * face_count] = 3;
            memcpy(&faces[4 * face_count++ + 1], &hull.corners[3 * i], 3 * sizeof(unsigned));
        }
    }
    if (!(geom->inner >= PHYSICS_SMALLEST / 4)) {
        return fail("The hull is flat: it must be at least a millimetre thick.");
    }
    weigh_hull(geom);
    geom->id = dCreateConvex(NULL, planes, face_count, &points->x, (unsigned)hull.point_count, faces);
    return true;
}

// ODE's mesh tests go wrong on triangles without area, so those are left out.
static Triangles copy_triangles(Triangles from) {
    Vec3 *points = memcpy(allocate(from.point_count * sizeof(Vec3)), from.points, from.point_count * sizeof(Vec3)),
         p[3];
    uint32_t *corners = allocate(from.triangle_count * 3 * sizeof(uint32_t));
    size_t count = 0;
    for (size_t i = 0; i < from.triangle_count; i++) {
        corners_of(from, i, (Vec3){0}, p);
        if (vec3_length(area_of(p)) > 1e-10) {
            memcpy(&corners[3 * count++], &from.corners[3 * i], 3 * sizeof(uint32_t));
        }
    }
    return (Triangles){points, corners, from.point_count, count};
}

static bool create_mesh(Geom *geom) {
    Triangles mesh = geom->solid.triangles;
    if (mesh.triangle_count == 0) {
        return fail("The mesh has no triangles.");
    }
    geom->mesh = dGeomTriMeshDataCreate();
    dGeomTriMeshDataBuildDouble(geom->mesh, mesh.points, sizeof(Vec3), (int)mesh.point_count, mesh.corners,
                                3 * (int)mesh.triangle_count, 3 * sizeof(uint32_t));
    dGeomTriMeshDataPreprocess2(geom->mesh, 1u << dTRIDATAPREPROCESS_BUILD_FACE_ANGLES, NULL);
    geom->id = dCreateTriMesh(NULL, geom->mesh, NULL, NULL, NULL);
    dMassSetSphereTotal(&geom->unit_mass, 1, 1);
    for (size_t i = 0; i < mesh.point_count; i++) {
        geom->outer = larger(geom->outer, vec3_length(mesh.points[i]));
    }
    return true;
}

bool geom_create(Solid solid, Geom *geom) {
    *geom = (Geom){.solid = {.kind = solid.kind, .size = solid.size}};
    for (size_t i = 0; i < solid.triangles.point_count; i++) {
        if (!(vec3_length(solid.triangles.points[i]) <= PHYSICS_FARTHEST)) {
            return fail("The shape reaches more than 1,000 km from its middle.");
        }
    }
    bool created = true;
    if (solid.kind == SOLID_HULL) {
        created = hull_around(solid.triangles.points, solid.triangles.point_count, &geom->solid.triangles) &&
                  create_hull(geom);
    } else if (solid.kind == SOLID_MESH) {
        geom->solid.triangles = copy_triangles(solid.triangles);
        created = create_mesh(geom);
    } else {
        create_primitive(geom);
    }
    if (!created) {
        geom_destroy(geom);
    }
    return created;
}

void geom_attach(Geom *geom, dBodyID body) {
    dGeomSetBody(geom->id, body);
    if (geom->solid.kind == SOLID_CYLINDER || geom->solid.kind == SOLID_CAPSULE) {
        dGeomSetOffsetQuaternion(geom->id, (dQuaternion){M_SQRT1_2, M_SQRT1_2, 0, 0});
    }
}

void geom_destroy(Geom *geom) {
    if (geom->id) {
        dGeomDestroy(geom->id);
    }
    if (geom->mesh) {
        dGeomTriMeshDataDestroy(geom->mesh);
    }
    for (size_t i = 0; i < COUNT_OF(geom->arrays); i++) {
        free(geom->arrays[i]);
    }
    free((void *)geom->solid.triangles.points);
    free((void *)geom->solid.triangles.corners);
    *geom = (Geom){0};
}
