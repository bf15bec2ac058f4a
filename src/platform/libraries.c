#include "platform/libraries.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"

Hush libraries_hush(void) {
    Hush hush = {fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)};
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    return hush;
}

void libraries_unhush(Hush hush) {
    dup2(hush.standard_error, STDERR_FILENO);
    close(hush.standard_error);
}

LentSettings libraries_lend_settings(const char *variable, const char *text) {
    LentSettings settings = {variable, memfd_create(variable, MFD_CLOEXEC)};
    dprintf(settings.file, "%s", text);
    char *path = format_text("/proc/self/fd/%d", settings.file);
    setenv(variable, path, true);
    free(path);
    return settings;
}

void libraries_withdraw_settings(LentSettings settings) {
    unsetenv(settings.variable);
    close(settings.file);
}

static void *found(void *result) {
    if (!result) {
        fail("%s.", dlerror());
    }
    return result;
}

void *libraries_load(const char *file) {
    return found(dlopen(file, RTLD_LAZY));
}

void *libraries_find(void *library, const char *symbol) {
    return found(dlsym(library, symbol));
}

static int note_library(struct dl_phdr_info *library, size_t size, void *paths) {
    (void)size;
    if (library->dlpi_name[0]) {
        names_add(paths, library->dlpi_name);
    }
    return 0;
}

Names libraries_loaded(void) {
    Names paths = {0};
    dl_iterate_phdr(note_library, &paths);
    return paths;
}

// The loader reads only the segments, which come first in the file.
size_t libraries_strip(Bytes program) {
    ElfW(Ehdr) *header = (void *)program.data;
    const ElfW(Phdr) *segments = (void *)(program.data + header->e_phoff);
    size_t size = 0;
    for (int i = 0; i < header->e_phnum; i++) {
        size_t end = segments[i].p_offset + segments[i].p_filesz;
        size = end > size ? end : size;
    }
    header->e_shoff = header->e_shnum = header->e_shstrndx = 0;
    return size;
}
