// Allocation that does not return on failure. Sizes that a game or a file chooses are checked against a stated limit
// first, so running out here means that the machine has.
#pragma once

#include <stddef.h>
#include <stdlib.h>

#include "base/bytes.h"
#include "base/failure.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define NEW(Type) ((Type *)allocate(sizeof(Type)))

// Makes room for `needed` elements in a growing array. New elements are not cleared.
#define RESERVE(array, capacity, needed)                                                                               \
    ((size_t)(needed) > (capacity) || !(array)                                                                         \
         ? (void)((array) = grow((array), &(capacity), (needed), sizeof(__typeof__(*(array)))))                        \
         : (void)0)

// Whether that much could be had now. Ask before taking what a game or a file has chosen the size of, so that a small
// machine gives the game an error with its line.
bool memory_has_room(double size);

// The memory is zeroed. Release it, like everything from this file, with free().
__attribute__((returns_nonnull)) void *allocate(size_t size);
__attribute__((returns_nonnull)) void *reallocate(void *memory, size_t size);
__attribute__((returns_nonnull)) void *grow(void *array, size_t *capacity, size_t needed, size_t element_size);

PRINTF_LIKE(1) __attribute__((returns_nonnull)) char *format_text(const char *format, ...);
__attribute__((returns_nonnull)) char *copy_text(const char *text);
// A zero byte follows the copy.
Bytes copy_bytes(Text text);
