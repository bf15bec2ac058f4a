// A game's own folder is never changed. What it writes there goes to a copy in the save folder, which from then on
// hides the original.
#pragma once

#include <stdbool.h>

// Gets a real path ready to be written as the copy of one of the game's files. With `keep`, the present contents are
// there. The caller sees to it that the folder of copies is mounted.
bool private_copy_prepare(const char *name, const char *copy, bool keep);

// A Singe game's copies have a folder to themselves, which these see to.

// Call this once the save folder is known, to see the copies of earlier runs.
void private_copy_show_all(void);
bool private_copy_exists(const char *name);
// The real path at which to write a file, for the caller to free. A name that leads out of the game gets no copy.
char *private_copy_locate(const char *name, bool keep);
