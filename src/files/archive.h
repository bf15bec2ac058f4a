// Zips and their like, read by PhysicsFS. Each open one has a folder of its own in that library's tree, and the paths
// here are in that tree.
#pragma once

#include "platform/disk.h"

void archive_start(void);
void archive_stop(void);
void archive_allow_links(bool allowed);

// Gives the folder, for the caller to free. `contents` are empty for the file at `location`, or else must last until it
// is closed. A zip bomb is refused before any of it is unpacked. The failure completes the sentence "It is ...".
char *archive_open(const char *location, Text contents);
void archive_close(const char *location);

// As disk_examine and disk_list_into.
bool archive_examine(const char *path, FileInfo *info);
bool archive_list_into(const char *path, Names *names);
