#pragma once

#include <stddef.h>

// The candidate that `word` is most likely a slip for, or NULL if none is close. Letter case counts for nothing.
const char *spelling_nearest(const char *word, const char *const *candidates, size_t count);
