// What needs signals, limits or several processes. The rest of saving is in tests/spec.
#include "unit.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "files/save_folder.h"
#include "kit/packed.h"
#include "kit/save.h"
#include "platform/disk.h"
#include "platform/folder_lock.h"

enum { NOBODY = 65534, ABSENT = -1 };

static int enter_new_folder(void **state) {
    char folder[] = "/tmp/scorch-save-XXXXXX";
    assert_non_null(mkdtemp(folder));
    save_folder_set(folder);
    return chdir(folder);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    return remove(path);
}

static int remove_folder(void **state) {
    save_close();
    return nftw(save_folder(), remove_entry, 4, FTW_DEPTH);
}

static void set_item(const char *key, Item item) {
    Packer packer = {0};
    pack_item(&packer, item);
    assert_true(save_set(text_of(key), (Text){packer.chars, packer.length}));
    free(packer.chars);
}

static void set(const char *key, int number) {
    set_item(key, (Item){ITEM_NUMBER, .number = number});
}

static void set_ballast(size_t size) {
    char *text = memset(allocate(size), 'x', size);
    set_item("ballast", string_item((Text){text, size}));
    free(text);
}

static int get(const char *key) {
    const char *cursor = save_get(text_of(key)).chars;
    return cursor ? (int)unpack_item(&cursor).number : ABSENT;
}

static int count_files(void) {
    Names names = disk_list(".");
    int count = (int)names.count;
    names_free(&names);
    return count;
}

// Root may read and write anything, so it becomes another user for a while.
static void restrict_access(const char *path, mode_t mode) {
    assert_int_equal(chmod(path, mode), 0);
    assert_true(getuid() != 0 || seteuid(NOBODY) == 0);
}

static void restore_access(const char *path) {
    assert_int_equal(seteuid(getuid()), 0);
    assert_int_equal(chmod(path, 0777), 0);
}

static void reading_starts_no_thread_and_makes_no_file(void **state) {
    assert_int_equal(get("score"), ABSENT);
    save_delete(text_of("score"));
    save_clear();
    assert_true(save_flush());
    Names threads = disk_list("/proc/self/task");
    assert_int_equal(threads.count, 1);
    names_free(&threads);
    assert_true(save_close());
    assert_int_equal(count_files(), 0);
}

static void a_change_reaches_the_disk_unasked(void **state) {
    set("score", 1);
    for (int tries = 0; disk_kind("save.json") != PATH_FILE; tries++) {
        assert_true(tries < 30000);
        usleep(1000);
    }
}

static void save_for_ever(volatile int *flushed) {
    for (int count = *flushed + 1;; count++) {
        set("count", count);
        set_ballast(50000 + count);
        *flushed = save_flush() ? count : *flushed;
    }
}

static void a_kill_loses_no_flushed_value(void **state) {
    volatile int *flushed = mmap(NULL, sizeof *flushed, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    srand48(1);
    for (int round = 0; round < 25; round++) {
        int before = *flushed;
        pid_t child = fork();
        if (child == 0) {
            save_for_ever(flushed);
        }
        for (int tries = 0; *flushed == before && tries < 30000; tries++) {
            usleep(1000);
        }
        usleep(random_int(0, 10000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        assert_true(*flushed > before);
        assert_in_range(get("count"), *flushed, *flushed + 1);
        assert_int_equal(save_get(text_of("ballast")).length, PACKED_ITEM_SIZE + 50000 + get("count"));
        save_close();
    }
    set("count", 0);
    assert_true(save_flush());
    assert_int_equal(count_files(), 2);
}

static void copies_of_a_game_keep_each_others_keys(void **state) {
    enum { COPIES = 3, KEYS = 15 };
    char key[16];
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            bool flushed = true;
            for (int i = copy * KEYS; i < (copy + 1) * KEYS; i++) {
                snprintf(key, sizeof key, "%d", i);
                set(key, i);
                flushed &= save_flush();
            }
            _exit(!flushed);
        }
    }
    for (int status; wait(&status) > 0;) {
        assert_int_equal(status, 0);
    }
    for (int i = 0; i < COPIES * KEYS; i++) {
        snprintf(key, sizeof key, "%d", i);
        assert_int_equal(get(key), i);
    }
}

static void a_held_lock_is_reported(void **state) {
    FolderLock first, second;
    assert_true(folder_lock(".", 0, &first));
    assert_false(folder_lock(".", 0, &second));
    assert_string_equal(failure(), "Could not lock '.': Another program is holding it.");
    folder_unlock(first);
    assert_true(folder_lock(".", 0, &second));
    folder_unlock(second);
}

static void a_full_disk_loses_nothing(void **state) {
    set("old", 1);
    assert_true(save_flush());
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100000, usual.rlim_max});
    set("new", 2);
    set_ballast(200000);
    bool flushed = save_flush();
    Bytes file;
    assert_true(disk_read("save.json", &file));
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(flushed);
    assert_non_null(strstr(failure(), "save.json': File too large."));
    assert_string_equal(file.data, "{\n  \"values\": {\n    \"old\": 1\n  },\n  \"version\": 1\n}\n");
    free(file.data);
    assert_true(save_close());
    assert_int_equal(get("old") + get("new"), 3);
    assert_int_equal(count_files(), 2);
}

static void a_read_only_folder_loses_nothing(void **state) {
    set("old", 1);
    assert_true(save_close());
    restrict_access(".", 0555);
    set("new", 2);
    bool flushed = save_flush();
    restore_access(".");
    assert_false(flushed);
    assert_non_null(strstr(failure(), "Permission denied."));
    assert_true(save_close());
    assert_int_equal(get("old") + get("new"), 3);
}

static void an_unreadable_file_gives_way_to_its_backup(void **state) {
    set("old", 1);
    assert_true(save_close());
    chmod(".", 0777);
    chmod("save.backup.json", 0644);
    restrict_access("save.json", 0);
    set("new", get("old") + 1);
    bool flushed = save_flush();
    restore_access("save.json");
    assert_false(flushed);
    assert_true(save_close());
    assert_int_equal(get("old") + get("new"), 3);
}

static void a_game_that_could_not_see_its_save_leaves_it_alone(void **state) {
    set("level", 9);
    assert_true(save_close());
    restrict_access(".", 0);
    int level = get("level");
    restore_access(".");
    assert_int_equal(level, ABSENT);
    set("level", 1);
    assert_false(save_close());
    assert_int_equal(get("level"), 9);
}

static void a_save_lost_in_play_is_written_whole_again(void **state) {
    set("old", 1);
    assert_true(save_flush());
    assert_int_equal(unlink("save.json") + unlink("save.backup.json"), 0);
    set("new", 2);
    assert_true(save_flush());
    assert_int_equal(truncate("save.json", 10), 0);
    set("newer", 4);
    assert_true(save_close());
    assert_int_equal(get("old") + get("new") + get("newer"), 7);
    assert_int_equal(disk_kind("save.damaged-1.json"), PATH_FILE);
}

#define IN_NEW_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_new_folder, remove_folder)

int main(void) {
    umask(022);
    signal(SIGXFSZ, SIG_IGN);
    const struct CMUnitTest tests[] = {
        IN_NEW_FOLDER(reading_starts_no_thread_and_makes_no_file),
        IN_NEW_FOLDER(a_change_reaches_the_disk_unasked),
        IN_NEW_FOLDER(a_kill_loses_no_flushed_value),
        IN_NEW_FOLDER(copies_of_a_game_keep_each_others_keys),
        IN_NEW_FOLDER(a_held_lock_is_reported),
        IN_NEW_FOLDER(a_full_disk_loses_nothing),
        IN_NEW_FOLDER(a_read_only_folder_loses_nothing),
        IN_NEW_FOLDER(an_unreadable_file_gives_way_to_its_backup),
        IN_NEW_FOLDER(a_game_that_could_not_see_its_save_leaves_it_alone),
        IN_NEW_FOLDER(a_save_lost_in_play_is_written_whole_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
