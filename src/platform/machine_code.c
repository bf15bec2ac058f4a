// LuaJIT makes an area of machine code writable for each try at a trace, and then executable again. The two system
// calls interrupt every other thread, and were a tenth of a game's first seconds. The linker sends them here. Where the
// processor has protection keys, an area is left open to both, under a key with which only the thread that is compiling
// may write.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
#include <sys/mman.h>

int __wrap_mprotect(void *area, size_t size, int protection);
int __real_mprotect(void *area, size_t size, int protection);

static int key = -1;

static void take_key(void) {
    int taken = pkey_alloc(0, 0);
    key = taken >= 0 && pkey_set(taken, PKEY_DISABLE_WRITE) == 0 ? taken : -1;
}

// Before any library can start a thread. One that did not inherit the key could not unwind a C++ exception, since the
// tables for that include the areas' own.
__attribute__((section(".preinit_array"), used)) static void (*const take_key_first)(void) = take_key;

// An area is mapped writable, so the first call for it closes it. After that the calls come in pairs, which may nest.
int __wrap_mprotect(void *area, size_t size, int protection) {
    static _Thread_local int open_areas;
    if (key < 0) {
        return __real_mprotect(area, size, protection);
    }
    if (open_areas == 0 && !(protection & PROT_WRITE)) {
        return pkey_mprotect(area, size, protection | PROT_WRITE, key);
    }
    open_areas += protection & PROT_WRITE ? 1 : -1;
    return pkey_set(key, open_areas > 0 ? 0 : PKEY_DISABLE_WRITE);
}
// NOLINTEND(bugprone-reserved-identifier)
