// Notices when a file that the game has asked for is saved, made or removed. It compares time stamps, which works the
// same whether an editor writes in place or renames, and on any file system.
#pragma once

#include <stdbool.h>

void watch_start(void);
void watch_stop(void);
bool watch_is_on(void);

// These take real paths, and do nothing unless it is on. What the game itself writes is ignored from then on.
void watch_file(const char *path);
void watch_ignore(const char *path);

// Cheap enough to ask every frame. Once true it stays so, until watch_take_change.
bool watch_sees_change(void);
// Whether a change was seen since this was last asked.
bool watch_take_change(void);
