#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xFFFD, UTF8_LAST_CODEPOINT = 0x10FFFF, UTF8_LONGEST = 4 };

static inline bool utf8_can_encode(uint32_t codepoint) {
    return codepoint <= UTF8_LAST_CODEPOINT && (codepoint & ~0x7FFu) != 0xD800;
}

// Gives how many bytes it wrote.
static inline int utf8_encode(uint32_t codepoint, char bytes[UTF8_LONGEST]) {
    int length = codepoint < 0x80 ? 1 : codepoint < 0x800 ? 2 : codepoint < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; i--, codepoint >>= 6) {
        bytes[i] = (char)(0x80 | (codepoint & 0x3F));
    }
    bytes[0] = (char)(length == 1 ? codepoint : 0xFF00u >> length | codepoint);
    return length;
}

// Reads the character at *cursor, which is before `end`, and steps past it. A byte that starts no valid character
// gives UTF8_REPLACEMENT, and only that byte is passed.
static inline uint32_t utf8_next(const char **cursor, const char *end) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (uint8_t) * (*cursor)++;
    if (lead < 0x80) {
        return lead;
    }
    int following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF4 || end - *cursor < following) {
        return UTF8_REPLACEMENT;
    }
    uint32_t codepoint = lead & (0x3Fu >> following);
    for (int i = 0; i < following; i++) {
        uint32_t byte = (uint8_t)(*cursor)[i];
        if ((byte & 0xC0) != 0x80) {
            return UTF8_REPLACEMENT;
        }
        codepoint = codepoint << 6 | (byte & 0x3F);
    }
    if (codepoint < smallest[following] || !utf8_can_encode(codepoint)) {
        return UTF8_REPLACEMENT;
    }
    *cursor += following;
    return codepoint;
}
