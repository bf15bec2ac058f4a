#include "base/failure.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = 4096 };

static _Thread_local char message[MESSAGE_SIZE];

bool fail(const char *format, ...) {
    char composed[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(composed, sizeof composed, format, arguments);
    va_end(arguments);
    memcpy(message, composed, strlen(composed) + 1);
    return false;
}

const char *failure(void) {
    return message;
}

void warn(const char *format, ...) {
    char composed[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(composed, sizeof composed, format, arguments);
    va_end(arguments);
    fprintf(stderr, "scorch: %s\n", composed);
}
