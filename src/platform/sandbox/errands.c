#include "platform/sandbox/errands.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "platform/desktop.h"
#include "platform/sandbox/rules.h"
#include "platform/sandbox/system_paths.h"

static int refuse(void) {
    errno = EACCES;
    return -1;
}

// The errand with real paths, which are for `forget` to free.
static Errand resolved(Errand errand) {
    errand.path = errand.kind == ERRAND_OPEN ? rules_resolve(errand.path) : rules_resolve_entry(errand.path);
    errand.other_path = errand.kind == ERRAND_RENAME ? rules_resolve_entry(errand.other_path) : NULL;
    return errand;
}

static void forget(Errand errand) {
    free((char *)errand.path);
    free((char *)errand.other_path);
}

static Permit needed_to_open(const char *path, int flags) {
    int mode = flags & O_ACCMODE;
    return (mode != O_WRONLY ? MAY_READ : 0) | (mode != O_RDONLY || (flags & O_TRUNC) ? MAY_WRITE : 0) |
           ((flags & O_CREAT) && path && access(path, F_OK) != 0 ? MAY_MAKE : 0);
}

static bool is_allowed(Errand errand) {
    Permit needed = ENGINE_ONLY | (errand.kind == ERRAND_OPEN ? needed_to_open(errand.path, errand.flags) : MAY_MAKE);
    if (errand.kind == ERRAND_RENAME && !rules_allow(errand.other_path, needed)) {
        return false;
    }
    return rules_allow(errand.path, needed) || (errand.kind == ERRAND_MAKE_FOLDER && rules_lead_through(errand.path));
}

bool errand_is_allowed(Errand errand) {
    errand = resolved(errand);
    bool allowed = is_allowed(errand);
    forget(errand);
    return allowed;
}

// The path had no links when it was checked, but the game can make one appear in /proc by opening a descriptor.
static int open_without_links(const char *path, int flags) {
    enum { USUAL_FLAGS = O_ACCMODE | O_CREAT | O_EXCL | O_TRUNC | O_APPEND | O_DIRECTORY | O_NONBLOCK };
    struct open_how how = {(flags & USUAL_FLAGS) | O_NOCTTY, flags & O_CREAT ? 0666 : 0, RESOLVE_NO_SYMLINKS};
    return (int)syscall(SYS_openat2, AT_FDCWD, path, &how, sizeof how);
}

static int touch_files(Errand errand) {
    if (!is_allowed(errand)) {
        return refuse();
    }
    switch (errand.kind) {
    case ERRAND_OPEN:
        return open_without_links(errand.path, errand.flags);
    case ERRAND_MAKE_FOLDER:
        return mkdir(errand.path, 0777);
    case ERRAND_REMOVE:
        return unlinkat(AT_FDCWD, errand.path, errand.flags & AT_REMOVEDIR);
    default:
        return rename(errand.path, errand.other_path);
    }
}

static int connect_to(const char *name) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (!system_paths_has_server(name) || strlen(name) >= sizeof address.sun_path) {
        return refuse();
    }
    memcpy(address.sun_path, name, strlen(name));
    address.sun_path[0] = name[0] == '@' ? '\0' : name[0];
    int connection = socket(AF_UNIX, SOCK_STREAM, 0);
    if (connect(connection, (struct sockaddr *)&address, offsetof(struct sockaddr_un, sun_path) + strlen(name)) != 0) {
        close(connection);
        return -1;
    }
    return connection;
}

// So few that a game cannot try every name that it can think of.
static int claim(const char *path) {
    enum { MOST_CLAIMS = 8 };
    static int claims;
    char *entry = rules_resolve_entry(path), *folder = entry ? path_folder(entry) : NULL;
    bool granted = rules_allow(folder, MAY_CLAIM) && ++claims <= MOST_CLAIMS;
    if (granted) {
        rules_add(entry, NULL, MAY_OWN);
    }
    free(folder);
    free(entry);
    return granted ? 0 : refuse();
}

// Only the player knows whether the file was really dropped on the window. No key says yes, since a game could have
// them pressing it.
static int ask_for(const char *path) {
    enum { NO, YES };
    char *real = realpath(path, NULL), *question = format_text("Let the game read this?\n\n%s", real ? real : "");
    Dialog dialog = {DIALOG_WARNING, "Scorch", question, {"No", "Yes"}, 2, .enter_button = NO, .escape_button = NO};
    bool granted = real && dialog_show(&dialog) == YES;
    if (granted) {
        rules_add(real, NULL, MAY_READ);
    }
    free(question);
    free(real);
    return granted ? 0 : refuse();
}

int errand_run(Errand errand, SandboxSetup setup) {
    switch (errand.kind) {
    case ERRAND_OPEN:
    case ERRAND_MAKE_FOLDER:
    case ERRAND_REMOVE:
    case ERRAND_RENAME:
        errand = resolved(errand);
        int result = touch_files(errand);
        forget(errand);
        return result;
    case ERRAND_CLAIM:
        return claim(errand.path);
    case ERRAND_CONNECT:
        return setup.has_devices ? connect_to(errand.path) : refuse();
    case ERRAND_ASK:
        return setup.has_devices ? ask_for(errand.path) : refuse();
    case ERRAND_OPEN_URL:
        return setup.has_devices && desktop_is_web_address(errand.path) && desktop_open_url(errand.path) ? 0 : refuse();
    }
    return refuse();
}
