#include "unit.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/sort.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "platform/pages.h"
#include "script/heap.h"

static void paths_are_tidied(void **state) {
    static const char *const cases[][2] = {
        {"a//b/./c/", "a/b/c"},  {"a\\b", "a/b"},       {"a/../b", "b"}, {"a/../../b", "../b"},
        {"../../a/..", "../.."}, {"/a/b/../c", "/a/c"}, {".", ""},       {"/", "/"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *tidy = path_tidy(cases[i][0]);
        assert_string_equal(tidy, cases[i][1]);
        free(tidy);
    }
}

static void only_a_near_word_is_suggested(void **state) {
    static const char *const words[] = {"spriteDraw", "spriteDrawFrame", "x", "ship"};
    assert_string_equal(spelling_nearest("spirteDraw", words, COUNT_OF(words)), "spriteDraw");
    assert_string_equal(spelling_nearest("SHIP", words, COUNT_OF(words)), "ship");
    assert_null(spelling_nearest("y", words, COUNT_OF(words)));
    assert_null(spelling_nearest("ship", words, COUNT_OF(words)));
    assert_null(spelling_nearest("rock", words, COUNT_OF(words)));
}

static void utf8_is_decoded_and_bad_bytes_are_passed_singly(void **state) {
    const char text[] = "a\xC3\xA9\xE2\x82\xAC\xF0\x9F\x9A\x80\xC0\x80\xED\xA0\x80z\xE2\x82";
    const uint32_t bad = UTF8_REPLACEMENT,
                   expected[] = {'a', 0xE9, 0x20AC, 0x1F680, bad, bad, bad, bad, bad, 'z', bad, bad};
    const char *cursor = text, *end = text + sizeof text - 1;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(utf8_next(&cursor, end), expected[i]);
    }
    assert_ptr_equal(cursor, end);
}

static void churn_heap(int address_bits) {
    enum { BLOCKS = 3000, STEPS = 200000 };
    static Bytes blocks[BLOCKS];
    srand48(1);
    Heap *heap = heap_create(address_bits);
    for (int step = 0; step < STEPS + BLOCKS; step++) {
        int index = step < STEPS ? random_int(0, BLOCKS - 1) : step - STEPS;
        Bytes *block = &blocks[index];
        size_t size = step >= STEPS || drand48() < 0.3 ? 0 : (size_t)random_int(1, 1 << random_int(3, 16));
        size_t kept = size < block->size ? size : block->size;
        *block = (Bytes){heap_resize(heap, block->data, block->size, size), size};
        assert_true(kept == 0 ||
                    (block->data[0] == (uint8_t)index && memcmp(block->data, block->data + 1, kept - 1) == 0));
        assert_int_equal((uintptr_t)block->data >> LOW_ADDRESS_BITS, 0);
        if (size > 0) {
            assert_int_equal((uintptr_t)block->data % 8, 0);
            memset(block->data, index, size);
        }
    }
    assert_int_equal(*heap_bytes(heap), 0);
    assert_null(heap_resize(heap, NULL, 0, (size_t)5 << 30));
    heap_destroy(heap);
}

static void heap_blocks_keep_their_contents_and_never_overlap(void **state) {
    churn_heap(pages_address_bits());
    churn_heap(LOW_ADDRESS_BITS + 1);
}

static void heap_starts_within_reach_of_a_small_address_space(void **state) {
#ifdef __SANITIZE_ADDRESS__
    skip(); // The sanitizer has those addresses for itself.
#endif
    Heap *heap = heap_create(39);
    assert_int_equal((uintptr_t)heap_resize(heap, NULL, 0, 1) >> 30, 1 << 7);
    heap_destroy(heap);
}

static void heap_blocks_freed_in_any_order_come_back_in_order(void **state) {
    enum { COUNT = 20000, SIZE = 64 };
    static void *blocks[COUNT];
    srand48(2);
    Heap *heap = heap_create(pages_address_bits());
    for (int i = 0; i < COUNT; i++) {
        blocks[i] = heap_resize(heap, NULL, 0, SIZE);
    }
    for (int round = 0; round < COUNT; round++) {
        void **block = &blocks[random_int(0, COUNT - 1)];
        *block = heap_resize(heap, *block, *block ? SIZE : 0, 0);
    }
    int steps_back = 0;
    for (uintptr_t i = 0, last = 0; i < COUNT / 2; i++) {
        uintptr_t block = (uintptr_t)heap_resize(heap, NULL, 0, SIZE);
        steps_back += block < last;
        last = block;
    }
    assert_in_range(steps_back, 0, 6); // Only on turning to another page.
    heap_destroy(heap);
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void a_path_is_within_only_whole_folders(void **state) {
    const char *inside[][3] = {
        {"a/b/c", "a", "b/c"}, {"a", "a", ""}, {"a/b", "", "a/b"}, {"/a", "/", "a"}, {"/", "/", ""}};
    for (size_t i = 0; i < COUNT_OF(inside); i++) {
        assert_string_equal(path_within(inside[i][0], inside[i][1]), inside[i][2]);
    }
    const char *outside[][2] = {{"ab", "a"}, {"a", "a/b"}, {"/a", "a"}, {"a", "/"}, {"", "a"}};
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        assert_null(path_within(outside[i][0], outside[i][1]));
    }
}

static void lists_are_sorted_however_far_from_sorted(void **state) {
    enum { MOST = 200 };
    srand48(3);
    for (int round = 0; round < 2000; round++) {
        int ours[MOST] = {0}, expected[MOST] = {0}, count = random_int(0, MOST), disorder = 1 << random_int(0, 9);
        for (int i = 0; i < count; i++) {
            ours[i] = expected[i] = i + random_int(0, disorder);
        }
        sort_nearly_sorted(ours, count, sizeof *ours, compare_ints);
        qsort(expected, count, sizeof *expected, compare_ints);
        assert_memory_equal(ours, expected, count * sizeof *ours);
    }
}

static void heap_spreads_tables_over_the_low_bits_of_addresses(void **state) {
    enum { COUNT = 256, SIZE = 64 };
    Heap *heap = heap_create(pages_address_bits());
    int in_bucket[COUNT] = {0};
    for (int i = 0; i < COUNT; i++) {
        int count = ++in_bucket[(uintptr_t)heap_resize(heap, NULL, 0, SIZE) % COUNT];
        assert_in_range(count, 1, 16);
    }
    heap_destroy(heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_tidied),
        cmocka_unit_test(a_path_is_within_only_whole_folders),
        cmocka_unit_test(lists_are_sorted_however_far_from_sorted),
        cmocka_unit_test(only_a_near_word_is_suggested),
        cmocka_unit_test(utf8_is_decoded_and_bad_bytes_are_passed_singly),
        cmocka_unit_test(heap_blocks_keep_their_contents_and_never_overlap),
        cmocka_unit_test(heap_starts_within_reach_of_a_small_address_space),
        cmocka_unit_test(heap_spreads_tables_over_the_low_bits_of_addresses),
        cmocka_unit_test(heap_blocks_freed_in_any_order_come_back_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
