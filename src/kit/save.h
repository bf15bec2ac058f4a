// The values that a game keeps between runs, packed as in kit/packed.h. The first call reads them from the save folder.
// The first change starts a thread, which writes changes soon after they are made.
#pragma once

#include <stdbool.h>

#include "base/bytes.h"

// For all keys and values together, packed.
enum { SAVE_SIZE_LIMIT = 32 << 20 };

// The value lasts until the next change. Its `chars` are NULL if there is none.
Text save_get(Text key);
// Fails, changing nothing, if the save would grow beyond its limit.
bool save_set(Text key, Text value);
void save_delete(Text key);
void save_clear(void);

// Returns once every change is durable. A failure also warns, and the changes are kept for another try.
bool save_flush(void);
// Flushes, ends the thread and forgets the values.
bool save_close(void);
