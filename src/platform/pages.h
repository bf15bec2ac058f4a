// Memory straight from the system, at addresses that LuaJIT can hold.
#pragma once

#include <stddef.h>
#include <stdint.h>

// How many bits the process's addresses may have: 47 on x86-64, and 39, 47 or 48 on ARM64, as its kernel was built.
int pages_address_bits(void);

// All that LuaJIT keeps of an address.
enum { LOW_ADDRESS_BITS = 47 };

// Zeroed memory at a low address, and at `hint` if that is free. NULL if there is none.
void *pages_map(uintptr_t hint, size_t size);
// Has the system back it now, which is quicker than a fault for each of its pages.
void pages_touch(void *memory, size_t size);
void pages_unmap(void *memory, size_t size);
