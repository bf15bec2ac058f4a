// Lua's memory. Small blocks of one size share a page, which makes them cheap to get and give back, and pages come from
// one fixed address. Lua hashes a table that is used as a key by its address, so that is what lets `pairs` visit such
// keys in the same order in every run.
#pragma once

#include <stddef.h>

typedef struct Heap Heap;

// A heap serves one Lua state, and so one thread at a time. It is told of pages_address_bits.
Heap *heap_create(int address_bits);
void heap_destroy(Heap *heap);
// How many bytes Lua holds, for as long as the heap lasts.
const size_t *heap_bytes(const Heap *heap);
// A lua_Alloc. It refuses to let a heap pass 4 GiB.
void *heap_resize(void *heap, void *block, size_t old_size, size_t new_size);
