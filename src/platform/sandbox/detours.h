// The C library's functions for paths and local sockets, defined anew for the whole process. Libraries use them too,
// since a program's own symbols come first.
#pragma once

#include <stdbool.h>

// From now on, what the kernel refuses is put to the keeper. Unless `kernel_checks`, the rules are checked here first.
void detours_start(bool kernel_checks);
