// A LÖVE game's save folder, which is the only place where it writes. Any thread may use it. Failures are in LÖVE's
// words.
#pragma once

#include "base/bytes.h"
#include "files/file_stream.h"

// Gives the game the identity that its name suggests.
void storage_start(void);
void storage_stop(void);

// With `behind`, the game's own files hide saved ones of the same name.
void storage_set_identity(const char *identity, bool behind);
// These two last for good.
Text storage_identity(void);
Text storage_folder(void);

// Makes the folder, which is left until it is needed so that a game that never saves leaves nothing behind.
bool storage_make(void);
bool storage_write(const char *name, Text contents);
// `mode` is "w" or "a".
FileStream *storage_open(const char *name, const char *mode);
bool storage_make_folder(const char *name);
bool storage_remove(const char *name);
