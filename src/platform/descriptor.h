// A file that is open for reading, with no buffer and no position. Each of these is one system call, as a rule.
#pragma once

#include <stdint.h>

// Negative, with errno set, on failure.
int descriptor_open(const char *path);
void descriptor_close(int descriptor);
// Negative for what has none, such as a pipe.
int64_t descriptor_length(int descriptor);
// Gives how many bytes there were: fewer than `count` only at the end of the file, or after an error.
int64_t descriptor_read(int descriptor, int64_t position, uint8_t *data, int64_t count);
