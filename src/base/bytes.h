#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// A run of bytes that its holder must free().
typedef struct {
    uint8_t *data;
    size_t size;
} Bytes;

// A run of characters that someone else owns. It may hold zero bytes, and need not end with one.
typedef struct {
    const char *chars;
    size_t length;
} Text;

static inline Text text_of(const char *chars) {
    return (Text){chars, strlen(chars)};
}

static inline Text text_of_bytes(Bytes bytes) {
    return (Text){(const char *)bytes.data, bytes.size};
}

// A text file's contents, less the byte order mark that some editors put first.
static inline Text text_of_file(Bytes file) {
    size_t mark = file.size >= 3 && memcmp(file.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    return (Text){(const char *)file.data + mark, file.size - mark};
}
