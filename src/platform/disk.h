// The machine's own files, by their real paths. A game's files go through files/files.h.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "base/bytes.h"
#include "base/names.h"

enum { DISK_LARGEST_FILE = 1 << 30 };

// What follows a file's name in that of the draft which disk_write_atomically makes, as a shell pattern.
#define DISK_DRAFT_ENDING ".[0-9]*.tmp"

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

typedef struct {
    PathKind kind; // For a link, that of what it leads to.
    bool is_link;
    int64_t size, modified;
} FileInfo;

// Fails with "Could not ACTION 'PATH'", and errno's reason.
bool disk_fail(const char *action, const char *path);

PathKind disk_kind(const char *path);
// False if the name is not taken, even by a broken link.
bool disk_examine(const char *path, FileInfo *info);
// disk_kind also calls a path missing when it cannot find out.
bool disk_surely_missing(const char *path);
// A number that changes whenever the file does; 0 if there is none.
uint64_t disk_stamp(const char *path);
// In nanoseconds since 1970. Unlike the stamp, it outlasts a remount of any kind of disk.
int64_t disk_modified(const char *path);
// The names in a folder, sorted; none if it cannot be read.
Names disk_list(const char *path);
// Adds them to a list, in no order. False if it cannot be read.
bool disk_list_into(const char *path, Names *names);
// The path without links or dots, for the caller to free.
char *disk_absolute(const char *path);
// The same, but by the words alone, so that it still leads through any links. It need not exist.
char *disk_absolute_as_named(const char *path);
// These four are for the caller to free too. Programs keep this user's data in the data home, and what they can make
// again in a cache folder of their own naming.
char *disk_home(void);
char *disk_data_home(void);
char *disk_cache_folder(const char *name);
char *disk_working_folder(void);
// 0 for anything but a file.
int64_t disk_size(const char *path);
int64_t disk_size_of(FILE *file);

// A zero byte follows the contents.
bool disk_read(const char *path, Bytes *contents);
// Makes the folders above it too.
bool disk_make_folder(const char *path);
// After a crash or a failure the file holds either all its old contents or all the new.
bool disk_write_atomically(const char *path, const void *data, size_t size);
// The same, but it does not wait for the disk: a power cut may bring the old contents back. Failing, it sets errno.
bool disk_replace(const char *path, const void *data, size_t size);
// disk_replace in two steps, for a file that is written a piece at a time: where to write, for the caller to free, and
// then putting that open file in place. After any failed write the draft is dropped instead.
char *disk_draft_for(const char *path);
bool disk_publish_draft(FILE *file, const char *draft, const char *path);
// Whether a file's name is that of such a draft.
bool disk_is_replacement(const char *name);
// Removes what killed writers of this file left beside it. Nobody may be writing it now.
void disk_remove_drafts(const char *path);
