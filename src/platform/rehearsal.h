// Trying work that may crash, in a copy of the process.
#pragma once

#include <stdbool.h>

// Whether it came to an end there, rather than crashing or taking a minute.
bool rehearsal_survives(void (*work)(const void *), const void *argument);
