#include "api/love/binding.h"
#include "api/love/filesystem/file_data.h"
#include "api/love/image/image_data.h"
#include "api/love/mouse/mouse.h"
#include "base/memory.h"
#include "platform/pointer.h"

enum { LONGEST_SIDE = 2048 };

typedef int SystemCursor;

typedef struct {
    Object object;
    PointerLook *look; // NULL where there is no display.
    const char *kind;
} Cursor;

static const char *const SHAPES[] = {"arrow",    "ibeam",  "wait",   "crosshair", "waitarrow", "sizenwse",
                                     "sizenesw", "sizewe", "sizens", "sizeall",   "no",        "hand"};

static Cursor *current, *of_the_system[COUNT_OF(SHAPES)];

static void finish_cursor(void *cursor) {
    pointer_look_destroy(((Cursor *)cursor)->look);
}

static const ObjectType cursor_type = {"Cursor", &object_type, .finish = finish_cursor, .is_for_main_thread = true};
static const Enum system_cursor_enum = {"system cursor type", SHAPES, COUNT_OF(SHAPES), .is_unlisted = true};

static Cursor *cursor_create(const char *kind, PointerLook *look) {
    Cursor *cursor = NEW_OBJECT(Cursor, &cursor_type);
    cursor->kind = kind;
    cursor->look = look;
    return cursor;
}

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
    Bitmap bitmap = image_data_to_bitmap(image);
    Cursor *cursor = cursor_create("image", pointer_look_of_pixels(bitmap.pixels, size, hot_x, hot_y));
    free(bitmap.pixels);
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
    if (!of_the_system[shape]) {
        of_the_system[shape] = cursor_create(SHAPES[shape], pointer_look_of_system(shape));
    }
    return of_the_system[shape];
}

/// setCursor(cursor: Cursor = nil)
static void mouse_set_cursor(Cursor *cursor) {
    if (cursor != current) {
        pointer_set_look(cursor ? cursor->look : NULL);
        OBJECT_ASSIGN(current, cursor);
    }
}

/// getCursor() -> cursor: Cursor
static Cursor *mouse_get_cursor(void) {
    return current;
}

/// isCursorSupported() -> supported: boolean
static bool mouse_is_cursor_supported(void) {
    return true;
}

/// Cursor:getType() -> kind: string
static const char *cursor_get_type(Cursor *cursor) {
    return cursor->kind;
}

void cursors_stop(void) {
    mouse_set_cursor(NULL);
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        OBJECT_ASSIGN(of_the_system[i], NULL);
    }
}

#include "api/love/mouse/cursor_api.bindings.h"
