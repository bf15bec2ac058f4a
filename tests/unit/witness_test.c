#include "collide/witness.h"

#include "unit.h"

static int start_empty(void **state) {
    witness_clear();
    return 0;
}

static void keeps_each_shape_once_and_a_hit_wins(void **state) {
    for (int shot = 0; shot < 50; shot++) {
        for (int rock = 0; rock < 70; rock++) {
            bool hit = shot == 3 && rock == 5;
            Shape tip = shape_of_point((Point){shot, 0});
            assert_int_equal(witness_pair(tip, shape_of_rect((Rect){rock, 0, 8, 8}), hit), hit);
        }
    }
    assert_int_equal(witness_count(), 50 + 70);
    for (size_t i = 0; i < witness_count(); i++) {
        Witnessed seen = witness_at(i);
        assert_int_equal(seen.hit, seen.shape.kind == SHAPE_POINT ? seen.shape.point.x == 3 : seen.shape.rect.x == 5);
    }
}

static void tells_apart_shapes_with_the_same_numbers(void **state) {
    Rect flat = {1, 2, 0, -4};
    for (int round = 0; round < 2; round++) {
        witness(shape_of_rect(flat), false);
        witness(shape_of_mask(flat), false);
        witness(shape_of_segment((Segment){{1, 2}, {0, -4}}), false);
        witness(shape_of_circle((Circle){{1, 2}, 0}), false);
        witness(shape_moving(shape_of_rect(flat), (Point){0, 9}), false);
    }
    assert_int_equal(witness_count(), 5);
    assert_true(witness_at(0).shape.rect.height == -4);
    assert_true(witness_at(4).shape.motion.y == 9);
}

static void copies_the_points_of_polygons(void **state) {
    Point points[] = {{0, 0}, {4, 0}, {0, 0}};
    for (int i = 0; i < 2000; i++) {
        points[2].y = i % 1000;
        witness(shape_of_polygon((Polygon){points, 3}), false);
    }
    assert_int_equal(witness_count(), 1000);
    for (size_t i = 0; i < 1000; i++) {
        assert_true(witness_at(i).shape.polygon.points[2].y == i);
    }
}

static void stops_at_the_limit_until_cleared(void **state) {
    for (int i = 0; i < WITNESS_SHAPE_LIMIT; i++) {
        witness(shape_of_point((Point){i, 0}), false);
    }
    witness(shape_of_point((Point){0, 0}), true);
    assert_true(witness_at(0).hit);
    assert_false(witness_overflowed());
    witness(shape_of_point((Point){0, 1}), false);
    assert_true(witness_overflowed());
    assert_int_equal(witness_count(), WITNESS_SHAPE_LIMIT);

    witness_clear();
    witness(shape_of_point((Point){0, 0}), false);
    assert_int_equal(witness_count(), 1);
    assert_false(witness_at(0).hit || witness_overflowed());
}

static void stops_at_the_limit_of_points(void **state) {
    static Point points[POLYGON_POINT_LIMIT];
    for (int i = 0; i < 20; i++) {
        points[0].x = i;
        witness(shape_of_polygon((Polygon){points, POLYGON_POINT_LIMIT}), false);
    }
    assert_int_equal(witness_count(), WITNESS_POINT_LIMIT / POLYGON_POINT_LIMIT);
    assert_true(witness_overflowed());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(keeps_each_shape_once_and_a_hit_wins, start_empty),
        cmocka_unit_test_setup(tells_apart_shapes_with_the_same_numbers, start_empty),
        cmocka_unit_test_setup(copies_the_points_of_polygons, start_empty),
        cmocka_unit_test_setup(stops_at_the_limit_until_cleared, start_empty),
        cmocka_unit_test_setup(stops_at_the_limit_of_points, start_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
