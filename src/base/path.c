#include "base/path.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && strcasecmp(dot, extension) == 0;
}

bool path_has_extension_in(const char *path, const char *extensions) {
    const char *dot = strrchr(path_name(path), '.');
    for (const char *next = extensions; dot && *next; next += strspn(next, " ")) {
        size_t length = strcspn(next, " ");
        if (strncasecmp(dot, next, length) == 0 && !dot[length]) {
            return true;
        }
        next += length;
    }
    return false;
}

bool path_escapes(const char *path) {
    return path[0] == '/' || strcmp(path, "..") == 0 || strncmp(path, "../", 3) == 0;
}

const char *path_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0) {
        return NULL;
    }
    const char *rest = path + length;
    return length == 0 || rest[-1] == '/' || rest[0] == '\0' ? rest : rest[0] == '/' ? rest + 1 : NULL;
}

char *path_folder(const char *path) {
    int length = (int)(path_name(path) - path);
    char *folder = copy_text(path);
    folder[length > 1 ? length - 1 : length] = '\0';
    return folder;
}

char *path_stem(const char *path) {
    char *stem = copy_text(path_name(path));
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem) {
        *dot = '\0';
    }
    return stem;
}

char *path_join(const char *folder, const char *name) {
    if (name[0] == '/' || folder[0] == '\0') {
        return copy_text(name);
    }
    size_t name_size = strlen(name) + 1;
    char *path = reallocate(NULL, strlen(folder) + 1 + name_size), *slash = stpcpy(path, folder);
    *slash = '/';
    memcpy(slash + 1, name, name_size);
    return path;
}

static bool is_separator(char c) {
    return c == '/' || c == '\\';
}

char *path_tidy(const char *path) {
    char *tidy = reallocate(NULL, strlen(path) + 1);
    char *end = tidy;
    if (path[0] == '/') {
        *end++ = '/';
    }
    const char *first = end;
    int depth = 0; // How many names a ".." could still cancel.
    while (*path) {
        size_t length = 0;
        while (path[length] && !is_separator(path[length])) {
            length++;
        }
        bool up = length == 2 && path[0] == '.' && path[1] == '.';
        if (up && depth > 0) {
            depth--;
            while (end > first && *--end != '/') {
            }
        } else if (length > 1 || (length == 1 && path[0] != '.')) {
            depth += !up;
            if (end > first) {
                *end++ = '/';
            }
            end = mempcpy(end, path, length);
        }
        path += length + (path[length] != '\0');
    }
    *end = '\0';
    return tidy;
}
