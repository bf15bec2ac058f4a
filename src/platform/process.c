#include "platform/process.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "base/numbers.h"
#include "platform/disk.h"

enum { DEEP_STACK = 1 << 30, LARGEST_KEPT_BLOCK = 32 << 20, SECONDS_TO_QUIT = 2, NUDGES_A_SECOND = 20 };

static volatile sig_atomic_t interruption;

static struct {
    bool set;
    timer_t timer;
    const char *(*last_words)(void);
    volatile sig_atomic_t nudges;
} deadline;

// Safe in a signal handler.
static void say(const char *words) {
    (void)!write(STDERR_FILENO, words, strlen(words));
}

static void on_interruption(int signal_number) {
    if (signal_number == SIGALRM) {
        say("scorch: The game was not answering, so it has been ended.\n");
        _exit(128 + interruption);
    }
    if (!interruption) {
        interruption = signal_number;
        alarm(SECONDS_TO_QUIT);
    }
}

static void handle(int signal_number, void (*handler)(int)) {
    sigaction(signal_number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

void process_prepare(void) {
    handle(SIGINT, on_interruption);
    handle(SIGTERM, on_interruption);
    handle(SIGALRM, on_interruption);
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
    handle(SIGPROF, SIG_IGN); // For a deadline that passes between two Lua states.

    // Memory that goes back to the system costs a fault for each page when it is next needed.
    mallopt(M_MMAP_THRESHOLD, LARGEST_KEPT_BLOCK);
    mallopt(M_TRIM_THRESHOLD, 2 * LARGEST_KEPT_BLOCK);

    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < DEEP_STACK) {
        stack.rlim_cur = stack.rlim_max < DEEP_STACK ? stack.rlim_max : DEEP_STACK;
        setrlimit(RLIMIT_STACK, &stack);
    }
}

bool process_is_interrupted(void) {
    return interruption != 0;
}

static void on_deadline(int signal_number) {
    (void)signal_number;
    if (++deadline.nudges > NUDGES_A_SECOND) {
        say(deadline.last_words());
        _exit(1);
    }
    (void)raise(SIGPROF);
}

void process_set_deadline(double seconds, const char *(*last_words)(void)) {
    process_clear_deadline();
    handle(SIGUSR1, on_deadline);
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGUSR1, ._sigev_un._tid = gettid()};
    deadline.last_words = last_words;
    deadline.nudges = 0;
    deadline.set = timer_create(CLOCK_MONOTONIC, &event, &deadline.timer) == 0;
    int64_t nanoseconds = (int64_t)clamp(seconds * 1e9, 1, 1e18);
    struct itimerspec times = {
        .it_value = {nanoseconds / 1000000000, nanoseconds % 1000000000},
        .it_interval = {0, 1000000000 / NUDGES_A_SECOND},
    };
    timer_settime(deadline.timer, 0, &times, NULL);
}

void process_clear_deadline(void) {
    if (deadline.set) {
        timer_delete(deadline.timer);
        deadline.set = false;
    }
}

void process_exit(int status) {
    (void)fflush(NULL);
    _exit(status);
}

size_t process_memory(void) {
    Bytes pages;
    const char *resident = disk_read("/proc/self/statm", &pages) ? strchr((const char *)pages.data, ' ') : NULL;
    size_t bytes = resident ? strtoull(resident, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE) : 0;
    free(pages.data);
    return bytes;
}

uint64_t process_random_bits(void) {
    uint64_t bits = 0;
    (void)!getrandom(&bits, sizeof bits, 0);
    return bits;
}
