#include "runtime/freshness.h"

#include "platform/clock.h"
#include "unit.h"

static bool wants_picture_of(int look) {
    FRESHNESS_NOTE(look);
    return freshness_wants_picture();
}

static void every_change_wants_a_picture(void **state) {
    (void)state;
    for (int i = 0; i < 100; i++) {
        assert_true(wants_picture_of(i % 2));
    }
    for (int i = 0; i < 100; i++) {
        freshness_spoil();
        assert_true(wants_picture_of(1));
    }
}

static void a_still_picture_is_wanted_only_now_and_then(void **state) {
    (void)state;
    int wanted = 0;
    for (int i = 0; i < 1000; i++) {
        wanted += wants_picture_of(7);
    }
    assert_in_range(wanted, 1, 100);
    clock_sleep(0.11);
    assert_true(wants_picture_of(7));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_change_wants_a_picture),
        cmocka_unit_test(a_still_picture_is_wanted_only_now_and_then),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
