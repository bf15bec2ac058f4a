#include "unit.h"

#include <signal.h>
#include <stdatomic.h>

#include "platform/clock.h"
#include "platform/rehearsal.h"
#include "platform/thread.h"

static Monitor *lock;
static atomic_bool is_held;

static void be_killed(const void *unused) {
    (void)raise(SIGKILL);
}

static void take_lock(const void *unused) {
    HOLD(lock);
}

static void hold_lock_for_a_while(void *unused) {
    HOLD(lock);
    is_held = true;
    clock_sleep(0.5);
}

static void work_that_dies_does_not_survive(void **state) {
    assert_false(rehearsal_survives(be_killed, NULL));
}

static void a_lock_that_another_thread_held_is_no_fault_of_the_work(void **state) {
    lock = monitor_create();
    Thread *holder = thread_start("holder", hold_lock_for_a_while, NULL);
    while (!is_held) {
        clock_sleep(0.001);
    }
    assert_true(rehearsal_survives(take_lock, NULL));
    thread_join(holder);
    monitor_destroy(lock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(work_that_dies_does_not_survive),
        cmocka_unit_test(a_lock_that_another_thread_held_is_no_fault_of_the_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
