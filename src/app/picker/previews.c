#include "app/picker/previews.h"

#include "base/memory.h"
#include "base/path.h"
#include "gfx/image_file.h"
#include "platform/child.h"
#include "platform/disk.h"
#include "platform/installation.h"
#include "platform/tree.h"

// Gets a game past its title, and makes something happen.
static const char INPUT[] = "10 move 200 90\n20 down Space\n22 up Space\n60 down Right\n75 up Right\n"
                            "105 down Space\n107 up Space\n";

typedef struct {
    Texture *texture;
    enum { UNSEEN, WANTED, DONE } state;
} Preview;

static struct {
    const Lessons *lessons;
    Preview *items;
    char *folder, *input, *saves;
    Child child;
    int sitter; // The lesson that the child is playing.
} previews;

void previews_start(const Lessons *lessons) {
    // Any game can write in Scorch's usual cache, and these pictures are decoded outside the sandbox.
    char *folder = disk_cache_folder("scorch-picker");
    previews = (__typeof__(previews)){lessons, allocate((size_t)lessons->count * sizeof(Preview)), folder,
                                      path_join(folder, "input"), .saves = path_join(folder, "saves")};
    if (disk_make_folder(folder)) {
        disk_replace(previews.input, INPUT, strlen(INPUT));
    }
}

void previews_stop(void) {
    if (previews.child) {
        child_stop(previews.child);
    }
    for (int i = 0; i < previews.lessons->count; i++) {
        texture_destroy(previews.items[i].texture);
    }
    free(previews.items);
    free(previews.folder);
    free(previews.input);
    free(previews.saves);
}

static char *file_for(int lesson) {
    return format_text("%s/%s.png", previews.folder, path_name(previews.lessons->items[lesson].path));
}

static bool load(int lesson) {
    char *path = file_for(lesson);
    Bitmap bitmap;
    if (image_file_read_still(path, &bitmap)) {
        previews.items[lesson].texture = texture_create_mipmapped(bitmap, PIXEL_RGBA8, &(Sampling){.sharpness = 0.5f});
    }
    free(bitmap.pixels);
    free(path);
    return previews.items[lesson].texture != NULL;
}

static bool is_current(int lesson) {
    char *path = file_for(lesson);
    bool is = disk_modified(path) >= disk_modified(previews.lessons->items[lesson].script);
    free(path);
    return is;
}

static void start_taking(int lesson) {
    char *path = file_for(lesson);
    const char *words[] = {installation_program(),
                           "--headless",
                           "--seed=1",
                           "--frames=120",
                           "--timeout=60",
                           "--input",
                           previews.input,
                           "--data-dir",
                           previews.saves,
                           "--screenshot",
                           path,
                           previews.lessons->items[lesson].path,
                           NULL};
    tree_remove(previews.saves);
    previews.child = child_start(words, true);
    previews.sitter = lesson;
    previews.items[lesson].state = DONE;
    free(path);
}

bool previews_update(int first) {
    bool succeeded = false, is_new = false;
    if (previews.child && child_has_ended(previews.child, &succeeded)) {
        previews.child = 0;
        is_new = succeeded && load(previews.sitter);
    }
    for (int i = 0; i < previews.lessons->count; i++) {
        int lesson = (first + i) % previews.lessons->count;
        Preview *preview = &previews.items[lesson];
        if (preview->state == UNSEEN) {
            preview->state = is_current(lesson) && load(lesson) ? DONE : WANTED;
        }
        if (preview->state == WANTED && !previews.child) {
            start_taking(lesson);
        }
    }
    return is_new;
}

const Texture *previews_get(int lesson) {
    return previews.items[lesson].texture;
}
