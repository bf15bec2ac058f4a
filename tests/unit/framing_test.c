#include "unit.h"

#include "runtime/framing.h"

static void any_layout_fits_and_points_where_it_draws(void **state) {
    srand48(4);
    for (int round = 0; round < 5000; round++) {
        Framing framing = {.percent = random_between(LEAST_PERCENT, 100),
                           .degrees = round % 2 ? random_int(-4, 4) * 90 : random_between(0, 360)};
        Size window = {random_int(100, 4000), random_int(100, 4000)};
        double shape = random_between(0.5, 2.5);
        Layout layout = framing_lay_out(&framing, window, shape);
        Region picture = layout.picture;
        assert_float_equal(picture.width, picture.height * shape, 2);

        Spot spot = {random_int(0, 4) / 4.0, random_int(0, 4) / 4.0};
        Affine turn = layout_turn(&layout);
        double x = picture.x + spot.x * picture.width, y = picture.y + spot.y * picture.height;
        Spot drawn = {turn.a * x + turn.c * y + turn.tx, turn.b * x + turn.d * y + turn.ty};
        assert_true(drawn.x > -2 && drawn.x < window.width + 2 && drawn.y > -2 && drawn.y < window.height + 2);
        Spot found = layout_to_picture(&layout, drawn);
        assert_float_equal(found.x, spot.x, 1e-3);
        assert_float_equal(found.y, spot.y, 1e-3);
    }
}

// A Sinden gun measures from the border, which stays put when the picture shrinks.
static void a_gun_within_a_turned_frame_finds_the_picture(void **state) {
    Layout layout = framing_lay_out(&(Framing){.percent = 50, .degrees = 90}, (Size){1920, 1080}, 4.0 / 3);
    Spot corner = layout_to_picture(&layout, layout_within(&layout, layout.frame, (Spot){0.75, 0.25}));
    assert_float_equal(corner.x, 0, 0.002);
    assert_float_equal(corner.y, 0, 0.002);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_layout_fits_and_points_where_it_draws),
        cmocka_unit_test(a_gun_within_a_turned_frame_finds_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
