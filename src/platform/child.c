#include "platform/child.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/failure.h"

Child child_start(const char *const *words, bool in_background) {
    enum { LOW_PRIORITY = 10 };
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (in_background) {
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    }
    pid_t child = 0;
    int problem = posix_spawn(&child, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (problem) {
        fail("Could not start '%s': %s.", words[0], strerror(problem));
        return 0;
    }
    if (in_background) {
        setpriority(PRIO_PROCESS, (id_t)child, getpriority(PRIO_PROCESS, 0) + LOW_PRIORITY);
    }
    return child;
}

bool child_has_ended(Child child, bool *succeeded) {
    int status = 0;
    bool has_ended = waitpid(child, &status, WNOHANG) != 0;
    *succeeded = has_ended && status == 0;
    return has_ended;
}

bool child_wait(Child child) {
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

void child_ask_to_end(Child child) {
    kill(child, SIGTERM);
}

void child_stop(Child child) {
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
}
