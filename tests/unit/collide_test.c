#include "collide/collide.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "collide/polygon.h"
#include "unit.h"

enum { CASE_COUNT = 1650, MOST_NUMBERS = 64 };

typedef struct {
    char function[32];
    bool answer;
    double numbers[MOST_NUMBERS];
    size_t count;
} Case;

static Case cases[CASE_COUNT];

static int read_cases(void **state) {
    FILE *file = fopen("tests/data/collide-cases.tsv", "r");
    assert_non_null(file);
    char line[1024];
    assert_non_null(fgets(line, sizeof line, file));
    for (Case *next = cases; next < cases + CASE_COUNT; next++) {
        assert_non_null(fgets(line, sizeof line, file));
        snprintf(next->function, sizeof next->function, "%s", strtok(line, "\t"));
        next->answer = strcmp(strtok(NULL, "\t"), "true") == 0;
        for (char *word = strtok(NULL, " \n"); word; word = strtok(NULL, " \n")) {
            next->numbers[next->count++] = strtod(word, NULL);
        }
    }
    assert_null(fgets(line, sizeof line, file));
    return fclose(file);
}

static Point point_at(const double *n) {
    return (Point){n[0], n[1]};
}

static Rect rect_at(const double *n) {
    return (Rect){n[0], n[1], n[2], n[3]};
}

static Circle circle_at(const double *n) {
    return (Circle){point_at(n), n[2]};
}

static Segment segment_at(const double *n) {
    return (Segment){point_at(n), point_at(n + 2)};
}

static bool answer_to(const char *function, const double *n, size_t count) {
    if (strcmp(function, "collideRects") == 0) {
        return collide_rects(rect_at(n), rect_at(n + 4));
    }
    if (strcmp(function, "overlapRects") == 0) {
        return overlap_rects(rect_at(n), rect_at(n + 4));
    }
    if (strcmp(function, "collideCircles") == 0) {
        return collide_circles(circle_at(n), circle_at(n + 3));
    }
    if (strcmp(function, "overlapCircles") == 0) {
        return overlap_circles(circle_at(n), circle_at(n + 3));
    }
    if (strcmp(function, "collideSegments") == 0) {
        return collide_segments(segment_at(n), segment_at(n + 4));
    }
    if (strcmp(function, "collidePointRect") == 0) {
        return collide_point_rect(point_at(n), rect_at(n + 2));
    }
    if (strcmp(function, "collidePointCircle") == 0) {
        return collide_point_circle(point_at(n), circle_at(n + 2));
    }
    if (strcmp(function, "collideRectCircle") == 0) {
        return collide_rect_circle(rect_at(n), circle_at(n + 4));
    }
    assert_string_equal(function, "collidePointPolygon");
    return collide_point_polygon(point_at(n), (Polygon){(const Point *)(n + 2), count / 2 - 1});
}

// A power of two changes no answer. Returns how many cases could be scaled by it with nothing lost.
static int check_cases_scaled(int exponent) {
    int checked = 0;
    for (const Case *next = cases; next < cases + CASE_COUNT; next++) {
        double scaled[MOST_NUMBERS] = {0};
        bool lossless = true;
        for (size_t i = 0; i < next->count; i++) {
            scaled[i] = ldexp(next->numbers[i], exponent);
            lossless &= ldexp(scaled[i], -exponent) == next->numbers[i];
        }
        if (lossless && answer_to(next->function, scaled, next->count) != next->answer) {
            fail_msg("Case %d, %s, is wrong times 2^%d.", (int)(next - cases) + 1, next->function, exponent);
        }
        checked += lossless;
    }
    return checked;
}

static void answers_every_case_at_every_magnitude(void **state) {
    for (int exponent = -1000; exponent <= 1000; exponent += 10) {
        assert_int_equal(check_cases_scaled(exponent), CASE_COUNT);
    }
    assert_true(check_cases_scaled(-1073) >= 1350);
    assert_true(check_cases_scaled(1020) >= 1350);
}

static void the_order_of_like_shapes_does_not_matter(void **state) {
    int checked = 0;
    for (const Case *next = cases; next < cases + CASE_COUNT; next++) {
        if (next->function[strlen(next->function) - 1] == 's') {
            double swapped[MOST_NUMBERS] = {0};
            for (size_t i = 0; i < next->count; i++) {
                swapped[i] = next->numbers[(i + next->count / 2) % next->count];
            }
            assert_int_equal(answer_to(next->function, swapped, next->count), next->answer);
            checked++;
        }
    }
    assert_int_equal(checked, 900);
}

static void overlap_leaves_out_shapes_that_only_touch(void **state) {
    Rect box = {0, 0, 10, 10};
    assert_true(overlap_rects(box, (Rect){5, 0, 10, 10}));
    assert_true(overlap_rects(box, (Rect){2, 2, 3, 3}));
    assert_true(overlap_rects(box, (Rect){9, 9, 10, 10}));
    assert_false(overlap_rects(box, (Rect){20, 20, 10, 10}));
    assert_false(overlap_rects(box, (Rect){10, 0, 10, 10}));
    assert_false(overlap_rects(box, (Rect){0, 50, 10, 10}));
    assert_true(overlap_circles((Circle){{0, 0}, 5}, (Circle){{8, 0}, 5}));
    assert_false(overlap_circles((Circle){{0, 0}, 5}, (Circle){{10, 0}, 5}));
    assert_false(overlap_circles((Circle){{0, 0}, 2}, (Circle){{6, 8}, 3}));
}

static void an_edge_is_where_a_script_would_put_it(void **state) {
    Rect box = {0.1, 0, 0.2, 1};
    assert_true(collide_point_rect((Point){0.1 + 0.2, 0}, box));
    assert_false(collide_point_rect((Point){nextafter(0.1 + 0.2, 1), 0}, box));
    Rect endless = {1e308, 0, 1e308, 1};
    assert_true(collide_point_rect((Point){DBL_MAX, 0}, endless));
    assert_true(collide_rect_circle(endless, (Circle){{DBL_MAX, 2}, 1}));
}

static void the_least_double_counts_beside_the_greatest(void **state) {
    double hair = DBL_TRUE_MIN;
    Circle left = {{-DBL_MAX, 0}, DBL_MAX};
    assert_true(collide_circles(left, (Circle){{DBL_MAX, 0}, DBL_MAX}));
    assert_false(overlap_circles(left, (Circle){{DBL_MAX, 0}, DBL_MAX}));
    assert_false(collide_circles(left, (Circle){{DBL_MAX, hair}, DBL_MAX}));
    assert_true(collide_point_circle((Point){-hair, hair}, left));
    assert_false(collide_point_circle((Point){0, hair}, left));

    Segment diagonal = {{-DBL_MAX, -DBL_MAX}, {DBL_MAX, DBL_MAX}};
    assert_true(collide_segments(diagonal, (Segment){{hair, hair}, {hair, 1}}));
    assert_false(collide_segments(diagonal, (Segment){{0, hair}, {0, 1}}));
}

static double random_double(void) {
    return ldexp(random_between(-1, 1), random_int(0, 1) ? random_int(-1074, 1024) : random_int(-30, 30));
}

// (a - b)(c - d)(e - f)(g - h), less the same with its first factor in two parts, leaves only what is added to them.
static void sums_cancel_without_a_trace(void **state) {
    srand48(1);
    for (int round = 0; round < 20000; round++) {
        Term whole = {.coefficient = 3};
        Term rest = {.coefficient = 1};
        long double expected = 1;
        for (int i = 0; i < EXACT_DEGREE_LIMIT; i++) {
            whole.factors[i] = (Difference){random_double(), random_double()};
            rest.factors[i].plus = random_double();
            expected *= rest.factors[i].plus;
        }
        const Difference *f = whole.factors;
        double between = random_double();
        Term terms[] = {
            whole,
            rest,
            {-3, {f[3], f[2], f[1], {f[0].plus, between}}},
            {-3, {f[2], {between, f[0].minus}, f[3], f[1]}},
        };
        assert_true(fabsl(exact_sum(terms, COUNT_OF(terms), 4) - expected) <= fabsl(expected) * 1e-15);
    }
}

static void the_filters_agree_with_exact_sums_near_zero(void **state) {
    srand48(2);
    for (int round = 0; round < 100000; round++) {
        double size = ldexp(1, round % 2 ? 0 : random_int(-560, 520));
        Point a = {random_between(-size, size), random_between(-size, size)};
        Point b = {random_between(-size, size), random_between(-size, size)};
        double along = random_between(-3, 3);
        double nudge = 1 + random_int(-12, 12) * DBL_EPSILON;
        Offset line = offset_between(a, b);
        Offset near = offset_between(a, (Point){a.x + (b.x - a.x) * along, (a.y + (b.y - a.y) * along) * nudge});
        assert_int_equal(cross_sign(line, near), sign_of(exact_cross(line, near)));
        Difference reach = sum_of(hypot(b.x - a.x, b.y - a.y) * nudge - size / 3, size / 3);
        assert_int_equal(excess_sign(line, reach), sign_of(exact_excess(line, reach)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_every_case_at_every_magnitude),
        cmocka_unit_test(the_order_of_like_shapes_does_not_matter),
        cmocka_unit_test(overlap_leaves_out_shapes_that_only_touch),
        cmocka_unit_test(an_edge_is_where_a_script_would_put_it),
        cmocka_unit_test(the_least_double_counts_beside_the_greatest),
        cmocka_unit_test(sums_cancel_without_a_trace),
        cmocka_unit_test(the_filters_agree_with_exact_sums_near_zero),
    };
    return cmocka_run_group_tests(tests, read_cases, NULL);
}
