#include "api/love/binding.h"
#include "api/love/filesystem/file_data.h"
#include "api/love/image/image_data.h"
#include "api/love/mouse/mouse.h"
#include "api/love/thread/workers.h"
#include "base/memory.h"
#include "platform/pointer.h"

enum { LONGEST_SIDE = 2048 };

typedef int SystemCursor;

typedef struct {
    Object object;
    Bitmap picture; // Or else it has one of the system's shapes.
    int hot_x, hot_y;
    SystemCursor shape;
    PointerLook *look; // Made when it is first shown, which only the main thread may do.
} Cursor;

static const char *const SHAPES[] = {"arrow",    "ibeam",  "wait",   "crosshair", "waitarrow", "sizenwse",
                                     "sizenesw", "sizewe", "sizens", "sizeall",   "no",        "hand"};

// These change only under workers_lock.
static Cursor *_Atomic current, *of_the_system[COUNT_OF(SHAPES)];

static void finish_cursor(void *object) {
    Cursor *cursor = object;
    pointer_look_destroy(cursor->look);
    free(cursor->picture.pixels);
}

static const ObjectType cursor_type = {"Cursor", &object_type, .finish = finish_cursor, .is_for_main_thread = true};
static const Enum system_cursor_enum = {"system cursor type", SHAPES, COUNT_OF(SHAPES), .is_unlisted = true};

/// newCursor(image: ImageData, hot_x: integer = 0, hot_y: integer = 0) -> cursor: Cursor
static Cursor *mouse_new_cursor(ImageData *image, int hot_x, int hot_y) {
    Size size = {image->pixels.width, image->pixels.height};
    if (size.width > LONGEST_SIDE || size.height > LONGEST_SIDE) {
        fail("Cannot create cursor: it may be at most %d pixels each way.", LONGEST_SIDE);
        return NULL;
    }
    if (hot_x < 0 || hot_y < 0 || hot_x >= size.width || hot_y >= size.height) {
        fail("Cannot create cursor: Cursor hot spot doesn't lie within cursor");
        return NULL;
    }
    Cursor *cursor = NEW_OBJECT(Cursor, &cursor_type);
    cursor->picture = image_data_to_bitmap(image);
    cursor->hot_x = hot_x;
    cursor->hot_y = hot_y;
    return cursor;
}

/// newCursor(...)
static int mouse_new_cursor_of_file(lua_State *L) {
    int hot_x = love_opt_integer(L, 2, 0), hot_y = love_opt_integer(L, 3, 0);
    if (!love_is_file_data(L, 1)) {
        love_check(L, 1, &image_data_type);
    }
    FileData *file = love_take_file_data(L, 1);
    ImageData *image = image_data_decode(&file->data);
    Cursor *cursor = image ? mouse_new_cursor(image, hot_x, hot_y) : NULL;
    object_release(image);
    object_release(file);
    return love_return_new(L, cursor);
}

/// getSystemCursor(shape: SystemCursor) -> cursor: Cursor
static Cursor *mouse_get_system_cursor(SystemCursor shape) {
    HOLD(workers_lock);
    if (!of_the_system[shape]) {
        of_the_system[shape] = NEW_OBJECT(Cursor, &cursor_type);
        of_the_system[shape]->shape = shape;
    }
    return of_the_system[shape];
}

static void show_current(void) {
    Cursor *cursor = current;
    if (cursor && !cursor->look) {
        Bitmap picture = cursor->picture;
        cursor->look = picture.pixels ? pointer_look_of_pixels(picture.pixels, (Size){picture.width, picture.height},
                                                               cursor->hot_x, cursor->hot_y)
                                      : pointer_look_of_system(cursor->shape);
    }
    pointer_set_look(cursor ? cursor->look : NULL);
}

/// setCursor(cursor: Cursor = nil)
static void mouse_set_cursor(Cursor *cursor) {
    if (cursor != current) {
        HOLD(workers_lock);
        Cursor *last = atomic_exchange(&current, object_retain(cursor));
        workers_ask_main(show_current);
        object_release(last);
    }
}

static Cursor *retain_current(void) {
    HOLD(workers_lock);
    return object_retain(current);
}

/// getCursor(...)
static int mouse_get_cursor(lua_State *L) {
    if (current) {
        love_push_new(L, retain_current());
    } else {
        lua_pushnil(L);
    }
    return 1;
}

/// isCursorSupported() -> supported: boolean
static bool mouse_is_cursor_supported(void) {
    return true;
}

/// Cursor:getType() -> kind: string
static const char *cursor_get_type(Cursor *cursor) {
    return cursor->picture.pixels ? "image" : SHAPES[cursor->shape];
}

void cursors_stop(void) {
    mouse_set_cursor(NULL);
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        OBJECT_ASSIGN(of_the_system[i], NULL);
    }
}

#include "api/love/mouse/cursor_api.bindings.h"
