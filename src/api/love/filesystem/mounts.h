// The archives and folders that a LÖVE game mounts. Any thread may use them.
#pragma once

#include "api/love/data/data.h"

void mounts_start(void);
void mounts_stop(void);

// The player dropped a file or a folder on the window. If they agree, the game may read it and mount it by its real
// path.
void mounts_receive_drop(const char *path);
// `data` is NULL for an archive that `name` finds outside the game's source.
bool mounts_add(const char *name, Data *data, const char *point, bool behind);
// By name, or else by data.
bool mounts_remove(const char *name, const Data *data);
