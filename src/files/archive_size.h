// Refuses a zip bomb before any of it is unpacked. Failures complete the sentence "It is ...".
#pragma once

#include <stdbool.h>

#include "base/bytes.h"

// For the archive at `location`, while it is all that is mounted. A folder passes.
bool archive_size_check_mounted(const char *location);
// For one that is yet to be mounted. `archive` is its contents, or empty for the file at `location`.
bool archive_size_check(const char *location, Text archive);
