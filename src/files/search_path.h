// The folders and archives that make up the game's tree, in the order in which a file is looked for. Paths are tidy,
// and relative to the top of that tree. Only one thread at a time may use these.
//
// PhysicsFS could do this too, but takes two system calls to look at a file, and does not tell where it found it.
#pragma once

#include "files/file_stream.h"
#include "platform/disk.h"

typedef struct Mount Mount;

typedef struct {
    FileInfo info;
    Mount *mount; // NULL if there is no such file.
    char *path;   // On the disk or among the archives; NULL for a folder that only leads to a mount. To be freed.
} Finding;

void search_path_start(void);
void search_path_stop(void);
void search_path_allow_links(bool allowed);
bool search_path_allows_links(void);

// As files_mount_memory. What is mounted already stays as it is. The failure completes the sentence "It is ...".
bool search_path_add(Text archive, const char *location, const char *point, bool in_front);
// Fails while one of its files is open.
bool search_path_remove(const char *location);

Finding search_path_find(const char *path);
// Adds what each mount has in that folder, in no order. False if none has the folder.
bool search_path_list_into(const char *path, Names *names);

// These three are for what was found, and hold until its mount is removed.

const char *finding_location(const Finding *finding);
bool finding_is_on_disk(const Finding *finding);
// For a file. The failure is a phrase.
FileStream *finding_open(const Finding *finding);
