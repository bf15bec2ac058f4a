#include <fcntl.h>
#include <linux/landlock.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "platform/sandbox/kernel.h"
#include "platform/sandbox/rules.h"

// Later versions add truncation, sockets and signals, which system_calls.c sees to on every kernel.
enum {
    FIRST_VERSION = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1,
    OF_FILES = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE,
    READING = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    // No links: the keeper trusts those that it finds to be the user's.
    MAKING = LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
             LANDLOCK_ACCESS_FS_REMOVE_DIR,
};

static void add_rule(int ruleset, const Rule *rule) {
    int place = open(rule->path, O_PATH | O_CLOEXEC);
    struct stat status;
    if (place < 0 || fstat(place, &status) != 0) {
        return;
    }
    __u64 access = (rule->permit & MAY_READ ? READING : 0) | (rule->permit & MAY_MAKE ? MAKING : 0) |
                   (rule->permit & MAY_WRITE ? LANDLOCK_ACCESS_FS_WRITE_FILE : 0);
    if (!S_ISDIR(status.st_mode) || !rule->rest) {
        struct landlock_path_beneath_attr beneath = {S_ISDIR(status.st_mode) ? access : access & OF_FILES, place};
        syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &beneath, 0);
    }
    // A rule goes with an inode, and /proc forgets those that nobody holds.
    if (strncmp(rule->path, "/proc/", strlen("/proc/")) != 0) {
        close(place);
    }
}

bool kernel_restrict_files(void) {
    struct landlock_ruleset_attr handled = {.handled_access_fs = FIRST_VERSION};
    int ruleset = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (ruleset < 0) {
        return false;
    }
    for (const Rule *rule = rules_first(); rule; rule = rule->next) {
        add_rule(ruleset, rule);
    }
    bool restricted = syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
    close(ruleset);
    return restricted;
}
