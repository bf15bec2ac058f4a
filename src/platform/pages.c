#include "platform/pages.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <sys/auxv.h>
#include <sys/mman.h>

// The kernel's random bytes are at the top of the first stack, and so of all memory.
int pages_address_bits(void) {
    return 64 - __builtin_clzl(getauxval(AT_RANDOM));
}

// Goes round and round the upper half of the low addresses, which a kernel that has higher ones leaves empty.
static uintptr_t next_low_address(size_t step) {
    enum { LARGEST_PAGE = 1 << 16 };
    static atomic_uintptr_t passed;
    const uintptr_t half = (uintptr_t)1 << (LOW_ADDRESS_BITS - 1);
    return half + atomic_fetch_add(&passed, (step + LARGEST_PAGE - 1) / LARGEST_PAGE * LARGEST_PAGE) % half;
}

void *pages_map(uintptr_t hint, size_t size) {
    bool must_ask = !hint && pages_address_bits() > LOW_ADDRESS_BITS;
    hint = must_ask ? next_low_address(size) : hint;
    // Longer and longer steps soon get past whatever is in the way.
    for (size_t step = size; step >> LOW_ADDRESS_BITS == 0; step *= 2) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the hint is an address that points at nothing yet.
        void *memory = mmap((void *)hint, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED || ((uintptr_t)memory + size) >> LOW_ADDRESS_BITS == 0) {
            return memory == MAP_FAILED ? NULL : memory;
        }
        munmap(memory, size);
        hint = next_low_address(step);
    }
    return NULL;
}

void pages_touch(void *memory, size_t size) {
    madvise(memory, size, MADV_POPULATE_WRITE);
}

void pages_unmap(void *memory, size_t size) {
    munmap(memory, size);
}
