// Ways to manage libraries: those loaded late, and those that speak to the process as a whole, through standard error
// or the environment.
#pragma once

#include "base/bytes.h"
#include "base/names.h"

typedef struct {
    int standard_error;
} Hush;

// Discards standard error until libraries_unhush. On a machine with no sound card, ALSA fills a page with complaints.
Hush libraries_hush(void);
void libraries_unhush(Hush hush);

typedef struct {
    const char *variable;
    int file;
} LentSettings;

// Points an environment variable at a file that holds `text` and exists only in memory. Withdrawing it unsets the
// variable.
LentSettings libraries_lend_settings(const char *variable, const char *text);
void libraries_withdraw_settings(LentSettings settings);

// Loads a shared library for the rest of the process's life. Either of these may fail.
void *libraries_load(const char *file);
void *libraries_find(void *library, const char *symbol);
// The paths of all that are loaded.
Names libraries_loaded(void);
// Takes the debugging information off the file of a program that runs, and gives its new size.
size_t libraries_strip(Bytes program);
