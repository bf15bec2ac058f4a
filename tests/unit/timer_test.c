#include "unit.h"

#include <math.h>

#include "base/failure.h"
#include "kit/timer.h"

static int reset(void **state) {
    timers_reset();
    return 0;
}

static int run_frame(double seconds) {
    timers_advance(seconds);
    int fired = 0;
    for (int slot; (slot = timers_first_due()) != NO_TIMER; fired++) {
        timer_fire(slot);
    }
    return fired;
}

static void a_second_ends_on_the_last_frame_at_every_rate(void **state) {
    for (int rate = 1; rate <= 500; rate++) {
        timers_reset();
        timer_start(TIMER_REPEATING, 1000);
        for (int frame = 1; frame <= 5 * rate; frame++) {
            assert_int_equal(run_frame(1.0 / rate), frame % rate == 0);
        }
    }
}

static void periods_do_not_drift_in_an_hour(void **state) {
    const int per_second[] = {10, 11, 60, 997};
    for (int i = 0; i < 4; i++) {
        timers_reset();
        timer_start(TIMER_REPEATING, 1000.0 / per_second[i]);
        int fired = 0;
        for (int frame = 1; frame <= 3600 * 60; frame++) {
            fired += run_frame(1.0 / 60);
            assert_int_equal(fired, frame * per_second[i] / 60);
        }
    }
}

static void a_chain_counts_from_due_times(void **state) {
    timer_start(TIMER_ONCE, 7);
    int fired = 0;
    for (int frame = 0; frame < 420; frame++) {
        timers_advance(1.0 / 60);
        for (int slot; (slot = timers_first_due()) != NO_TIMER; fired++) {
            timer_fire(slot);
            timer_start(TIMER_ONCE, 7);
        }
    }
    assert_int_equal(fired, 1000);
}

static void tiny_periods_fire_once_a_frame(void **state) {
    timer_start(TIMER_REPEATING, 0);
    timer_start(TIMER_REPEATING, 1e-300);
    timer_start(TIMER_REPEATING, 0.999);
    for (int frame = 0; frame < 10; frame++) {
        assert_int_equal(run_frame(1.0 / 60), 3);
    }
}

static void odd_times_are_refused_or_harmless(void **state) {
    assert_int_equal(timer_start(TIMER_ONCE, NAN), NO_TIMER);
    assert_int_equal(timer_start(TIMER_ONCE, -1), NO_TIMER);
    assert_string_equal(failure(), "The time must be 0 milliseconds or more, not -1.");
    timer_start(TIMER_ONCE, INFINITY);
    timer_start(TIMER_ONCE, 10);
    assert_int_equal(run_frame(NAN) + run_frame(-5), 0);
    assert_int_equal(run_frame(INFINITY) + run_frame(INFINITY), 1);
}

enum { MODEL_SIZE = 3000 };

// Every timer ever started, in order of creation, with times in whole milliseconds.
static struct {
    struct {
        TimerId id;
        int due, period;
        bool pending;
    } timers[MODEL_SIZE];
    int count;
} model;

static void start_or_cancel_some(int now) {
    while (model.count < MODEL_SIZE && random_int(0, 1)) {
        int delay = random_int(1, 4) * random_int(1, 50);
        bool repeats = random_int(0, 9) == 0;
        model.timers[model.count].id = timer_id(timer_start(repeats ? TIMER_REPEATING : TIMER_ONCE, delay));
        model.timers[model.count].due = now + delay;
        model.timers[model.count].period = repeats ? delay : 0;
        model.timers[model.count++].pending = true;
    }
    if (model.count > 0) {
        int victim = random_int(0, model.count - 1);
        int slot = timer_find(model.timers[victim].id);
        assert_int_equal(slot != NO_TIMER, model.timers[victim].pending);
        if (slot != NO_TIMER) {
            timer_cancel(slot);
            model.timers[victim].pending = false;
        }
    }
}

static int first_in_model(int now) {
    int first = -1;
    for (int i = 0; i < model.count; i++) {
        if (model.timers[i].pending && model.timers[i].due <= (first < 0 ? now : model.timers[first].due - 1)) {
            first = i;
        }
    }
    return first;
}

static void order_agrees_with_a_plain_list(void **state) {
    for (int seed = 1; seed <= 5; seed++) {
        srand48(seed);
        timers_reset();
        model.count = 0;
        for (int now = 0; model.count < MODEL_SIZE;) {
            start_or_cancel_some(now);
            int step = random_int(0, 40);
            now += step;
            timers_advance(step / 1000.0);
            for (int first; (first = first_in_model(now)) >= 0;) {
                int slot = timers_first_due();
                assert_int_not_equal(slot, NO_TIMER);
                assert_int_equal(timer_id(slot), model.timers[first].id);
                timer_fire(slot);
                int due = model.timers[first].due;
                model.timers[first].due += model.timers[first].period;
                model.timers[first].pending = model.timers[first].period > 0;
                start_or_cancel_some(due);
            }
            assert_int_equal(timers_first_due(), NO_TIMER);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_second_ends_on_the_last_frame_at_every_rate, reset),
        cmocka_unit_test_teardown(periods_do_not_drift_in_an_hour, reset),
        cmocka_unit_test_teardown(a_chain_counts_from_due_times, reset),
        cmocka_unit_test_teardown(tiny_periods_fire_once_a_frame, reset),
        cmocka_unit_test_teardown(odd_times_are_refused_or_harmless, reset),
        cmocka_unit_test_teardown(order_agrees_with_a_plain_list, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
