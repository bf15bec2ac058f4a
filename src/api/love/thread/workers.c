#include "api/love/thread/workers.h"

#include <lauxlib.h>
#include <math.h>
#include <setjmp.h>

#include "api/love/object.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "platform/clock.h"
#include "runtime/game_time.h"
#include "runtime/run.h"
#include "script/script.h"

enum { MOST_WORKERS = 512 };

// Seconds. A headless game gives busy threads as much real time as its frames stand for, and this much more.
static const double PATIENCE = 1;
// At the end: how long threads may go on working, which of them are woken for it, and how long they have to leave.
static const double GRACE = 0.25, SHORT_SLEEP = 0.1, TIME_TO_LEAVE = 0.25, REMINDER = 0.01;
// Game time moves a frame at a time, so shorter sleeps are added up.
static const double SHORTEST_GAME_SLEEP = 0.008;

typedef struct Undoing {
    void (*undo)(void *job);
    void *job;
    const struct Undoing *outer;
} Undoing;

typedef struct Worker {
    struct Worker *next;
    Bell *bell;
    const void *subject; // NULL unless it is waiting and has not been woken.
    double due;          // When its wait is up, on the `passed` clock.
    bool is_dismissed, is_stuck, has_ended;
    lua_State *L; // While a hook may be set in it.

    int number;
    Thread *thread;
    void (*work)(lua_State *L, void *job);
    void (*finish)(void *job);
    void *job;
    jmp_buf way_out;
    const Undoing *undoing;
    double slept; // What it owes for sleeps too short to wait for.
} Worker;

Monitor *workers_lock;

static Worker main_worker; // The head of the list.
static _Thread_local Worker *self = &main_worker;
static double passed, patience;
static int started_count;

static struct {
    void **objects;
    size_t count, capacity;
} handed_back;

static struct {
    void (**each)(void);
    size_t count, capacity;
} chores;

void workers_start(void) {
    if (!workers_lock) {
        main_worker.bell = bell_create();
        workers_lock = monitor_create();
    }
}

const void *workers_self(void) {
    return self;
}

static void wake(Worker *worker) {
    worker->subject = NULL;
    bell_ring(worker->bell);
}

void workers_notify(const void *subject) {
    for (Worker *worker = &main_worker; worker; worker = worker->next) {
        if (worker->subject == subject) {
            wake(worker);
        }
    }
}

void workers_ask_main(void (*chore)(void)) {
    if (self == &main_worker) {
        chore();
        return;
    }
    HOLD(workers_lock);
    for (size_t i = 0; i < chores.count; i++) {
        if (chores.each[i] == chore) {
            return;
        }
    }
    RESERVE(chores.each, chores.capacity, chores.count + 1);
    chores.each[chores.count++] = chore;
    wake(&main_worker);
}

static void do_chores(void) {
    for (size_t i = 0; i < chores.count; i++) {
        chores.each[i]();
    }
    chores.count = 0;
    workers_notify(&chores);
}

// How much is still to be expected of the threads. Those that a past game left behind do not count.
typedef enum { ALL_ENDED, ALL_WAITING_FOR_EVER, ALL_WAITING, SOME_WORKING } Activity;

static Activity activity(void) {
    Activity most = ALL_ENDED;
    for (const Worker *worker = main_worker.next; worker; worker = worker->next) {
        Activity own = worker->has_ended || worker->is_dismissed ? ALL_ENDED
                       : !worker->subject                        ? SOME_WORKING
                       : worker->due < INFINITY                  ? ALL_WAITING
                                                                 : ALL_WAITING_FOR_EVER;
        most = own > most ? own : most;
    }
    return most;
}

static void note_rest(void) {
    if (main_worker.subject && activity() != SOME_WORKING) {
        wake(&main_worker);
    }
}

static void block(const void *subject, double seconds) {
    self->subject = subject;
    if (self != &main_worker) {
        note_rest();
    }
    bell_wait(self->bell, workers_lock, seconds);
    self->subject = NULL;
}

// A wait ends on game time if that is moving, and on real time if not: the main thread may be waiting too.
static Wait wait_until(const void *subject, bool (*is_ready)(const void *), const void *context, double seconds) {
    static const double ROUNDING = 1e-9, OVERDUE = 0.05;
    double end = clock_now() + seconds, passed_before = passed;
    self->due = passed + seconds - ROUNDING;
    while (!is_ready(context)) {
        if (self->is_dismissed) {
            return WAIT_DISMISSED;
        }
        if (passed > passed_before && clock_now() >= end) {
            end = clock_now() + seconds;
            passed_before = passed;
        }
        double left = end - clock_now();
        if (self == &main_worker) {
            do_chores();
            if (activity() <= ALL_WAITING_FOR_EVER && (seconds == INFINITY || run_options()->headless)) {
                return seconds == INFINITY ? WAIT_HOPELESS : WAIT_TIMED_OUT;
            }
            left = smaller(left, run_seconds_left() + OVERDUE);
        }
        if (left <= 0 || passed >= self->due) {
            return WAIT_TIMED_OUT;
        }
        block(subject, left);
    }
    return WAIT_READY;
}

Wait workers_wait(const void *subject, bool (*is_ready)(const void *context), const void *context, double seconds) {
    if (is_ready(context)) {
        return WAIT_READY;
    }
    seconds = larger(seconds, 0);
    double began = game_time();
    Wait wait = wait_until(subject, is_ready, context, seconds);
    if (wait == WAIT_TIMED_OUT && seconds < INFINITY) {
        game_clock_skip(seconds - game_time_since(began));
    }
    return wait;
}

static bool has_no_chores(const void *context) {
    (void)context;
    return chores.count == 0;
}

void workers_wait_for_main(double seconds) {
    workers_wait(&chores, has_no_chores, NULL, seconds);
}

// Leaves a state that is in a hook or a C function, as os.exit may. An error would do, but a script could catch it.
static void leave(lua_State *L, lua_Debug *event) {
    (void)L, (void)event;
    if (self->L) {
        for (; self->undoing; self->undoing = self->undoing->outer) {
            self->undoing->undo(self->undoing->job);
        }
        longjmp(self->way_out, 1);
    }
}

int workers_call(lua_State *L, int argument_count, void (*undo)(void *job), void *job) {
    Undoing undoing = {undo, job, self->undoing};
    self->undoing = &undoing;
    int status = lua_pcall(L, argument_count, LUA_MULTRET, 0);
    self->undoing = undoing.outer;
    undo(job);
    return status;
}

bool workers_conclude(lua_State *L, Wait wait) {
    if (wait == WAIT_HOPELESS) {
        luaL_error(L, "This would wait for ever: no thread is left that could end the wait.");
    } else if (wait == WAIT_DISMISSED) {
        leave(L, NULL);
    }
    return wait == WAIT_READY;
}

static bool never(const void *context) {
    (void)context;
    return false;
}

void workers_sleep(lua_State *L, double seconds) {
    seconds = clamp(seconds, 0, 1e9);
    if (game_time_is_repeatable()) {
        self->slept += seconds;
        game_clock_skip(seconds);
        if (self->slept < SHORTEST_GAME_SLEEP) {
            return;
        }
        seconds = self->slept;
        self->slept = 0;
        game_clock_skip(-seconds);
    }
    monitor_enter(workers_lock);
    Wait wait = workers_wait(self, never, NULL, seconds);
    monitor_leave(workers_lock);
    workers_conclude(L, wait);
}

static void pass_time(double seconds) {
    passed += seconds;
    for (Worker *worker = main_worker.next; worker; worker = worker->next) {
        if (worker->subject && passed >= worker->due) {
            wake(worker);
        }
    }
}

// Returns how many of the seconds are left.
static double wait_for_rest(double seconds) {
    double end = clock_now() + smaller(seconds, run_seconds_left());
    for (do_chores(); seconds > 0 && activity() == SOME_WORKING; do_chores()) {
        block(&main_worker, end - clock_now());
        seconds = end - clock_now();
    }
    return seconds;
}

static void hand_back(void *object) {
    HOLD(workers_lock);
    RESERVE(handed_back.objects, handed_back.capacity, handed_back.count + 1);
    handed_back.objects[handed_back.count++] = object;
}

static void release_handed_back(void) {
    while (handed_back.count > 0) {
        object_release(handed_back.objects[--handed_back.count]);
    }
}

void workers_keep_pace(double seconds) {
    if (!main_worker.next) {
        return;
    }
    HOLD(workers_lock);
    do_chores();
    if (game_time_is_repeatable()) {
        pass_time(seconds);
    }
    if (run_options()->headless) {
        patience = wait_for_rest(smaller(patience + seconds, PATIENCE));
    }
    release_handed_back();
}

static void show_state(lua_State *L) {
    HOLD(workers_lock);
    self->L = L;
}

static void run(void *worker) {
    self = worker;
    object_hand_back = hand_back;
    lua_State *L = script_open_for_thread(self->number);
    if (setjmp(self->way_out) == 0) {
        show_state(L);
        self->work(L, self->job);
    }
    show_state(NULL);
    lua_sethook(L, NULL, 0, 0);
    script_close(L);
    self->finish(self->job);
    HOLD(workers_lock);
    self->has_ended = true;
    note_rest();
}

// Returns how many are left.
static int bury_the_ended(void) {
    int count = 0;
    for (Worker **link = &main_worker.next, *worker; (worker = *link);) {
        if (worker->has_ended) {
            *link = worker->next;
            thread_join(worker->thread);
            bell_destroy(worker->bell);
            free(worker);
        } else {
            link = &worker->next;
            count++;
        }
    }
    return count;
}

bool workers_add(void (*work)(lua_State *L, void *job), void (*finish)(void *job), void *job) {
    HOLD(workers_lock);
    if (bury_the_ended() >= MOST_WORKERS) {
        return fail("There are more threads running than the limit of %d.", MOST_WORKERS);
    }
    objects_share();
    Worker *worker = NEW(Worker);
    *worker = (Worker){.next = main_worker.next,
                       .bell = bell_create(),
                       .is_dismissed = self->is_dismissed,
                       .number = ++started_count,
                       .work = work,
                       .finish = finish,
                       .job = job};
    worker->thread = thread_start("love.thread", run, worker);
    if (!worker->thread) {
        bell_destroy(worker->bell);
        free(worker);
        return false;
    }
    patience = activity() == SOME_WORKING ? patience : PATIENCE;
    main_worker.next = worker;
    return true;
}

static bool is_any_leaving(void) {
    const Worker *worker = main_worker.next;
    while (worker && (worker->has_ended || worker->is_stuck)) {
        worker = worker->next;
    }
    return worker != NULL;
}

bool workers_stop(void) {
    HOLD(workers_lock);
    pass_time(SHORT_SLEEP);
    wait_for_rest(GRACE);
    // A hook that is set from another thread can be lost, so it is set until it works.
    for (double end = clock_now() + TIME_TO_LEAVE; is_any_leaving() && clock_now() < end;) {
        for (Worker *worker = main_worker.next; worker; worker = worker->next) {
            worker->is_dismissed = true;
            if (worker->L && !worker->subject) {
                lua_sethook(worker->L, leave, LUA_MASKCALL | LUA_MASKCOUNT, 1);
            }
            wake(worker);
        }
        block(&main_worker, REMINDER);
    }
    for (Worker *worker = main_worker.next; worker; worker = worker->next) {
        worker->is_stuck = true;
    }
    do_chores();
    release_handed_back();
    return bury_the_ended() == 0;
}
