// Lets processes take turns with a folder. It binds only those that ask, leaves no file, and ends with its holder.
#pragma once

#include <stdbool.h>

typedef struct {
    int descriptor;
} FolderLock;

// Fails if another process holds the lock for all of `seconds`.
bool folder_lock(const char *path, int seconds, FolderLock *lock);
void folder_unlock(FolderLock lock);
