#include "platform/sandbox/rules.h"

#include <fnmatch.h>
#include <limits.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"

// The list only grows, and at its head, so reading it needs no lock.
static _Atomic(const Rule *) first_rule;

static char *resolve(const char *path, bool follows_link, int *links_left);

static char *resolve_last_name(const char *path, bool follows_link, int *links_left) {
    char *folder = path_folder(path), *parent = resolve(folder[0] ? folder : ".", true, links_left);
    free(folder);
    const char *name = path_name(path);
    if (!parent || name[0] == '\0' || strcmp(name, ".") == 0) {
        return parent;
    }
    char *resolved = strcmp(name, "..") == 0 ? path_folder(parent) : path_join(parent, name);
    if (strncmp(resolved, "//", 2) == 0) {
        memmove(resolved, resolved + 1, strlen(resolved));
    }
    char target[PATH_MAX] = "";
    if (follows_link && readlink(resolved, target, sizeof target - 1) > 0) {
        char *onward = path_join(parent, target);
        free(resolved);
        resolved = --*links_left > 0 ? resolve(onward, true, links_left) : NULL;
        free(onward);
    }
    free(parent);
    return resolved;
}

static char *resolve(const char *path, bool follows_link, int *links_left) {
    char *resolved = follows_link ? realpath(path, NULL) : NULL;
    bool is_hopeless = strlen(path) >= PATH_MAX || strcmp(path, ".") == 0;
    return resolved || (follows_link && is_hopeless) ? resolved : resolve_last_name(path, follows_link, links_left);
}

enum { MOST_LINKS = 40 };

char *rules_resolve(const char *path) {
    return resolve(path, true, &(int){MOST_LINKS});
}

char *rules_resolve_entry(const char *path) {
    return resolve(path, false, &(int){MOST_LINKS});
}

void rules_add(const char *path, const char *rest, Permit permit) {
    char *resolved = rules_resolve(path);
    if (resolved) {
        Rule *rule = NEW(Rule);
        *rule = (Rule){first_rule, resolved, rest, permit};
        while (!atomic_compare_exchange_weak(&first_rule, &rule->next, rule)) {
        }
    }
}

const Rule *rules_first(void) {
    return first_rule;
}

static bool covers(const Rule *rule, const char *path) {
    if (!rule->rest) {
        return path_within(path, rule->path);
    }
    size_t length = strcmp(rule->path, "/") == 0 ? 0 : strlen(rule->path);
    return strncmp(path, rule->path, length) == 0 && (!path[length] || fnmatch(rule->rest, path + length, 0) == 0);
}

bool rules_allow(const char *resolved, Permit wanted) {
    for (const Rule *rule = first_rule; rule && resolved; rule = rule->next) {
        bool is_theirs = (wanted & ENGINE_ONLY) || !(rule->permit & ENGINE_ONLY);
        if (is_theirs && !(wanted & ~ENGINE_ONLY & ~rule->permit) && covers(rule, resolved)) {
            return true;
        }
    }
    return false;
}

bool rules_lead_through(const char *resolved) {
    for (const Rule *rule = first_rule; rule && resolved; rule = rule->next) {
        const char *rest = path_within(rule->path, resolved);
        if ((rule->permit & MAY_MAKE) && rest && rest[0]) {
            return true;
        }
    }
    return false;
}
