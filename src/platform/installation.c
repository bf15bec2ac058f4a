#include "platform/installation.h"

#include <fcntl.h>
#include <sys/auxv.h>

#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"

static char *bundled_modules;

// Unlike /proc/self/exe, this is there in a bare chroot too.
const char *installation_program(void) {
    static char *program;
    if (!program) {
        const char *named = (const char *)getauxval(AT_EXECFN); // NOLINT(performance-no-int-to-ptr)
        char *absolute = disk_absolute(named);
        program = absolute ? absolute : copy_text(named);
    }
    return program;
}

// NULL unless there is such a folder.
static char *folder_near_program(const char *name) {
    char *home = path_folder(installation_program()), *path = path_join(home, name);
    char *found = disk_kind(path) == PATH_FOLDER ? disk_absolute(path) : NULL;
    free(path);
    free(home);
    return found;
}

char *installation_data(const char *name) {
    char *installed = format_text("../share/scorch/%s", name), *built = folder_near_program(installed + strlen("../"));
    char *found = built ? built : folder_near_program(installed);
    if (!found) {
        fail("Part of Scorch is missing: there is no %s beside '%s'.", installed, installation_program());
    }
    free(installed);
    return found;
}

char *installation_bundle(void) {
    char *modules = folder_near_program("../" INSTALLATION_ENGINE "/" INSTALLATION_MODULES);
    char *folder = modules ? path_folder(modules) : NULL;
    free(modules);
    return folder;
}

void installation_use_bundle(void) {
    char *folder = installation_bundle();
    // These two characters mean something in Lua's paths, and cannot be quoted.
    if (folder && strpbrk(folder, "?;")) {
        char *alias = format_text("/proc/self/fd/%d", open(folder, O_PATH | O_CLOEXEC));
        free(folder);
        folder = alias;
    }
    if (folder) {
        bundled_modules = path_join(folder, INSTALLATION_MODULES);
        char *certificates = path_join(folder, INSTALLATION_CERTIFICATES);
        if (disk_kind(INSTALLATION_SYSTEM_CERTIFICATES) != PATH_FILE && disk_kind(certificates) == PATH_FILE) {
            setenv("SSL_CERT_FILE", certificates, false);
        }
        free(certificates);
    }
    free(folder);
}

const char *installation_modules(void) {
    return bundled_modules;
}
