#include "files/missing.h"

#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/spelling.h"
#include "files/files.h"

enum { LONGEST_PATH = 1024 };

// The existing path that a tidy one is most likely a slip for, or NULL.
static char *nearest_path(const char *path) {
    if (files_kind(path) != PATH_MISSING) {
        return copy_text(path);
    }
    char *wanted_folder = path_folder(path);
    char *folder = strcmp(wanted_folder, path) != 0 ? nearest_path(wanted_folder) : NULL;
    free(wanted_folder);
    if (!folder) {
        return NULL;
    }
    char *nearest = path_join(folder, path_name(path));
    if (files_kind(nearest) == PATH_MISSING) {
        Names names = files_list(folder);
        const char *name = spelling_nearest(path_name(path), (const char *const *)names.items, names.count);
        free(nearest);
        nearest = name ? path_join(folder, name) : NULL;
        names_free(&names);
    }
    free(folder);
    return nearest;
}

bool missing_explain(const char *name) {
    if (strlen(name) > LONGEST_PATH) {
        return fail("There is no file '%.60s...'.", name);
    }
    char *tidy = path_tidy(name);
    char *nearest = nearest_path(tidy);
    if (!nearest) {
        fail("There is no file '%s'.\nNames are relative to the folder that holds the game's script.", name);
    } else if (strcasecmp(nearest, tidy) == 0) {
        fail("There is no file '%s'.\nThere is '%s', which differs only in letter case.", name, nearest);
    } else {
        fail("There is no file '%s'.\nDid you mean '%s'?", name, nearest);
    }
    free(nearest);
    free(tidy);
    return false;
}

char *missing_mend_case(char *path) {
    char *nearest = strlen(path) <= LONGEST_PATH ? nearest_path(path) : NULL;
    bool is_same = nearest && strcasecmp(nearest, path) == 0;
    free(is_same ? path : nearest);
    return is_same ? nearest : path;
}
