#include "platform/sandbox/sandbox.h"

#include <sys/prctl.h>

#include "base/memory.h"
#include "platform/desktop.h"
#include "platform/sandbox/detours.h"
#include "platform/sandbox/errands.h"
#include "platform/sandbox/kernel.h"
#include "platform/sandbox/rules.h"
#include "platform/sandbox/system_paths.h"

static struct {
    bool is_on;
    SandboxSetup setup;
} sandbox;

void sandbox_grant(const char *path, Permit permit) {
    sandbox_grant_like(path, NULL, permit);
}

void sandbox_grant_like(const char *path, const char *rest, Permit permit) {
    if (!sandbox.is_on) {
        rules_add(path, rest, permit);
    }
}

void sandbox_claim_early(const char *path) {
    char *resolved = sandbox.is_on ? NULL : rules_resolve(path);
    if (resolved && !rules_allow(resolved, MAY_OWN)) {
        errand_run((Errand){ERRAND_CLAIM, .path = path}, (SandboxSetup){0});
    }
    free(resolved);
}

bool sandbox_enter(SandboxSetup setup) {
    system_paths_grant(setup);
    if (!keeper_start(setup)) {
        return false;
    }
    system_paths_redirect();
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    bool holds_files = kernel_restrict_files(), holds_calls = kernel_restrict_system_calls(setup);
    if (!holds_files || !holds_calls) {
        warn("This kernel has no %s, so a game that uses the FFI or native code can still %s.",
             holds_calls   ? "Landlock"
             : holds_files ? "seccomp"
                           : "Landlock or seccomp",
             holds_calls   ? "read and change your files"
             : holds_files ? "use the network"
                           : "do all that you can");
    }
    detours_start(holds_files);
    sandbox.is_on = true;
    sandbox.setup = setup;
    return true;
}

bool sandbox_is_on(void) {
    return sandbox.is_on;
}

Permit sandbox_permit_for(const char *path) {
    if (!sandbox.is_on) {
        return MAY_READ | MAY_WRITE;
    }
    char *resolved = rules_resolve(path);
    Permit held = (rules_allow(resolved, MAY_READ) ? MAY_READ : 0) | (rules_allow(resolved, MAY_WRITE) ? MAY_WRITE : 0);
    free(resolved);
    return held;
}

static bool allows(const char *path, Permit wanted) {
    char *resolved = sandbox.is_on ? rules_resolve(path) : NULL;
    bool allowed = !sandbox.is_on || rules_allow(resolved, wanted);
    free(resolved);
    return allowed;
}

bool sandbox_check_path(const char *path, Permit wanted) {
    return allows(path, wanted) ||
           fail("The sandbox does not let a game %s '%.500s', which is outside its %s. Run it with --trust to allow "
                "that.",
                wanted & MAY_WRITE ? "change" : "read", path, wanted & MAY_WRITE ? "save folder" : "own folders");
}

bool sandbox_check_network(void) {
    return !sandbox.is_on || sandbox.setup.has_network ||
           fail("The sandbox does not let a game use the network. Run it with --allow-network or --trust to allow "
                "that.");
}

bool sandbox_check_trust(const char *deed) {
    return !sandbox.is_on || fail("The sandbox does not let a game %s. Run it with --trust to allow that.", deed);
}

// The keeper decides, and our own list only follows its.
static bool obtain(ErrandKind kind, const char *path, Permit permit) {
    if (allows(path, permit)) {
        return true;
    }
    if (keeper_send((Errand){kind, .path = path}) == 0) {
        rules_add(path, NULL, permit);
    }
    return sandbox_check_path(path, permit);
}

bool sandbox_claim(const char *path) {
    return obtain(ERRAND_CLAIM, path, MAY_OWN);
}

bool sandbox_ask_for(const char *path) {
    return obtain(ERRAND_ASK, path, MAY_READ);
}

bool sandbox_open_url(const char *url) {
    return sandbox.is_on ? keeper_send((Errand){ERRAND_OPEN_URL, .path = url}) == 0 : desktop_open_url(url);
}
