#include "runtime/cabinet_options.h"

#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"

char *cabinet_find_file(const CabinetOptions *options, const char *name) {
    const char *data = options->data_folder ? options->data_folder : "";
    char *home = path_join(data, options->home_folder ? options->home_folder : "");
    char *path = path_join(home, name);
    free(home);
    if (disk_kind(path) == PATH_MISSING) {
        free(path);
        path = path_join(data, name);
    }
    return path;
}
