// The files that go into a packed game.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *name;   // Within the game.
    char *source; // The real path. NULL for a folder that has nothing in it.
} Item;

// All zeros is empty.
typedef struct {
    Item *items;
    size_t count, capacity;
    void *seen;     // The names that have been met, whether or not they were taken.
    size_t met;     // How many those are.
    char *manifest; // Its text, or NULL for a LÖVE game.
    bool follows_links;
} Contents;

// Adds what `root`, a real folder's path, has under `name`: a file, or all the files in a folder. "" is the root
// itself. They get `prefix` before their names. What a link leads to outside the root gets a warning, and is left out
// unless `follows_links`.
bool contents_add(Contents *contents, const char *root, const char *name, const char *prefix);
// Whether it is something that editors, version control or `scorch pack` leave about. A folder's is not added with it.
bool contents_is_litter(const char *path);
void contents_sort(Contents *contents);
void contents_release(Contents *contents);
