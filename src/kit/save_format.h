// The text of a save, as docs/saves.md defines it.
#pragma once

#include <jansson.h>

#include "base/bytes.h"

// Keys to packed values. Jansson's object serves as the hash table, and its counted strings, which may hold any bytes,
// let two threads share a value. In a map of changes, null stands for a deleted key.
typedef json_t SaveMap;

typedef enum {
    SAVE_GOOD,
    SAVE_ABSENT,
    SAVE_DAMAGED,
    SAVE_OUT_OF_REACH, // Perhaps sound, but from a later version or unreadable just now.
} SaveState;

Bytes save_format_write(SaveMap *values);
// Gives a new map if the text is good. Otherwise failure() says what is wrong with it.
SaveState save_format_read(Text text, SaveMap **values);
