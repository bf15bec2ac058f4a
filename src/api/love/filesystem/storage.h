// A LÖVE game's save folder, which is the only place where it writes, and the archives that it mounts. Any thread may
// use them. Failures are in LÖVE's words.
#pragma once

#include "api/love/data/data.h"
#include "files/file_stream.h"

// Gives the game the identity that its name suggests.
void storage_start(void);
void storage_stop(void);

// With `behind`, the game's own files hide saved ones of the same name.
void storage_set_identity(const char *identity, bool behind);
// These two are for the caller to free.
char *storage_identity(void);
char *storage_folder(void);

bool storage_write(const char *name, Text contents);
// `mode` is "w" or "a".
FileStream *storage_open(const char *name, const char *mode);
bool storage_make_folder(const char *name);
bool storage_remove(const char *name);

// The player dropped a file or a folder on the window. If they agree, the game may read it and mount it by its real
// path.
void storage_receive_drop(const char *path);
// `data` is NULL for an archive that `name` finds outside the game's source.
bool storage_mount(const char *name, Data *data, const char *point, bool behind);
// By name, or else by data.
bool storage_unmount(const char *name, const Data *data);
