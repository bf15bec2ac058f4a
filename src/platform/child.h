// Other programs, run as processes of their own.
#pragma once

#include <stdbool.h>

typedef int Child; // 0 is none.

// `words` ends with NULL, and the first is the program's path. In the background it has a low priority, and its output
// is discarded.
Child child_start(const char *const *words, bool in_background);
// Whether it has ended, and if so whether it did so well. After that it is no more.
bool child_has_ended(Child child, bool *succeeded);
// Waits for that, and gives whether it ended well.
bool child_wait(Child child);
// As Ctrl-C would.
void child_ask_to_end(Child child);
// Ends it at once.
void child_stop(Child child);
