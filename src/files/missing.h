#pragma once

#include <stdbool.h>

// Fails with "There is no file ...", and on a second line the name that was probably meant.
bool missing_explain(const char *name);
// Takes over a tidy path, and gives the existing one that differs from it only in letter case, or else the same.
char *missing_mend_case(char *path);
