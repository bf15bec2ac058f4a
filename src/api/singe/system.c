#include "api/singe/system.h"

#include "base/memory.h"
#include "files/save_folder.h"
#include "platform/disk.h"
#include "runtime/screen.h"

struct System singe_system;

static int screenshot_number;

void system_start(const char *script_path) {
    singe_system = (struct System){.script_path = script_path};
}

bool system_take_screenshot(void) {
    char *path = NULL;
    do {
        free(path);
        path = format_text("%s/screenshot-%d.png", save_folder(), ++screenshot_number);
    } while (disk_kind(path) != PATH_MISSING);
    bool saved = save_folder_make() && screen_capture(path);
    if (saved) {
        warn("Saved %s", path);
    }
    free(path);
    return saved;
}
