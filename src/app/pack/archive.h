// A packed game is a zip, whose bytes depend only on its files' names and contents.
#pragma once

#include "app/pack/contents.h"

// There must be nothing at `path` yet.
bool archive_write(const Contents *contents, const char *path);
// Whether `scorch pack` wrote the file.
bool archive_is_ours(const char *path);
