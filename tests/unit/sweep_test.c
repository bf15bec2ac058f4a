#include "collide/sweep.h"

#include "collide/collide.h"
#include "collide/polygon.h"
#include "unit.h"

// On a small grid of whole numbers touches and ties are common, and every one of these steps is exact.
enum { STEPS = 512, ROUNDS = 10000 };

typedef enum { RECTS, POINT_RECT, CIRCLES, KIND_COUNT } Kind;

// A circle takes a rectangle's corner as its centre and its width as its radius.
typedef struct {
    Kind kind;
    Rect mover;
    Point motion;
    Rect target;
} Move;

static Point corner_of(Rect rect) {
    return (Point){rect.x, rect.y};
}

static Circle circle_of(Rect rect) {
    return (Circle){corner_of(rect), rect.width};
}

static bool sweep(Move move, Touch *touch) {
    switch (move.kind) {
    case RECTS:
        return sweep_rects(move.mover, move.motion, move.target, touch);
    case POINT_RECT:
        return sweep_point_rect(corner_of(move.mover), move.motion, move.target, touch);
    default:
        return sweep_circles(circle_of(move.mover), move.motion, circle_of(move.target), touch);
    }
}

static Move advanced(Move move, Point direction, double amount) {
    move.mover.x += direction.x * amount;
    move.mover.y += direction.y * amount;
    return move;
}

static bool collides(Move move) {
    switch (move.kind) {
    case RECTS:
        return collide_rects(move.mover, move.target);
    case POINT_RECT:
        return collide_point_rect(corner_of(move.mover), move.target);
    default:
        return collide_circles(circle_of(move.mover), circle_of(move.target));
    }
}

static Point random_point(int range) {
    return (Point){random_int(-range, range), random_int(-range, range)};
}

static Rect random_rect(void) {
    return (Rect){random_int(-8, 8), random_int(-8, 8), random_int(0, 6), random_int(0, 6)};
}

static Move random_move(void) {
    return (Move){random_int(0, KIND_COUNT - 1), random_rect(), random_point(16), random_rect()};
}

static Rect scaled_rect(Rect rect, double factor) {
    return (Rect){rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
}

static Move scaled(Move move, double factor) {
    Point motion = {move.motion.x * factor, move.motion.y * factor};
    return (Move){move.kind, scaled_rect(move.mover, factor), motion, scaled_rect(move.target, factor)};
}

static void assert_touch(Move move, Touch expected) {
    Touch touch;
    assert_true(sweep(move, &touch));
    if (!(fabs(touch.time - expected.time) <= expected.time * 1e-14 &&
          hypot(touch.normal.x - expected.normal.x, touch.normal.y - expected.normal.y) < 1e-14)) {
        fail_msg("Got %.17g (%g, %g), not %.17g (%g, %g).", touch.time, touch.normal.x, touch.normal.y, expected.time,
                 expected.normal.x, expected.normal.y);
    }
}

static void assert_miss(Move move) {
    Touch touch;
    assert_false(sweep(move, &touch));
}

static void assert_lies_against_the_target(Move move, Touch touch) {
    Move there = advanced(move, move.motion, touch.time);
    assert_true(fabs(hypot(touch.normal.x, touch.normal.y) - 1) < 1e-15);
    assert_true(touch.normal.x * move.motion.x + touch.normal.y * move.motion.y < 1e-12);
    assert_false(collides(advanced(there, touch.normal, 1e-9)));
    there.target =
        (Rect){there.target.x - 1e-9, there.target.y - 1e-9, there.target.width + 2e-9, there.target.height + 2e-9};
    assert_true(collides(there));
}

static void agrees_with_fine_stepping(void **state) {
    srand48(1);
    int arrivals = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Move move = random_move();
        Touch touch;
        bool hit = sweep(move, &touch);
        for (int step = 0; step <= STEPS; step++) {
            double time = (double)step / STEPS;
            if (collides(advanced(move, move.motion, time))) {
                assert_true(hit && touch.time <= time && touch.time > time - 1.0 / STEPS);
                break;
            }
        }
        if (hit && !collides(move)) {
            assert_true(touch.time > 0 && touch.time <= 1);
            assert_lies_against_the_target(move, touch);
            arrivals++;
        }
    }
    assert_true(arrivals > ROUNDS / 20);
}

static void either_shape_may_be_the_mover(void **state) {
    srand48(2);
    for (int round = 0; round < ROUNDS; round++) {
        Move move = random_move();
        move.kind = round % 2 ? RECTS : CIRCLES;
        Move mirror = {move.kind, move.target, {-move.motion.x, -move.motion.y}, move.mover};
        Touch touch;
        if (!sweep(move, &touch)) {
            assert_miss(mirror);
        } else if (touch.time > 0) {
            assert_touch(mirror, (Touch){touch.time, {-touch.normal.x, -touch.normal.y}});
        }
    }
}

static void magnitude_changes_nothing(void **state) {
    srand48(3);
    for (int round = 0; round < ROUNDS; round++) {
        Move move = random_move();
        Touch touch;
        bool hit = sweep(move, &touch);
        const int exponents[] = {-1074, random_int(-1074, 1019), 1019};
        for (int i = 0; i < 3; i++) {
            Move other = scaled(move, ldexp(1, exponents[i]));
            hit ? assert_touch(other, touch) : assert_miss(other);
        }
    }
}

static void a_move_that_ends_in_touch_is_never_a_miss(void **state) {
    srand48(4);
    for (int round = 0; round < ROUNDS; round++) {
        Move move = scaled(random_move(), 0.1);
        Touch touch;
        assert_true(sweep(move, &touch) || !collides(advanced(move, move.motion, 1)));
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const double first_touched[] = {[RECTS] = 10, [POINT_RECT] = 9, [CIRCLES] = 11};
        double speed = nextafter(1, 0);
        Move short_by_a_hair = {kind, {8, 0, 1, 1}, {speed, 0}, {first_touched[kind], 0, 1, 1}};
        assert_true(8 + speed == 9);
        assert_touch(short_by_a_hair, (Touch){1, {-1, 0}});
    }
}

static void nothing_tunnels(void **state) {
    for (int exponent = 7; exponent <= 1023; exponent++) {
        double speed = ldexp(1, exponent);
        Rect wall = {100, -50, DBL_TRUE_MIN, 100};
        assert_touch((Move){RECTS, {0, 0, 4, 4}, {speed, 0}, wall}, (Touch){96 / speed, {-1, 0}});
        assert_touch((Move){POINT_RECT, {0, 0, 0, 0}, {speed, 0}, wall}, (Touch){100 / speed, {-1, 0}});
        Move from_afar = {CIRCLES, {-speed / 2, 3, 2, 0}, {speed, 0}, {0, 0, 3, 0}};
        assert_touch(from_afar, (Touch){0.5 - 4 / speed, {-0.8, 0.6}});
        from_afar.mover.y = 5;
        assert_touch(from_afar, (Touch){0.5, {0, 1}});
        from_afar.mover.y = nextafter(5, 6);
        assert_miss(from_afar);
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        assert_miss((Move){kind, {DBL_MAX, 0, DBL_MAX, 1}, {DBL_MAX, DBL_MAX}, {-DBL_MAX, 0, 1, 1}});
    }
}

static void a_start_in_touch_gives_the_shortest_way_out(void **state) {
    Rect block = {0, 0, 10, 10};
    assert_touch((Move){RECTS, {3, -2, 2, 2}, {0, -5}, block}, (Touch){0, {0, -1}});
    assert_touch((Move){RECTS, {9, 4, 2, 2}, {0, 0}, block}, (Touch){0, {1, 0}});
    assert_touch((Move){RECTS, block, {0, 0}, block}, (Touch){0, {0, -1}});
    assert_touch((Move){RECTS, block, {1, 0}, block}, (Touch){0, {-1, 0}});
    assert_touch((Move){POINT_RECT, {1, 5, 0, 0}, {-9, 9}, block}, (Touch){0, {-1, 0}});
    assert_touch((Move){POINT_RECT, {5, 9, 0, 0}, {0, 0}, block}, (Touch){0, {0, 1}});
    assert_touch((Move){CIRCLES, {3, 4, 1, 0}, {1, 1}, block}, (Touch){0, {0.6, 0.8}});
    assert_touch((Move){CIRCLES, block, {0, 0}, block}, (Touch){0, {0, -1}});
    assert_miss((Move){RECTS, {11, 0, 2, 2}, {0, 0}, block});
}

static void corners_count_and_ties_are_vertical(void **state) {
    Rect block = {0, 0, 10, 10};
    assert_touch((Move){RECTS, {-4, -4, 2, 2}, {4, 4}, block}, (Touch){0.5, {0, -1}});
    assert_touch((Move){RECTS, {12, 12, 2, 2}, {-4, -4}, block}, (Touch){0.5, {0, 1}});
    assert_touch((Move){RECTS, {-4, -2, 2, 2}, {4, 0}, block}, (Touch){0.5, {-1, 0}});
    assert_touch((Move){POINT_RECT, {-1, 1, 0, 0}, {3, -3}, block}, (Touch){1.0 / 3, {-1, 0}});
    assert_miss((Move){POINT_RECT, {-1, 1, 0, 0}, {3, nextafter(-3, -4)}, block});
}

static void a_segment_meets_a_rect_as_it_meets_that_polygon(void **state) {
    srand48(5);
    for (int round = 0; round < 5 * ROUNDS; round++) {
        double unit = round % 2 ? 1 : 0.1;
        Rect rect = scaled_rect(random_rect(), unit);
        Point ends[] = {corner_of(scaled_rect(random_rect(), unit)), corner_of(scaled_rect(random_rect(), unit))};
        double right = rect.x + rect.width;
        double bottom = rect.y + rect.height;
        Point corners[] = {{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}};
        bool expected = rect_has_size(rect) && collide_polygons((Polygon){ends, 2}, (Polygon){corners, 4});
        assert_int_equal(collide_segment_rect((Segment){ends[0], ends[1]}, rect), expected);
    }
}

// Doubles make no error on such small whole numbers.
static void a_segment_meets_a_circle_at_its_nearest_point(void **state) {
    srand48(6);
    for (int round = 0; round < 5 * ROUNDS; round++) {
        Point a = random_point(8);
        Point b = random_point(8);
        Circle circle = {{0, 0}, random_int(-1, 6)};
        Point d = {b.x - a.x, b.y - a.y};
        double cross = a.x * d.y - a.y * d.x;
        bool passes = a.x * d.x + a.y * d.y < 0 && b.x * d.x + b.y * d.y > 0 && circle.radius > 0 &&
                      cross * cross <= circle.radius * circle.radius * (d.x * d.x + d.y * d.y);
        bool expected = passes || collide_point_circle(a, circle) || collide_point_circle(b, circle);
        double unit = ldexp(1, round % 2 ? 0 : random_int(-1074, 1020));
        Segment segment = {{a.x * unit, a.y * unit}, {b.x * unit, b.y * unit}};
        assert_int_equal(collide_segment_circle(segment, (Circle){{0, 0}, circle.radius * unit}), expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_fine_stepping),
        cmocka_unit_test(either_shape_may_be_the_mover),
        cmocka_unit_test(magnitude_changes_nothing),
        cmocka_unit_test(a_move_that_ends_in_touch_is_never_a_miss),
        cmocka_unit_test(nothing_tunnels),
        cmocka_unit_test(a_start_in_touch_gives_the_shortest_way_out),
        cmocka_unit_test(corners_count_and_ties_are_vertical),
        cmocka_unit_test(a_segment_meets_a_rect_as_it_meets_that_polygon),
        cmocka_unit_test(a_segment_meets_a_circle_at_its_nearest_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
