// An open file with no buffer and no position. Each of these is one system call, as a rule.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// `mode` is 'r', 'w' or 'a'. Negative, with errno set, on failure.
int descriptor_open(const char *path, char mode);
// False if what was written could not be stored.
bool descriptor_close(int descriptor);
// Negative for what has none, such as a pipe.
int64_t descriptor_length(int descriptor);

// These give how many bytes were moved: fewer than `count` only at the end of the file, or after an error.
int64_t descriptor_read(int descriptor, int64_t position, uint8_t *data, int64_t count);
// A pipe, or a file that was opened with 'a', takes them at its end.
int64_t descriptor_write(int descriptor, int64_t position, const char *data, int64_t count);
