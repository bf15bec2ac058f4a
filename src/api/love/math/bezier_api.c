#include "api/love/binding.h"
#include "api/love/math/bezier.h"
#include "api/love/math/point_list.h"
#include "base/memory.h"

enum { MOST_RENDERED_POINTS = 1 << 20 };

typedef struct {
    Object object;
    Vector *controls;
    size_t capacity;
    int count;
} BezierCurve;

static void finish_curve(void *curve) {
    free(((BezierCurve *)curve)->controls);
}

const ObjectType bezier_curve_type = {.name = "BezierCurve", .parent = &object_type, .finish = finish_curve};

static BezierCurve *create_curve(int count) {
    BezierCurve *curve = NEW_OBJECT(BezierCurve, &bezier_curve_type);
    RESERVE(curve->controls, curve->capacity, count + 1);
    curve->count = count;
    return curve;
}

// Scripts count from 1, or back from -1, and go round and round. NULL is a failure.
static Vector *control_point(const BezierCurve *curve, int number) {
    if (curve->count == 0) {
        fail("Curve contains no control points.");
        return NULL;
    }
    int index = (number > 0 ? number - 1 : number) % curve->count;
    return &curve->controls[index < 0 ? index + curve->count : index];
}

static bool check_enough_points(const BezierCurve *curve) {
    return curve->count >= 2 || fail("Invalid Bezier curve: Not enough control points.");
}

/// newBezierCurve(vertices: numbers) -> curve: BezierCurve
static BezierCurve *new_bezier_curve(Numbers vertices) {
    if (!check_point_list(vertices, BEZIER_MOST_CONTROL_POINTS)) {
        return NULL;
    }
    BezierCurve *curve = create_curve((int)vertices.count / 2);
    points_of_numbers(vertices, curve->controls);
    return curve;
}

/// BezierCurve:getDegree() -> degree: integer
static int curve_get_degree(BezierCurve *curve) {
    return curve->count - 1;
}

/// BezierCurve:getControlPointCount() -> count: integer
static int curve_get_control_point_count(BezierCurve *curve) {
    return curve->count;
}

/// BezierCurve:getDerivative() -> derivative: any
static Outcome curve_get_derivative(lua_State *L, BezierCurve *curve) {
    int degree = curve->count - 1;
    if (degree < 1) {
        return fail("Cannot derive a curve of degree < 1.");
    }
    BezierCurve *derivative = create_curve(degree);
    for (int i = 0; i < degree; i++) {
        derivative->controls[i] = vector_scale(vector_subtract(curve->controls[i + 1], curve->controls[i]), degree);
    }
    love_push_new(L, derivative);
    return OUTCOME_DONE;
}

/// BezierCurve:getControlPoint(number: integer) -> x, y
static Outcome curve_get_control_point(BezierCurve *curve, int number, double *x, double *y) {
    const Vector *point = control_point(curve, number);
    if (point) {
        *x = point->x;
        *y = point->y;
    }
    return point != NULL;
}

/// BezierCurve:setControlPoint(number: integer, x, y)
static Outcome curve_set_control_point(BezierCurve *curve, int number, float x, float y) {
    Vector *point = control_point(curve, number);
    if (point) {
        *point = (Vector){x, y};
    }
    return point != NULL;
}

/// BezierCurve:insertControlPoint(x, y, number: integer = -1)
static Outcome curve_insert_control_point(BezierCurve *curve, float x, float y, int number) {
    if (curve->count == BEZIER_MOST_CONTROL_POINTS) {
        return fail("Too many vertices: the limit is %d.", BEZIER_MOST_CONTROL_POINTS);
    }
    RESERVE(curve->controls, curve->capacity, curve->count + 1);
    Vector *end = curve->controls + curve->count;
    bool appends = curve->count == 0 || (number > 1 && (number - 1) % curve->count == 0);
    Vector *point = appends ? end : control_point(curve, number);
    memmove(point + 1, point, (end - point) * sizeof *point);
    *point = (Vector){x, y};
    curve->count++;
    return OUTCOME_DONE;
}

/// BezierCurve:removeControlPoint(number: integer)
static Outcome curve_remove_control_point(BezierCurve *curve, int number) {
    if (curve->count == 0) {
        return fail("No control points to remove.");
    }
    Vector *point = control_point(curve, number);
    curve->count--;
    memmove(point, point + 1, (curve->controls + curve->count - point) * sizeof *point);
    return OUTCOME_DONE;
}

static void transform_about(BezierCurve *curve, Vector centre, Affine at) {
    for (int i = 0; i < curve->count; i++) {
        curve->controls[i] = vector_transformed(vector_subtract(curve->controls[i], centre), at);
    }
}

/// BezierCurve:translate(dx, dy)
static void curve_translate(BezierCurve *curve, float dx, float dy) {
    transform_about(curve, (Vector){0, 0}, affine_translation(dx, dy));
}

/// BezierCurve:rotate(angle, x = 0, y = 0)
static void curve_rotate(BezierCurve *curve, double angle, float x, float y) {
    float cosine = cos(angle), sine = sin(angle);
    transform_about(curve, (Vector){x, y}, (Affine){cosine, sine, -sine, cosine, x, y});
}

/// BezierCurve:scale(factor, x = 0, y = 0)
static void curve_scale(BezierCurve *curve, float factor, float x, float y) {
    transform_about(curve, (Vector){x, y}, (Affine){factor, 0, 0, factor, x, y});
}

/// BezierCurve:evaluate(t) -> x, y
static Outcome curve_evaluate(BezierCurve *curve, double t, double *x, double *y) {
    if (t < 0 || t > 1) {
        return fail("Invalid evaluation parameter: must be between 0 and 1");
    }
    if (!check_enough_points(curve)) {
        return OUTCOME_FAILED;
    }
    Vector point = bezier_evaluate(curve->controls, curve->count, t);
    *x = point.x;
    *y = point.y;
    return OUTCOME_DONE;
}

/// BezierCurve:getSegment(start, end) -> segment: any
static Outcome curve_get_segment(lua_State *L, BezierCurve *curve, double start, double end) {
    if (start < 0 || end > 1) {
        return fail("Invalid segment parameters: must be between 0 and 1");
    }
    if (end <= start) {
        return fail("Invalid segment parameters: t1 must be smaller than t2");
    }
    BezierCurve *segment = create_curve(curve->count);
    memcpy(segment->controls, curve->controls, curve->count * sizeof(Vector));
    bezier_trim(segment->controls, segment->count, start, end);
    love_push_new(L, segment);
    return OUTCOME_DONE;
}

/// BezierCurve:renderSegment(start, end, depth: integer = 5) -> points: table
static Outcome curve_render_segment(lua_State *L, BezierCurve *curve, double start, double end, int depth) {
    if (!check_enough_points(curve)) {
        return OUTCOME_FAILED;
    }
    depth = larger_int(depth, 0);
    if (ldexp(curve->count - 1, depth) > MOST_RENDERED_POINTS) {
        return fail("A depth of %d gives more than the limit of %d points.", depth, MOST_RENDERED_POINTS);
    }
    int count = ((curve->count - 1) << depth) + 1;
    Vector *points = reallocate(NULL, count * sizeof *points);
    memcpy(points, curve->controls, curve->count * sizeof *points);
    bezier_subdivide(points, curve->count, depth);
    // As in LÖVE, a segment that runs backwards is the whole curve.
    int first = start < end ? (int)clamp(start * count, 0, count) : 0;
    int last = start < end ? (int)clamp(end * count + 0.5, first, count) : start == end ? 0 : count;
    push_point_list(L, points + first, last - first);
    free(points);
    return OUTCOME_DONE;
}

/// BezierCurve:render(depth: integer = 5) -> points: table
static Outcome curve_render(lua_State *L, BezierCurve *curve, int depth) {
    return curve_render_segment(L, curve, 0, 1, depth);
}

#include "api/love/math/bezier_api.bindings.h"
