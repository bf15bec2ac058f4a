// The grid and the sweep are checked against looking at every box. Whole moves are tested in spec/kit/bump_spec.lua.
#include "unit.h"

#include "base/memory.h"
#include "bump/query.h"
#include "bump/sweep.h"
#include "collide/witness.h"

enum { ITEMS = 400 };

static const double SCALES[] = {1, 0.1, 1.0 / 3, 1e-12, 1e6, 1e25, 1e250};

// Half the numbers are whole multiples of the scale, so that edges often meet each other and the edges of cells.
static double random_number(double low, double high, double scale) {
    double number = random_between(low, high);
    return (random_int(0, 1) ? ceil(number) : number) * scale;
}

static double random_size(double scale) {
    return random_number(0.01, random_int(0, 30) ? 6 : 3000, scale);
}

static Rect random_box(double scale) {
    return (Rect){random_number(-200, 200, scale), random_number(-200, 200, scale), random_size(scale),
                  random_size(scale)};
}

static double random_goal(double start, double scale) {
    static const double reaches[] = {0, 5, 300, 1e9};
    double reach = reaches[random_int(0, 3)];
    return start + random_number(-reach, reach, scale);
}

static BumpId add(BumpWorld *world, Rect box) {
    return bump_add(world, box.x, box.y, box.width, box.height);
}

static void change_an_item(BumpWorld *world, double scale) {
    BumpId id = random_int(1, ITEMS);
    Rect box = random_box(scale);
    if (!bump_has(world, id)) {
        assert_true(add(world, box));
    } else if (random_int(0, 3) == 0) {
        assert_true(bump_remove(world, id));
    } else {
        Rect size = random_int(0, 1) ? box : *bump_box(world, id);
        assert_true(bump_update(world, id, box.x, box.y, size.width, size.height));
    }
}

// Runs a check many times on changing worlds of every scale, with cell sizes that suit them and that do not.
static void in_random_worlds(void (*check)(BumpWorld *world, double scale)) {
    srand48(1);
    for (size_t i = 0; i < COUNT_OF(SCALES) * 3; i++) {
        double scale = SCALES[i / 3];
        const double cell_sizes[] = {64, scale, 4 * scale};
        BumpWorld world;
        assert_true(bump_world_open(&world, cell_sizes[i % 3]));
        for (int j = 0; j < ITEMS; j++) {
            add(&world, random_box(scale));
        }
        for (int j = 0; j < 500; j++) {
            change_an_item(&world, scale);
            check(&world, scale);
        }
        bump_world_close(&world);
    }
}

static void check_sweep(BumpWorld *world, double scale) {
    Rect box = random_box(scale);
    double goal_x = random_goal(box.x, scale);
    double goal_y = random_goal(box.y, scale);
    BumpSweep sweep = {0};
    assert_true(bump_sweep_start(&sweep, 0, box.x, box.y, box.width, box.height, goal_x, goal_y));
    int met[ITEMS + 1] = {0};
    double order = -INFINITY;
    for (BumpId id = bump_sweep_next(&sweep, world); id; id = bump_sweep_next(&sweep, world)) {
        const BumpContact *contact = bump_sweep_accept(&sweep, world);
        assert_true(contact->order >= order);
        order = contact->order;
        met[id]++;
        Rect resting = {contact->touch_x, contact->touch_y, box.width, box.height};
        assert_false(bump_overlaps(bump_bounds(resting, resting.x, resting.y), contact->other));
    }
    for (BumpId id = 1; id <= ITEMS; id++) {
        BumpContact contact;
        assert_int_equal(met[id],
                         bump_has(world, id) && bump_detect(&box, goal_x, goal_y, bump_box(world, id), &contact));
    }
    bump_sweep_close(&sweep);
}

static void a_sweep_meets_everything_on_its_way_in_order(void **state) {
    in_random_worlds(check_sweep);
}

static bool lists(const BumpFinds *list, BumpId id) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->finds[i].id == id) {
            return true;
        }
    }
    return false;
}

static void check_queries(BumpWorld *world, double scale) {
    Rect box = random_box(scale);
    double x2 = random_goal(box.x, scale);
    double y2 = random_goal(box.y, scale);
    BumpFinds in_rect = {0};
    BumpFinds at_point = {0};
    BumpFinds on_segment = {0};
    assert_true(bump_query_rect(world, &in_rect, box.x, box.y, box.width, box.height));
    assert_true(bump_query_point(world, &at_point, box.x, box.y));
    assert_true(bump_query_segment(world, &on_segment, box.x, box.y, x2, y2));
    for (BumpId id = 1; id <= ITEMS; id++) {
        const Rect *item = bump_has(world, id) ? bump_box(world, id) : NULL;
        BumpCrossing part = {.enter = 0, .leave = 1};
        assert_int_equal(lists(&in_rect, id), item && bump_overlaps(bump_bounds(box, box.x, box.y), *item));
        assert_int_equal(lists(&at_point, id), item && bump_contains(item, box.x, box.y));
        assert_int_equal(lists(&on_segment, id),
                         item && bump_clip(item, box.x, box.y, x2, y2, &part) && part.enter < 1 && part.leave > 0);
    }
    for (size_t i = 1; i < in_rect.count; i++) {
        assert_true(in_rect.finds[i - 1].serial < in_rect.finds[i].serial);
    }
    bump_finds_close(&in_rect);
    bump_finds_close(&at_point);
    bump_finds_close(&on_segment);
}

static void queries_find_what_is_there(void **state) {
    in_random_worlds(check_queries);
}

static void check_free_move(BumpWorld *world, double scale) {
    BumpId id = random_int(1, ITEMS);
    if (!bump_has(world, id)) {
        return;
    }
    Rect box = *bump_box(world, id);
    double goal_x = random_goal(box.x, scale);
    double goal_y = random_goal(box.y, scale);
    bool moved = bump_move_freely(world, id, goal_x, goal_y);
    assert_true(bump_box(world, id)->x == (moved ? goal_x : box.x));
    for (BumpId other = 1; moved && other <= ITEMS; other++) {
        BumpContact contact;
        assert_false(other != id && bump_has(world, other) &&
                     bump_detect(&box, goal_x, goal_y, bump_box(world, other), &contact));
    }
}

static void a_free_move_misses_nothing(void **state) {
    in_random_worlds(check_free_move);
}

static void a_contact_agrees_with_fine_stepping(void **state) {
    srand48(2);
    for (int i = 0; i < 20000; i++) {
        Rect other = {0, 0, random_int(1, 6), random_int(1, 6)};
        Rect box = {random_int(-9, 9), random_int(-9, 9), random_int(1, 4), random_int(1, 4)};
        double move_x = random_int(-12, 12);
        double move_y = random_int(-12, 12);
        // Whole numbers this small overlap for at least 1/144 of the move, and these steps are exact.
        int step = 0;
        for (; step <= 512; step++) {
            Rect now = {box.x + move_x * step / 512, box.y + move_y * step / 512, box.width, box.height};
            if (bump_overlaps(bump_bounds(now, now.x, now.y), other)) {
                break;
            }
        }
        BumpContact contact;
        assert_int_equal(bump_detect(&box, box.x + move_x, box.y + move_y, &other, &contact), step <= 512);
        if (step <= 512) {
            assert_int_equal(contact.overlaps, step == 0);
            assert_true(step == 0 || (contact.ti >= (step - 1) / 512.0 && contact.ti < step / 512.0));
        }
    }
}

static void crowded_cells_are_refined(void **state) {
    BumpWorld world;
    bump_world_open(&world, 64);
    for (int row = 0; row < 50; row++) {
        for (int column = 0; column < 50; column++) {
            bump_add(&world, column * 0.1, row * 0.1, 0.1, 0.1);
        }
    }
    assert_true(world.grid.finest < 1);
    bump_world_close(&world);
}

static void cells_are_counted_once_each(void **state) {
    srand48(3);
    BumpWorld world;
    bump_world_open(&world, 8);
    bool covered[40][40] = {0};
    int count = 0;
    for (int i = 0; i < 100; i++) {
        assert_true(bump_count_cells(&world, 8, 0) == count);
        int x = random_int(0, 250);
        int y = random_int(0, 250);
        int width = random_int(1, 40);
        int height = random_int(1, 40);
        bump_add(&world, x, y, width, height);
        for (int row = y / 8; row * 8 < y + height; row++) {
            for (int column = x / 8; column * 8 < x + width; column++) {
                count += !covered[row][column];
                covered[row][column] = true;
            }
        }
    }
    BumpId huge = bump_add(&world, 0, 0, 8e7, 8e7);
    assert_true(bump_count_cells(&world, 8, 0) == 1e14);
    bump_remove(&world, huge);
    assert_true(bump_count_cells(&world, 8, 1) == 1e14);
    assert_true(bump_count_cells(&world, 8, 0) == count);
    BumpId far = bump_add(&world, -8e6, 0, 8, 8);
    assert_true(bump_count_cells(&world, 8, 0) == count + 1);
    bump_place(&world, far, -8e6 + 1, 0);
    assert_true(bump_count_cells(&world, 8, 0) == count + 2);
    assert_true(bump_count_cells(&world, 1e9, 0) == 2);
    bump_world_close(&world);
}

static void bad_numbers_and_stale_ids_are_refused(void **state) {
    BumpWorld world;
    assert_false(bump_world_open(&world, NAN));
    assert_string_equal(failure(), "cellSize must be a finite number, but is NaN.");
    bump_world_open(&world, 64);
    assert_false(bump_add(&world, 0, -INFINITY, 1, 1));
    assert_string_equal(failure(), "y must be a finite number, but is minus infinity.");
    assert_false(bump_add(&world, 0, 0, 0, 1));
    assert_string_equal(failure(), "w must be greater than 0, but is 0.");
    assert_false(bump_add(&world, 1e308, 0, 1, 1));
    assert_string_equal(failure(), "x must be between -1e+300 and 1e+300, but is 1e+308.");
    BumpId id = bump_add(&world, 0, 0, 1, 1);
    assert_false(bump_move_freely(&world, id, NAN, 0));
    assert_false(bump_remove(&world, 0));
    assert_false(bump_remove(&world, id + 1));
    bump_world_close(&world);
    assert_false(bump_update(&world, id, 0, 0, 1, 1));
    assert_null(bump_box(&world, id));
    assert_false(bump_add(&world, 0, 0, 1, 1));
}

static void the_inspector_sees_open_worlds_and_fresh_hits(void **state) {
    BumpWorld worlds[3];
    for (int i = 0; i < 3; i++) {
        bump_world_open(&worlds[i], 64);
        bump_add(&worlds[i], i * 100, 0, 1, 1);
    }
    bump_world_close(&worlds[1]);
    BumpId wall = bump_add(&worlds[0], 5, 0, 1, 1);
    witnessing = true;
    BumpSweep sweep = {0};
    bump_sweep_start(&sweep, 1, 0, 0, 1, 1, 9, 0);
    assert_int_equal(bump_sweep_next(&sweep, &worlds[0]), wall);
    assert_non_null(bump_sweep_accept(&sweep, &worlds[0]));
    for (int frame = 1; frame <= 2; frame++) {
        bump_witness_worlds();
        assert_int_equal(witness_count(), 3);
        for (size_t i = 0; i < 3; i++) {
            assert_int_equal(witness_at(i).hit, frame == 1 && witness_at(i).shape.rect.x < 100);
        }
        witness_clear();
    }
    witnessing = false;
    bump_sweep_close(&sweep);
    bump_world_close(&worlds[2]);
    bump_world_close(&worlds[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_meets_everything_on_its_way_in_order),
        cmocka_unit_test(queries_find_what_is_there),
        cmocka_unit_test(a_free_move_misses_nothing),
        cmocka_unit_test(a_contact_agrees_with_fine_stepping),
        cmocka_unit_test(crowded_cells_are_refined),
        cmocka_unit_test(cells_are_counted_once_each),
        cmocka_unit_test(bad_numbers_and_stale_ids_are_refused),
        cmocka_unit_test(the_inspector_sees_open_worlds_and_fresh_hits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
