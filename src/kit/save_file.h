// The save on disk: its file, the backup, and what is done when either is damaged. For one thread at a time.
#pragma once

#include <stdbool.h>

#include "kit/save_format.h"

// A new map of the best values to be had, which may be none. Warns of any trouble.
SaveMap *save_file_load(void);
// Makes a map of changes durable, keeping whatever else the file holds by now. After a failure, try them again.
bool save_file_update(SaveMap *changes);
void save_file_close(void);
