// Finds a file by a name whose letter case is off. Paths are tidy ones in the search path. A folder is listed once,
// when a name first misses in it, so exact names cost nothing and inexact ones little. Only one thread at a time may
// use these.
#pragma once

#include "base/names.h"

// The paths that differ from this one only in case. Some may since have been removed. The path is used as scratch, and
// put back.
Names letter_case_spellings(char *path);

// For when a file or folder has been made, and for when the whole tree may have changed.
void letter_case_note(const char *path);
void letter_case_forget(void);
