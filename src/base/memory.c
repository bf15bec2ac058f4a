#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void *or_exit(void *memory) {
    if (!memory) {
        warn("The machine has run out of memory.");
        exit(1);
    }
    return memory;
}

bool memory_has_room(double size) {
    enum { MEBIBYTE = 1 << 20, NEVER_IN_DOUBT = 32 * MEBIBYTE };
    if (size <= NEVER_IN_DOUBT) {
        return true;
    }
    void *volatile trial = malloc((size_t)size + NEVER_IN_DOUBT);
    bool has_room = trial != NULL;
    free(trial);
    return has_room || fail("It needs %.0f MiB, which is past the limit of the memory that is left.", size / MEBIBYTE);
}

void *allocate(size_t size) {
    // calloc passes over the thread's own store of small blocks. The compiler would make a calloc of malloc and memset.
    enum { SMALL = 1024 };
    if (size > SMALL) {
        return or_exit(calloc(1, size));
    }
    void *memory = or_exit(malloc(size ? size : 1));
    explicit_bzero(memory, size);
    return memory;
}

void *reallocate(void *memory, size_t size) {
    return or_exit(realloc(memory, size ? size : 1));
}

void *grow(void *array, size_t *capacity, size_t needed, size_t element_size) {
    *capacity = needed > *capacity * 2 ? needed : *capacity * 2;
    return reallocate(array, *capacity * element_size);
}

char *format_text(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return or_exit(length < 0 ? NULL : text);
}

char *copy_text(const char *text) {
    return or_exit(strdup(text));
}

Bytes copy_bytes(Text text) {
    Bytes copy = {reallocate(NULL, text.length + 1), text.length};
    if (text.length > 0) {
        memcpy(copy.data, text.chars, text.length);
    }
    copy.data[copy.size] = 0;
    return copy;
}
