// A copy has only the thread that made it, so it waits for ever on a lock that another held at that moment. That is no
// fault of the work's, and a new copy is tried.
#include "platform/rehearsal.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60, MOST_TRIES = 30 };
typedef enum { ENDED, FAILED, STALLED } Ending;

// Once a second.
static void check_progress(int signal_number) {
    (void)signal_number;
    static clock_t used_before;
    clock_t used = clock();
    if (used - used_before < CLOCKS_PER_SEC / 1000) {
        _exit(STALLED);
    }
    if (used > PATIENCE_SECONDS * CLOCKS_PER_SEC) {
        _exit(FAILED);
    }
    used_before = used;
    alarm(1);
}

static Ending rehearse(void (*work)(const void *), const void *argument) {
    pid_t copy = fork();
    if (copy == 0) {
        close(STDERR_FILENO);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        sigaction(SIGALRM, &(struct sigaction){.sa_handler = check_progress, .sa_flags = SA_RESTART}, NULL);
        alarm(1);
        work(argument);
        _exit(ENDED);
    }
    int status = 0;
    if (copy < 0) {
        return ENDED;
    }
    return waitpid(copy, &status, 0) == copy && WIFEXITED(status) ? (Ending)WEXITSTATUS(status) : FAILED;
}

bool rehearsal_survives(void (*work)(const void *), const void *argument) {
    Ending ending = STALLED;
    for (int tries = 0; ending == STALLED && tries < MOST_TRIES; tries++) {
        ending = rehearse(work, argument);
    }
    return ending == ENDED;
}
