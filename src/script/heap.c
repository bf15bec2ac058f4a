// Small blocks come from pages that each hold one size. A page marks its free blocks with bits, and they are handed out
// in order of address: what a game makes together then lies together, however long it has been making garbage, and
// neither the game nor the collector's sweep has to jump about in memory.
//
// LuaJIT hashes an object by the low bits of its address. Were tables, of 64 bytes each, packed tightly, a set of them
// would use one bucket in 64. So each strip of them starts a fine step later than it could, and some half a step more.
#include "script/heap.h"

#include <sanitizer/asan_interface.h>
#include <stdatomic.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "platform/pages.h"

enum {
    PAGE_SIZE = 1 << 18,
    PAGE_SLACK = 16, // Lets a binding read the mark of a userdata that turns out to be empty.
    CHUNK_SIZE = 32 * PAGE_SIZE,
    FINE_STEP = 16,
    HALF_STEP = 8, // All the alignment that LuaJIT asks for.
    TABLE_SIZE = 64,
    LARGEST_FINE = 256,      // Up to here sizes go in fine steps; beyond, in four steps to a doubling.
    LARGEST_PAGED = 1 << 15, // Larger blocks come from malloc, if they can.
    CLASS_COUNT = LARGEST_FINE / FINE_STEP + 4 * 7,
    STRIP_SIZE = 64 * FINE_STEP, // What one word of bits covers.
    STRIPS_A_PAGE = PAGE_SIZE / STRIP_SIZE,
};

static const size_t MOST_BYTES = (size_t)4 << 30;

typedef struct Page {
    struct Page *next, *previous; // Among the pages of its class that have room, or among the empty ones.
    int block_size, free_count, capacity;
    uint64_t strips_with_room[STRIPS_A_PAGE / 64];
    _Alignas(64) uint64_t free[STRIPS_A_PAGE]; // A bit for each fine step, set where a free block starts.
} Page;

// The free blocks that a class is handing out. Their page counts them as taken.
typedef struct {
    char *start;
    uint64_t free;
} Strip;

struct Heap {
    Strip strips[CLASS_COUNT];
    Page *with_room[CLASS_COUNT];
    Page *empty[CLASS_COUNT]; // Any class may have one, but the class that it last served need not mark it out anew.
    char *fresh, *fresh_end;  // The part of the latest chunk that no page has had yet.
    void **chunks;
    size_t chunk_count, chunk_capacity;
    size_t bytes;
    uintptr_t address; // Where the chunks should be; 0 for anywhere.
    bool shuns_malloc; // Its addresses are too high for LuaJIT.
};

static _Atomic(Heap *) heap_at_first_address;
// A small one that a thread has finished with, since the next would spend most of its start on fresh pages.
static _Atomic(Heap *) spare_heap;

static int class_of(size_t size) {
    if (size <= LARGEST_FINE) {
        return (int)(size - 1) / FINE_STEP;
    }
    int doubling = 63 - __builtin_clzl(size - 1);
    return LARGEST_FINE / FINE_STEP + (doubling - 8) * 4 + (int)((size - 1) >> (doubling - 2) & 3);
}

static int size_of(int class) {
    int coarse = class - LARGEST_FINE / FINE_STEP;
    return coarse < 0 ? (class + 1) * FINE_STEP : (5 + coarse % 4) << (6 + coarse / 4);
}

static bool add_chunk(Heap *heap) {
    char *chunk = pages_map(heap->address ? heap->address + heap->chunk_count * CHUNK_SIZE : 0, CHUNK_SIZE);
    if (!chunk) {
        return false;
    }
    RESERVE(heap->chunks, heap->chunk_capacity, heap->chunk_count + 1);
    heap->chunks[heap->chunk_count++] = chunk;
    heap->fresh = chunk + -(uintptr_t)chunk % PAGE_SIZE;
    heap->fresh_end = chunk + CHUNK_SIZE;
    return true;
}

static void link_page(Page **list, Page *page) {
    page->previous = NULL;
    page->next = *list;
    if (*list) {
        (*list)->previous = page;
    }
    *list = page;
}

static void unlink_page(Page **list, Page *page) {
    *(page->previous ? &page->previous->next : list) = page->next;
    if (page->next) {
        page->next->previous = page->previous;
    }
}

static inline void mark_free(Page *page, size_t offset) {
    size_t strip = offset / STRIP_SIZE;
    page->free[strip] |= UINT64_C(1) << offset / FINE_STEP % 64;
    page->strips_with_room[strip / 64] |= UINT64_C(1) << strip % 64;
}

static Page *add_page(Heap *heap, int class) {
    Page **empty = &heap->empty[class];
    for (int other = 0; !*empty && other < CLASS_COUNT; other++) {
        empty = &heap->empty[other];
    }
    Page *page = *empty;
    if (page) {
        unlink_page(empty, page);
    } else if (heap->fresh_end - heap->fresh >= PAGE_SIZE || add_chunk(heap)) {
        page = (Page *)heap->fresh;
        heap->fresh += PAGE_SIZE;
        // A class that has filled one page will probably fill the next.
        if (heap->strips[class].start) {
            pages_touch(page, PAGE_SIZE);
        }
    } else {
        return NULL;
    }
    int size = size_of(class);
    if (page->block_size != size) {
        ASAN_UNPOISON_MEMORY_REGION(page, PAGE_SIZE);
        *page = (Page){.block_size = size};
        for (size_t offset = sizeof(Page); offset + size + HALF_STEP + PAGE_SLACK <= PAGE_SIZE; page->capacity++) {
            mark_free(page, offset);
            offset += size + (size == TABLE_SIZE && offset % STRIP_SIZE + size >= STRIP_SIZE ? FINE_STEP : 0);
        }
        page->free_count = page->capacity;
    }
    link_page(&heap->with_room[class], page);
    return page;
}

__attribute__((noinline)) static bool take_strip(Heap *heap, int class) {
    Page *page = heap->with_room[class] ? heap->with_room[class] : add_page(heap, class);
    if (!page) {
        return false;
    }
    uint64_t *with_room = page->strips_with_room;
    while (!*with_room) {
        with_room++;
    }
    size_t strip = (size_t)(with_room - page->strips_with_room) * 64 + __builtin_ctzll(*with_room);
    *with_room &= *with_room - 1;
    size_t stagger = page->block_size == TABLE_SIZE ? strip / 4 % 2 * HALF_STEP : 0;
    heap->strips[class] = (Strip){(char *)page + strip * STRIP_SIZE + stagger, page->free[strip]};
    page->free_count -= __builtin_popcountll(page->free[strip]);
    page->free[strip] = 0;
    if (page->free_count == 0) {
        unlink_page(&heap->with_room[class], page);
    }
    return true;
}

static inline void *take_block(Heap *heap, size_t size) {
    if (size > LARGEST_PAGED) {
        return heap->shuns_malloc ? pages_map(0, size) : malloc(size);
    }
    int class = class_of(size);
    Strip *strip = &heap->strips[class];
    if (!strip->free && !take_strip(heap, class)) {
        return NULL;
    }
    size_t step = (size_t)__builtin_ctzll(strip->free);
    strip->free &= strip->free - 1;
    char *block = strip->start + step * FINE_STEP;
    ASAN_UNPOISON_MEMORY_REGION(block, size_of(class));
    return block;
}

static void give_back_large(const Heap *heap, void *block, size_t size) {
    if (heap->shuns_malloc) {
        pages_unmap(block, size);
    } else {
        free(block);
    }
}

static inline void give_back(Heap *heap, void *block, size_t size) {
    if (size > LARGEST_PAGED) {
        give_back_large(heap, block, size);
        return;
    }
    size_t offset = (uintptr_t)block % PAGE_SIZE;
    Page *page = (Page *)((char *)block - offset);
    // So that the sanitized build sees a binding use what was collected. The slack is as at the end of a page.
    ASAN_POISON_MEMORY_REGION((char *)block + PAGE_SLACK, page->block_size - PAGE_SLACK);
    mark_free(page, offset);
    if (page->free_count++ == 0) {
        link_page(&heap->with_room[class_of(size)], page);
    } else if (page->free_count == page->capacity) {
        unlink_page(&heap->with_room[class_of(size)], page);
        link_page(&heap->empty[class_of(size)], page);
    }
}

__attribute__((noinline)) static void *move_block(Heap *heap, void *block, size_t old_size, size_t new_size) {
    if (old_size > LARGEST_PAGED && new_size > LARGEST_PAGED && !heap->shuns_malloc) {
        return realloc(block, new_size);
    }
    if (old_size <= LARGEST_PAGED && class_of(old_size) == class_of(new_size)) {
        return block;
    }
    void *moved = take_block(heap, new_size);
    if (moved) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        give_back(heap, block, old_size);
    }
    return moved;
}

void *heap_resize(void *opaque, void *block, size_t old_size, size_t new_size) {
    Heap *heap = opaque;
    size_t bytes = heap->bytes + new_size - old_size;
    if (new_size == 0) {
        heap->bytes = bytes;
        if (block) {
            give_back(heap, block, old_size);
        }
        return NULL;
    }
    if (bytes > MOST_BYTES) {
        return NULL;
    }
    block = block ? move_block(heap, block, old_size, new_size) : take_block(heap, new_size);
    heap->bytes = block ? bytes : heap->bytes;
    return block;
}

Heap *heap_create(int address_bits) {
    Heap *heap = heap_at_first_address ? atomic_exchange(&spare_heap, NULL) : NULL;
    if (heap) {
        return heap;
    }
    heap = NEW(Heap);
    // A quarter of the way up is below the program, and above AddressSanitizer's own memory.
    uintptr_t first = (uintptr_t)1 << (smaller_int(address_bits, LOW_ADDRESS_BITS) - 2);
    heap->address = atomic_compare_exchange_strong(&heap_at_first_address, &(Heap *){NULL}, heap) ? first : 0;
    heap->shuns_malloc = address_bits > LOW_ADDRESS_BITS;
    return heap;
}

const size_t *heap_bytes(const Heap *heap) {
    return &heap->bytes;
}

void heap_destroy(Heap *heap) {
    bool is_worth_keeping = !heap->address && heap->bytes == 0 && heap->chunk_count <= 2;
    if (is_worth_keeping && atomic_compare_exchange_strong(&spare_heap, &(Heap *){NULL}, heap)) {
        return;
    }
    for (size_t i = 0; i < heap->chunk_count; i++) {
        ASAN_UNPOISON_MEMORY_REGION(heap->chunks[i], CHUNK_SIZE);
        pages_unmap(heap->chunks[i], CHUNK_SIZE);
    }
    if (heap->address) {
        heap_at_first_address = NULL;
    }
    free(heap->chunks);
    free(heap);
}
