#include <math.h>

#include "api/love/physics/shapes.h"
#include "api/love/physics/vectors.h"
#include "base/memory.h"

static void finish_shape(void *object) {
    physics_shape_destroy(((BodyShape *)object)->core);
}

const ObjectType shape_type = {.name = "Shape", .parent = &object_type, .finish = finish_shape};
static const ObjectType circle_shape_type = {.name = "CircleShape", .parent = &shape_type},
                        edge_shape_type = {.name = "EdgeShape", .parent = &shape_type},
                        polygon_shape_type = {.name = "PolygonShape", .parent = &shape_type},
                        chain_shape_type = {.name = "ChainShape", .parent = &shape_type};
const Enum shape_kind_enum = ENUM("Shape type", "circle", "edge", "polygon", "chain");

BodyShape *shape_wrap(PhysicsShape *core, World *world) {
    static const ObjectType *const TYPES[] = {&circle_shape_type, &edge_shape_type, &polygon_shape_type,
                                              &chain_shape_type};
    BodyShape *shape = core ? NEW_MEMBER(BodyShape, TYPES[physics_shape_parts(core).kind], world) : NULL;
    if (shape) {
        shape->core = core;
    }
    return shape;
}

static int push_new_shape(lua_State *L, PhysicsShape *core) {
    return love_return_new(L, shape_wrap(core, NULL));
}

/// newCircleShape(...)
static int new_circle(lua_State *L) {
    int count = lua_gettop(L);
    if (count != 1 && count != 3) {
        return luaL_error(L, "Incorrect number of parameters");
    }
    PhysicsVector centre = count == 3 ? check_vector(L, 1) : (PhysicsVector){0};
    return push_new_shape(L, physics_circle(centre, scale_down(luaL_checknumber(L, count), LENGTH)));
}

/// newRectangleShape(...)
static int new_rectangle(lua_State *L) {
    int count = lua_gettop(L);
    if (count != 2 && count != 4 && count != 5) {
        return luaL_error(L, "Incorrect number of parameters");
    }
    PhysicsVector centre = count > 2 ? check_vector(L, 1) : (PhysicsVector){0},
                  size = check_vector(L, count > 2 ? 3 : 1);
    PhysicsPose pose = {centre, luaL_optnumber(L, 5, 0)};
    return push_new_shape(L, physics_rectangle((PhysicsVector){size.x / 2, size.y / 2}, pose));
}

/// newEdgeShape(x1, y1, x2, y2) -> shape: Shape
static BodyShape *new_edge(double x1, double y1, double x2, double y2) {
    return shape_wrap(physics_edge(vector_down(x1, y1), vector_down(x2, y2)), NULL);
}

/// newPolygonShape(points: numbers) -> shape: Shape with PHYSICS_POLYGON, true
/// newChainShape(loop: boolean, points: numbers) -> shape: Shape with PHYSICS_CHAIN
static BodyShape *new_outline(PhysicsShapeKind kind, bool is_loop, Numbers numbers) {
    size_t count = numbers.count / 2;
    size_t most = kind == PHYSICS_POLYGON ? PHYSICS_MOST_CORNERS : PHYSICS_MOST_CHAIN_POINTS;
    if (numbers.count % 2 != 0) {
        fail("Number of vertex components must be a multiple of two.");
    } else if (kind == PHYSICS_POLYGON && count < 3) {
        fail("Expected a minimum of 3 vertices, got %zu.", count);
    } else if (count > most) {
        fail("Expected a maximum of %zu vertices, got %zu.", most, count);
    } else {
        PhysicsVector *points = allocate((count + 1) * sizeof *points);
        for (size_t i = 0; i < count; i++) {
            points[i] = vector_down(numbers.values[2 * i], numbers.values[2 * i + 1]);
        }
        PhysicsShape *core =
            kind == PHYSICS_POLYGON ? physics_polygon(points, count) : physics_chain(points, count, is_loop);
        free(points);
        return shape_wrap(core, NULL);
    }
    return NULL;
}

/// Shape:getType() -> kind: ShapeKind
static PhysicsShapeKind get_type(BodyShape *shape) {
    return physics_shape_parts(shape->core).kind;
}

/// Shape:getChildCount() -> count
static int get_child_count(BodyShape *shape) {
    return physics_shape_parts(shape->core).child_count;
}

/// ChainShape:getVertexCount() -> count
static int get_vertex_count(BodyShape *shape) {
    return physics_shape_parts(shape->core).point_count;
}

/// Shape:getRadius() -> radius
static double get_radius(BodyShape *shape) {
    return scale_up(*physics_shape_parts(shape->core).radius, LENGTH);
}

/// CircleShape:setRadius(radius)
static void set_radius(BodyShape *shape, double radius) {
    *physics_shape_parts(shape->core).radius = scale_down(radius, LENGTH);
}

/// CircleShape:getPoint() -> x, y
static void get_centre(BodyShape *shape, double *x, double *y) {
    give_vector(physics_shape_parts(shape->core).points[0], x, y);
}

/// CircleShape:setPoint(x, y)
static void set_centre(BodyShape *shape, double x, double y) {
    physics_shape_parts(shape->core).points[0] = vector_down(x, y);
}

/// ChainShape:getPoint(index: integer) -> x, y
static Outcome get_point(BodyShape *shape, int index, double *x, double *y) {
    PhysicsShapeParts parts = physics_shape_parts(shape->core);
    if (index < 1 || index > parts.point_count) {
        return fail("Physics error: index out of bounds");
    }
    give_vector(parts.points[index - 1], x, y);
    return true;
}

/// EdgeShape:getPoints(...) with &edge_shape_type
/// PolygonShape:getPoints(...) with &polygon_shape_type
/// ChainShape:getPoints(...) with &chain_shape_type
static int get_points(lua_State *L, const ObjectType *type) {
    PhysicsShapeParts parts = physics_shape_parts(((BodyShape *)love_check(L, 1, type))->core);
    if (!lua_checkstack(L, 2 * parts.point_count)) {
        return luaL_error(L, "Too many return values");
    }
    return push_vectors(L, parts.points, parts.point_count);
}

/// EdgeShape:getPreviousVertex(...) with &edge_shape_type, 0
/// EdgeShape:getNextVertex(...) with &edge_shape_type, 1
/// ChainShape:getPreviousVertex(...) with &chain_shape_type, 0
/// ChainShape:getNextVertex(...) with &chain_shape_type, 1
static int get_ghost(lua_State *L, const ObjectType *type, int end) {
    const PhysicsVector *ghost = physics_shape_parts(((BodyShape *)love_check(L, 1, type))->core).ghosts[end];
    return push_vectors(L, ghost, !isnan(ghost->x));
}

/// EdgeShape:setPreviousVertex(...) with &edge_shape_type, 0
/// EdgeShape:setNextVertex(...) with &edge_shape_type, 1
/// ChainShape:setPreviousVertex(...) with &chain_shape_type, 0
/// ChainShape:setNextVertex(...) with &chain_shape_type, 1
static int set_ghost(lua_State *L, const ObjectType *type, int end) {
    PhysicsVector *ghost = physics_shape_parts(((BodyShape *)love_check(L, 1, type))->core).ghosts[end];
    *ghost = lua_isnoneornil(L, 2) ? (PhysicsVector){NAN, NAN} : check_vector(L, 2);
    return 0;
}

/// ChainShape:getChildEdge(index: integer) -> edge: any
static void get_child_edge(lua_State *L, BodyShape *shape, int index) {
    push_new_shape(L, physics_chain_edge(shape->core, index - 1));
}

/// PolygonShape:validate() -> valid: boolean
static bool validate(BodyShape *shape) {
    return physics_polygon_is_convex(shape->core);
}

/// Shape:testPoint(x, y, angle, px, py) -> inside: boolean
static bool test_point(BodyShape *shape, double x, double y, double angle, double point_x, double point_y) {
    return physics_shape_contains(shape->core, (PhysicsPose){vector_down(x, y), angle}, vector_down(point_x, point_y));
}

static PhysicsPose check_pose(lua_State *L, int index) {
    PhysicsVector position = check_vector(L, index);
    return (PhysicsPose){position, luaL_checknumber(L, index + 2)};
}

int shape_ray_cast(lua_State *L, const PhysicsShape *shape, const PhysicsPose *known) {
    PhysicsVector from = check_vector(L, 2), to = check_vector(L, 4);
    PhysicsRay ray = {from, to, luaL_checknumber(L, 6)};
    PhysicsPose pose = known ? *known : check_pose(L, 7);
    PhysicsHit hit;
    if (!physics_shape_cast(shape, pose, love_opt_integer(L, known ? 7 : 10, 1) - 1, ray, &hit)) {
        return love_raise(L);
    }
    if (!hit.found) {
        return 0;
    }
    lua_pushnumber(L, hit.normal.x);
    lua_pushnumber(L, hit.normal.y);
    lua_pushnumber(L, hit.fraction);
    return 3;
}

/// Shape:rayCast(...)
static int ray_cast(lua_State *L) {
    return shape_ray_cast(L, ((BodyShape *)love_check(L, 1, &shape_type))->core, NULL);
}

/// Shape:computeAABB(x, y, angle, child: integer = 1) -> left, top, right, bottom
static Outcome compute_bounds(BodyShape *shape, double x, double y, double angle, int child, double *left, double *top,
                              double *right, double *bottom) {
    PhysicsBox box = {0};
    bool found = physics_shape_bounds(shape->core, (PhysicsPose){vector_down(x, y), angle}, child - 1, &box);
    give_vector(box.low, left, top);
    give_vector(box.high, right, bottom);
    return found;
}

/// Shape:computeMass(density) -> x, y, mass, inertia
static Outcome compute_mass(BodyShape *shape, double density, double *x, double *y, double *mass, double *inertia) {
    PhysicsMass found;
    bool has_area = physics_shape_mass(shape->core, density, &found);
    give_vector(found.centre, x, y);
    *mass = found.mass;
    *inertia = scale_up(found.inertia, AREA);
    return has_area;
}

#include "api/love/physics/shape_api.bindings.h"
