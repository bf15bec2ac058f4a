// Hypseus's hypinput.ini: the keys and buttons of each switch, and a few settings. docs/cabinets.md has the format.
#pragma once

#include "runtime/options.h"

// Reads the file that the options name, or the usual one if it is there, and changes the wiring and the options. A line
// that makes no sense is reported and passed over.
void keymap_file_apply(Options *options);
