#include "collide/polygon.h"

#include "base/memory.h"
#include "collide/collide.h"
#include "unit.h"

#define POLYGON(points) ((Polygon){points, COUNT_OF(points)})

static Point first[POLYGON_POINT_LIMIT];
static Point second[POLYGON_POINT_LIMIT];

static void assert_answer(Polygon a, Polygon b, bool expected) {
    assert_int_equal(collide_polygons(a, b), expected);
    assert_int_equal(collide_polygons(b, a), expected);
}

static void hollows_are_outside_and_the_rest_is_inside(void **state) {
    Point cup[] = {{0, 0}, {3, 0}, {3, 7}, {7, 7}, {7, 0}, {10, 0}, {10, 10}, {0, 10}};
    Point in_the_hollow[] = {{4, 1}, {6, 1}, {5, 6}};
    Point on_the_bottom[] = {{4, 1}, {6, 1}, {5, 7}};
    Point in_the_wall[] = {{1, 1}, {2, 1}, {1, 6}};
    Point right_across[] = {{-1, 2}, {11, 2}, {11, 3}, {-1, 3}};
    assert_answer(POLYGON(cup), POLYGON(in_the_hollow), false);
    assert_answer(POLYGON(cup), POLYGON(on_the_bottom), true);
    assert_answer(POLYGON(cup), POLYGON(in_the_wall), true);
    assert_answer(POLYGON(cup), POLYGON(right_across), true);

    Point pentagram[] = {{0, -10}, {6, 8}, {-10, -3}, {10, -3}, {-6, 8}};
    Point in_the_middle[] = {{0, 0}, {1, 0}, {0, 1}};
    assert_answer(POLYGON(pentagram), POLYGON(in_the_middle), false);
}

static bool by_every_pair(Polygon a, Polygon b) {
    bool hit = collide_point_polygon(a.points[a.count - 1], b) || collide_point_polygon(b.points[b.count - 1], a);
    for (size_t i = 0; i < a.count; i++) {
        for (size_t j = 0; j < b.count; j++) {
            hit |= collide_segments((Segment){a.points[i], a.points[(i + 1) % a.count]},
                                    (Segment){b.points[j], b.points[(j + 1) % b.count]});
        }
    }
    return hit;
}

// A row of teeth on a bar that lies far above or below, all sheared so that no edge is upright.
static Polygon jaw(Point *points, size_t count, double bar, double (*height_at)(size_t), Point shear) {
    for (size_t i = 0; i < count; i++) {
        bool tooth = i < count - 2;
        double x = tooth ? i : (count - 1 - i) * (count - 3);
        double y = tooth ? height_at(i) : bar;
        points[i] = (Point){x + shear.x * y, y + shear.y * (x + shear.x * y)};
    }
    return (Polygon){points, count};
}

static double heights[POLYGON_POINT_LIMIT];
static size_t bitten;

static double upper_height(size_t index) {
    return heights[index];
}

static double lower_height(size_t index) {
    return heights[index] + (index != bitten);
}

static void finds_a_single_touch_among_many_edges(void **state) {
    srand48(1);
    int hits = 0;
    for (int round = 0; round < 600; round++) {
        size_t count = random_int(5, 200);
        for (size_t i = 0; i < count; i++) {
            heights[i] = random_int(-20, 20);
        }
        bitten = random_int(0, 2 * (int)count);
        Point shear = {random_int(-2, 2) * (round % 2 ? 1 : 0.1), random_int(-2, 2)};
        Polygon upper = jaw(first, count, -30, upper_height, shear);
        Polygon lower = jaw(second, count, 30, lower_height, shear);
        bool expected = by_every_pair(upper, lower);
        assert_answer(upper, lower, expected);
        hits += expected;
    }
    assert_in_range(hits, 200, 400);
}

// Every edge of one lies within the bounds of every edge of the other, so trying all pairs would never end.
static void parts_the_largest_slanted_combs(void **state) {
    for (size_t i = 0; i < POLYGON_POINT_LIMIT; i++) {
        heights[i] = i % 2 ? 1e6 : -1e6;
    }
    bitten = POLYGON_POINT_LIMIT;
    Polygon upper = jaw(first, POLYGON_POINT_LIMIT, -2e6, upper_height, (Point){1, 0});
    assert_false(collide_polygons(upper, jaw(second, POLYGON_POINT_LIMIT, 2e6, lower_height, (Point){1, 0})));
    bitten = 77777;
    assert_true(collide_polygons(upper, jaw(second, POLYGON_POINT_LIMIT, 2e6, lower_height, (Point){1, 0})));
}

// Out along one curve and back along another, half a unit further from the centre.
static Polygon spiral(Point *points, double radius) {
    for (size_t i = 0; i < POLYGON_POINT_LIMIT / 2; i++) {
        double turns = i / 1000.0;
        Point direction = {cos(2 * M_PI * turns), sin(2 * M_PI * turns)};
        double inner = radius + 2 * turns;
        points[i] = (Point){direction.x * inner, direction.y * inner};
        points[POLYGON_POINT_LIMIT - 1 - i] = (Point){direction.x * (inner + 0.5), direction.y * (inner + 0.5)};
    }
    return (Polygon){points, POLYGON_POINT_LIMIT};
}

static void parts_the_largest_nested_spirals(void **state) {
    assert_false(collide_polygons(spiral(first, 10), spiral(second, 11)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hollows_are_outside_and_the_rest_is_inside),
        cmocka_unit_test(finds_a_single_touch_among_many_edges),
        cmocka_unit_test(parts_the_largest_slanted_combs),
        cmocka_unit_test(parts_the_largest_nested_spirals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
