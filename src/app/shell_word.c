#include "app/shell_word.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"

char *shell_word(const char *path) {
    bool is_plain = true;
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        is_plain &= *at >= 0x80 || isalnum(*at) || strchr("/._-+,:@", *at);
    }
    char *word = allocate(4 * strlen(path) + sizeof "'./'");
    char *end = stpcpy(stpcpy(word, is_plain ? "" : "'"), path[0] == '-' ? "./" : "");
    for (; *path; path++) {
        end = *path == '\'' ? stpcpy(end, "'\\''") : mempcpy(end, path, 1);
    }
    stpcpy(end, is_plain ? "" : "'");
    return word;
}
