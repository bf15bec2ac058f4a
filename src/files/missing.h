#pragma once

#include <stdbool.h>

// Fails with "There is no file ...", and on a second line the name that was probably meant.
bool missing_explain(const char *name);
