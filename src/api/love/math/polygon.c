#include "api/love/math/polygon.h"

#include "base/memory.h"

bool polygon_is_convex(const Vector *points, int count) {
    if (count < 3) {
        return false;
    }
    Vector edge = vector_subtract(points[0], points[count - 1]);
    float winding = vector_cross(vector_subtract(points[count - 1], points[count - 2]), edge);
    for (int i = 1; i < count; i++) {
        Vector following = vector_subtract(points[i], points[i - 1]);
        if (vector_cross(edge, following) * winding < 0) {
            return false;
        }
        edge = following;
    }
    return true;
}

// What is left of a polygon as its ears are cut off. Only a corner that turns inwards can spoil an ear.
typedef struct {
    const Vector *points;
    int *next, *previous, *reflex;
    int reflex_count;
} Outline;

static float side_of(Vector from, Vector to, Vector point) {
    return vector_cross(vector_subtract(to, from), vector_subtract(point, from));
}

static bool turns_outwards(const Outline *outline, int corner) {
    const Vector *points = outline->points;
    return side_of(points[outline->previous[corner]], points[corner], points[outline->next[corner]]) >= 0;
}

static bool is_ear(const Outline *outline, int corner) {
    if (!turns_outwards(outline, corner)) {
        return false;
    }
    int before = outline->previous[corner], after = outline->next[corner];
    Vector a = outline->points[before], b = outline->points[corner], c = outline->points[after];
    float side_a = side_of(b, c, a), side_b = side_of(a, c, b), side_c = side_of(a, b, c);
    for (int i = 0; i < outline->reflex_count; i++) {
        int other = outline->reflex[i];
        Vector point = outline->points[other];
        bool is_inside = side_of(b, c, point) * side_a >= 0 && side_of(a, c, point) * side_b >= 0 &&
                         side_of(a, b, point) * side_c >= 0;
        if (is_inside && other != before && other != corner && other != after) {
            return false;
        }
    }
    return true;
}

static void cut_off(Outline *outline, int corner, Vector *triangle) {
    int before = outline->previous[corner], after = outline->next[corner];
    triangle[0] = outline->points[before];
    triangle[1] = outline->points[corner];
    triangle[2] = outline->points[after];
    outline->next[before] = after;
    outline->previous[after] = before;
    for (int i = 0; i < outline->reflex_count; i++) {
        if (outline->reflex[i] == corner) {
            outline->reflex[i] = outline->reflex[--outline->reflex_count];
        }
    }
}

// `memory` has room for three numbers a point.
static Outline trace_outline(const Vector *points, int count, int *memory) {
    Outline outline = {points, memory, memory + count, memory + 2 * count, 0};
    int leftmost = 0;
    for (int i = 0; i < count; i++) {
        outline.next[i] = (i + 1) % count;
        outline.previous[i] = (i + count - 1) % count;
        if (points[i].x < points[leftmost].x ||
            (points[i].x == points[leftmost].x && points[i].y < points[leftmost].y)) {
            leftmost = i;
        }
    }
    // The leftmost corner is certain to turn outwards, so it tells which way round to go. A triangle is left as it is.
    if (count > 3 && !turns_outwards(&outline, leftmost)) {
        outline.next = outline.previous;
        outline.previous = memory;
    }
    for (int i = 0; i < count; i++) {
        if (!turns_outwards(&outline, i)) {
            outline.reflex[outline.reflex_count++] = i;
        }
    }
    return outline;
}

bool polygon_triangulate(const Vector *points, int count, Vector (*triangles)[3]) {
    int *memory = allocate(3 * sizeof(int) * count);
    Outline outline = trace_outline(points, count, memory);
    int left = count;
    for (int corner = 1, passed = 0; left > 2 && passed <= left; corner = outline.next[corner]) {
        if (left == 3 || is_ear(&outline, corner)) {
            cut_off(&outline, corner, *triangles++);
            left--;
            passed = 0;
        } else {
            passed++;
        }
    }
    free(memory);
    return left == 2;
}
