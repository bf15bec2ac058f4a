#include "unit.h"

#include <math.h>
#include <stdio.h>

#include "kit/tween.h"

static Easing named(const char *name) {
    Easing easing;
    assert_true(easing_find(text_of(name), &easing));
    return easing;
}

static void every_easing_runs_from_0_to_1_without_a_jump(void **state) {
    const char *families[] = {"quad", "cubic", "quart", "quint", "sine", "expo", "circ", "back", "elastic", "bounce"};
    const char *directions[] = {"In", "Out", "InOut"};
    for (int index = 0; index < 30; index++) {
        char name[16];
        snprintf(name, sizeof name, "%s%s", families[index / 3], directions[index % 3]);
        Easing easing = named(name);
        assert_true(fabs(ease(easing, 0)) < 1e-15 && fabs(ease(easing, 1) - 1) < 1e-15);
        for (int step = 0; step < 10000; step++) {
            assert_true(fabs(ease(easing, (step + 1) / 1e4) - ease(easing, step / 1e4)) < 0.015);
        }
    }
}

static void easings_have_their_usual_values(void **state) {
    const struct {
        const char *name;
        double time, value;
    } cases[] = {
        {"linear", 0.3, 0.3},
        {"quadIn", 0.5, 0.25},
        {"quadOut", 0.5, 0.75},
        {"cubicInOut", 0.75, 0.9375},
        {"quartIn", 0.5, 0.0625},
        {"quintOut", 0.5, 0.96875},
        {"sineOut", 1.0 / 3, 0.5},
        {"expoIn", 0.9, 0.5},
        {"circIn", 0.6, 0.2},
        {"backIn", 0.5, -0.0876975},
        {"backInOut", 0.25, -0.0996818},
        {"elasticOut", 0.15, 1.3535534},
        {"elasticInOut", 0.4, -0.1174616},
        {"bounceOut", 0.5, 0.765625},
        {"bounceOut", 0.95, 0.9845313},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_float_equal(ease(named(cases[i].name), cases[i].time), cases[i].value, 1e-6);
    }
}

enum { FIELDS = 300 };

// The track that moves each field. A field's tween takes it from its own number to that plus one.
static int holders[FIELDS];
static bool awaited[FIELDS];

static TweenField field_at(int field) {
    return (TweenField){&holders[field / 3], field % 3};
}

static void remove_or_add_some(void) {
    int first = random_int(0, FIELDS - 3);
    int count = random_int(0, 3);
    for (int field = first; field < first + count; field++) {
        assert_int_equal(track_find(field_at(field)), holders[field]);
        if (holders[field] != NO_TRACK) {
            int tween = track_tween(holders[field]);
            track_remove(holders[field]);
            int sibling = tween_first_track(tween);
            assert_true(sibling == NO_TRACK || track_tween(sibling) == tween);
            if (sibling == NO_TRACK) {
                timer_cancel(tween);
            }
        }
        holders[field] = NO_TRACK;
        awaited[field] = false;
    }
    if (count > 0 && random_int(0, 1)) {
        int tween = tween_start(1e9, named("linear"), count);
        for (int field = first; field < first + count; field++) {
            holders[field] = tween_add_track(tween, field_at(field), field, field + 1);
        }
    }
}

static void a_pass_meets_each_old_track_once_whatever_changes(void **state) {
    srand48(1);
    for (int field = 0; field < FIELDS; field++) {
        holders[field] = NO_TRACK;
    }
    for (int frame = 0; frame < 2000; frame++) {
        remove_or_add_some();
        for (int field = 0; field < FIELDS; field++) {
            awaited[field] = holders[field] != NO_TRACK;
        }
        timers_advance(1.0 / 60);
        tracks_rewind();
        double value;
        for (int track; (track = tracks_next(&value)) != NO_TRACK;) {
            int field = (int)value;
            assert_true(awaited[field] && holders[field] == track && value > field);
            awaited[field] = false;
            remove_or_add_some();
        }
        assert_null(memchr(awaited, true, sizeof awaited));
    }
    tweens_reset();
    timers_reset();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_easing_runs_from_0_to_1_without_a_jump),
        cmocka_unit_test(easings_have_their_usual_values),
        cmocka_unit_test(a_pass_meets_each_old_track_once_whatever_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
