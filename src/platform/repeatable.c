// One generator in LuaJIT both hashes strings and chooses where to look for room for machine code. The linker sends the
// two system calls that could make it differ between runs here.
// NOLINTBEGIN(bugprone-reserved-identifier,performance-no-int-to-ptr): the linker chooses these names.
#include "platform/repeatable.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>

extern char __executable_start[];
long __wrap_syscall(long number, long a, long b, long c, long d, long e, long f);
long __real_syscall(long number, ...);
void *__wrap_mmap64(void *hint, size_t size, int protection, int flags, int file, off_t offset);
void *__real_mmap64(void *hint, size_t size, int protection, int flags, int file, off_t offset);

static _Thread_local int thread_number;

void repeatable_set_thread(int number) {
    thread_number = number;
}

// The generator's seed is fixed. Each thread has its own, or all would want the same room.
long __wrap_syscall(long number, long a, long b, long c, long d, long e, long f) {
    static const char seed[32] = "The same order in every run";
    if (number != SYS_getrandom) {
        return __real_syscall(number, a, b, c, d, e, f);
    }
    uint64_t *words = memcpy((void *)a, seed, sizeof seed);
    words[0] += (uint64_t)thread_number << 32;
    return sizeof seed;
}

// The room that LuaJIT asks for may be where the kernel happened to put the C heap, and a second try would draw on the
// generator. So then the main thread's code goes just below the program, where nothing else does.
void *__wrap_mmap64(void *hint, size_t size, int protection, int flags, int file, off_t offset) {
    void *memory = __real_mmap64(hint, size, protection, flags, file, offset);
    if (!hint || memory == hint || memory == MAP_FAILED || thread_number != 0) {
        return memory;
    }
    munmap(memory, size);
    return __real_mmap64((void *)((uintptr_t)__executable_start - size), size, protection, flags, file, offset);
}
// NOLINTEND(bugprone-reserved-identifier,performance-no-int-to-ptr)
