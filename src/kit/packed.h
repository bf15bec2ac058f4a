// A saved value in memory: a flat run of items, each table followed by what it holds. Packing a value is all that
// saving costs a frame; turning it into JSON is left to another thread.
#pragma once

#include <stdbool.h>

#include "base/bytes.h"

// Every item takes PACKED_ITEM_SIZE bytes, and a string its length as well.
enum { PACKED_ITEM_SIZE = 9, PACKED_DEPTH_LIMIT = 200 };

typedef enum {
    ITEM_BOOLEAN,
    ITEM_NUMBER,
    ITEM_STRING,
    ITEM_LIST,  // A table whose keys are 1 to `count`. Its values follow.
    ITEM_TABLE, // Any other. `count` keys follow, each before its value. A key is never a table or a NaN.
} ItemKind;

typedef struct {
    ItemKind kind;
    union {
        uint64_t truth;
        double number;
        uint64_t count; // For a string, its length.
    };
    const char *chars;
} Item;

// Starts zeroed. Its holder frees `chars`.
typedef struct {
    char *chars;
    size_t length, capacity;
} Packer;

static inline Item string_item(Text text) {
    return (Item){ITEM_STRING, .count = text.length, .chars = text.chars};
}

static inline size_t item_size(Item item) {
    return PACKED_ITEM_SIZE + (item.kind == ITEM_STRING ? item.count : 0);
}

void pack_item(Packer *packer, Item item);
// Reads the item at the cursor and moves past it. A string's characters stay where they are.
Item unpack_item(const char **cursor);
