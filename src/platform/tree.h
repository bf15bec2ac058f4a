// Making, moving and removing the machine's files and folders, for the tools that lay out a game's folder.
#pragma once

#include <stdbool.h>

#include "base/bytes.h"

// Takes a step for each name in the folder `from`, with its path there and its path in `to`, until one fails.
typedef bool TreeStep(const char *from, const char *to, void *context);
bool tree_for_each(const char *from, const char *to, TreeStep *step, void *context);

// These two make the folders above the file, and fail if it is there already.
bool tree_create(const char *folder, const char *name, Text contents, bool is_program);
bool tree_copy_file(const char *from, const char *to);
// A file, or a folder with all that it holds. Links are followed.
bool tree_copy(const char *from, const char *to);

// Waits until the disk has `from`, and then gives it the other name. That replaces a file, or an empty folder.
bool tree_move(const char *from, const char *to);
// A file, or a folder with all that it holds. Links are not followed.
void tree_remove(const char *path);

// Whether the name is taken, if only by a broken link.
bool tree_has(const char *path);
bool tree_check_readable(const char *path);
