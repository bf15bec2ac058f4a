#include "files/letter_case.h"

#include <ctype.h>
#include <physfs.h>
#include <search.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "files/search_path.h"

// All the known paths that are the same but for case.
typedef struct {
    Names spellings;
    size_t listed; // How many of them have had their contents noted.
} Entry;

static void *entries; // A tsearch tree.

static int lower(uint8_t letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

// Folding by Unicode's tables is slow, so it is left until the first letter that needs them.
static int compare(const void *first, const void *second) {
    const char *a = ((const Entry *)first)->spellings.items[0], *b = ((const Entry *)second)->spellings.items[0];
    for (; isascii(*a) && isascii(*b); a++, b++) {
        if (*a == '\0' || lower(*a) != lower(*b)) {
            return lower(*a) - lower(*b);
        }
    }
    return PHYSFS_utf8stricmp(a, b);
}

static void free_entry(void *entry) {
    names_free(&((Entry *)entry)->spellings);
    free(entry);
}

static Entry *known(const char *path) {
    Entry **found = tfind(&(Entry){.spellings.items = (char **)&path}, &entries, compare);
    return found ? *found : NULL;
}

static Entry *add(const char *path) {
    Entry *entry = known(path);
    if (!entry) {
        entry = NEW(Entry);
        names_add(&entry->spellings, path);
        return *(Entry **)tsearch(entry, &entries, compare);
    }
    for (size_t i = 0; i < entry->spellings.count; i++) {
        if (strcmp(entry->spellings.items[i], path) == 0) {
            return entry;
        }
    }
    names_add(&entry->spellings, path);
    return entry;
}

static void add_contents(const char *folder) {
    Names names = {0};
    search_path_list_into(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        add(path);
        free(path);
    }
    names_free(&names);
}

// It changes the path, and puts it back.
static Entry *look_up(char *path) {
    if (path[0] == '\0') {
        return add(path);
    }
    char *slash = strrchr(path, '/'), *end = slash ? slash : path, following = *end;
    *end = '\0';
    Entry *parent = look_up(path);
    *end = following;
    for (; parent && parent->listed < parent->spellings.count; parent->listed++) {
        add_contents(parent->spellings.items[parent->listed]);
    }
    return parent ? known(path) : NULL;
}

Names letter_case_spellings(char *path) {
    const Entry *entry = look_up(path);
    Names spellings = {0};
    for (size_t i = 0; entry && i < entry->spellings.count; i++) {
        names_add(&spellings, entry->spellings.items[i]);
    }
    names_sort(&spellings);
    return spellings;
}

void letter_case_note(const char *path) {
    if (entries && path[0] != '\0') {
        add(path);
        char *folder = path_folder(path);
        letter_case_note(folder);
        free(folder);
    }
}

void letter_case_forget(void) {
    tdestroy(entries, free_entry);
    entries = NULL;
}
