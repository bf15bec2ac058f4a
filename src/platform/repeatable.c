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

// LuaJIT asks for each area of machine code right below the last, and draws on the generator if that place is taken.
// Its first choice may be just above where the kernel happened to put the C heap. So the main thread's code starts
// below the program instead, where nothing else goes.
void *__wrap_mmap64(void *hint, size_t size, int protection, int flags, int file, off_t offset) {
    static uintptr_t last_area;
    if (!hint || thread_number != 0) {
        return __real_mmap64(hint, size, protection, flags, file, offset);
    }
    void *area = MAP_FAILED;
    if ((uintptr_t)hint + size != last_area) {
        void *below_program = (void *)((uintptr_t)__executable_start - size);
        area = __real_mmap64(below_program, size, protection, flags | MAP_FIXED_NOREPLACE, file, offset);
    }
    if (area == MAP_FAILED) {
        area = __real_mmap64(hint, size, protection, flags, file, offset);
    }
    last_area = (uintptr_t)area;
    return area;
}
// NOLINTEND(bugprone-reserved-identifier,performance-no-int-to-ptr)
