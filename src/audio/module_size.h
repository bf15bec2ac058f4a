#pragma once

#include "base/bytes.h"

// How many bytes a MOD, XM, S3M or IT file's headers say that it has, at least; zero for any other kind. libopenmpt
// plays whatever is left of a module that is cut off. `mod_cells` is the number of cells in all of a MOD's patterns.
size_t module_promised_size(Bytes file, size_t mod_cells);
