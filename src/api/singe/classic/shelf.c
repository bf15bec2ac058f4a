#include "api/singe/classic/shelf.h"

#include "api/singe/channels.h"
#include "api/singe/classic/figure.h"
#include "api/singe/jukebox.h"
#include "base/memory.h"

enum { MOST_PLACES = 1 << 27 };

struct Shelves shelves;

void shelves_start(void) {
    shelves =
        (struct Shelves){{.kind = &figure_kind}, {.kind = &font_kind}, {.kind = &sound_kind}, {.kind = &music_kind}};
}

static void clear(Shelf *shelf) {
    for (size_t place = 0; place < shelf->count; place++) {
        if (shelf->objects[place]) {
            shelf->kind->destroy(shelf->objects[place]);
        }
    }
    free(shelf->objects);
    *shelf = (Shelf){0};
}

void shelves_stop(void) {
    clear(&shelves.sprites);
    clear(&shelves.fonts);
    clear(&shelves.sounds);
    clear(&shelves.music);
}

Outcome shelf_add(Shelf *shelf, void *object, int *place) {
    if (!object) {
        return OUTCOME_FAILED;
    }
    if (shelf->count == MOST_PLACES) {
        shelf->kind->destroy(object);
        return fail("The game has made %d of them, which is the limit.", MOST_PLACES);
    }
    RESERVE(shelf->objects, shelf->capacity, shelf->count + 1);
    *place = (int)shelf->count;
    shelf->objects[shelf->count++] = object;
    return OUTCOME_DONE;
}

bool shelf_remove(Shelf *shelf, int place) {
    void *object = shelf_get(shelf, place);
    if (object) {
        shelf->objects[place] = NULL;
        shelf->kind->destroy(object);
    }
    return object != NULL;
}

bool shelf_fail_as_empty(const Shelf *shelf, int place) {
    return fail((size_t)place < shelf->count ? "The %s numbered %d has been unloaded." : "There is no %s numbered %d.",
                shelf->kind->name, place);
}
