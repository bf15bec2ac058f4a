#include "api/love/binding.h"
#include "api/love/frame.h"
#include "api/love/image/image_data.h"
#include "api/love/window/displays.h"
#include "api/love/window/mode.h"
#include "platform/desktop.h"
#include "runtime/input.h"
#include "script/values.h"

static const Enum dialog_kind_enum = ENUM("messagebox type", "error", "warning", "info");

static ImageData *icon;
static bool display_may_sleep;

// Displays.

static const Display *display_in_question(double number) {
    return displays_at(number == LEFT_OUT ? mode.settings.shape.place.display : api_integer(number) - 1);
}

/// getDisplayCount() -> count: integer
static int window_get_display_count(void) {
    return displays_count();
}

/// getDisplayName(display: integer) -> name: string
static Outcome window_get_display_name(int display, const char **name) {
    const Display *found = displays_at(display - 1);
    *name = found ? found->name : NULL;
    return found || fail("Invalid display index: %d", display);
}

/// getDisplayOrientation(display: integer = 1) -> orientation: string
static const char *window_get_display_orientation(int display) {
    (void)display; // Only telephones know.
    return "unknown";
}

/// getDesktopDimensions(display = nil) -> width: integer, height: integer
static void window_get_desktop_dimensions(double number, int *width, int *height) {
    const Display *display = display_in_question(number);
    *width = display ? display->desktop.width : 0;
    *height = display ? display->desktop.height : 0;
}

/// getFullscreenModes(display = nil) -> sizes: table
static void window_get_fullscreen_modes(lua_State *L, double number) {
    const Display *display = display_in_question(number);
    lua_newtable(L);
    for (int i = 0; display && i < display->size_count; i++) {
        lua_createtable(L, 0, 2);
        values_set_number(L, "width", display->sizes[i].width);
        values_set_number(L, "height", display->sizes[i].height);
        lua_rawseti(L, -2, i + 1);
    }
}

/// setDisplaySleepEnabled(allowed: boolean)
static void window_set_display_sleep_enabled(bool allowed) {
    display_may_sleep = allowed;
    display_allow_sleep(allowed);
}

/// isDisplaySleepEnabled() -> allowed: boolean
static bool window_is_display_sleep_enabled(void) {
    return display_may_sleep;
}

// Place and size.

/// setPosition(x: integer, y: integer, display = nil)
static void window_set_position(int x, int y, double display) {
    mode_set_place(
        (WindowPlace){x, y, display == LEFT_OUT ? mode.settings.shape.place.display : api_integer(display) - 1});
}

/// getPosition() -> x: integer, y: integer, display: integer
static void window_get_position(int *x, int *y, int *display) {
    WindowPlace place = frame_surface.open ? mode.settings.shape.place : (WindowPlace){0};
    *x = place.x;
    *y = place.y;
    *display = place.display + 1;
}

/// getSafeArea() -> x: integer, y: integer, width: integer, height: integer
static void window_get_safe_area(int *x, int *y, int *width, int *height) {
    *x = *y = 0;
    *width = frame_surface.width;
    *height = frame_surface.height;
}

/// getDPIScale() -> scale
static double window_get_dpi_scale(void) {
    return frame_surface.dpi_scale > 0 ? frame_surface.dpi_scale : 1;
}

/// getNativeDPIScale() -> scale
static double window_get_native_dpi_scale(void) {
    return window_get_dpi_scale() * mode_units_scale();
}

static double to_pixels(double x) {
    return x * window_get_dpi_scale();
}

static double from_pixels(double pixels) {
    return pixels / window_get_dpi_scale();
}

/// toPixels(...) with to_pixels
/// fromPixels(...) with from_pixels
static int window_convert_any(lua_State *L, double (*convert)(double)) {
    int count = lua_isnoneornil(L, 2) ? 1 : 2;
    for (int i = 1; i <= count; i++) {
        lua_pushnumber(L, convert(luaL_checknumber(L, i)));
    }
    return count;
}

/// toPixels(x, more: nil) -> pixels with to_pixels
/// fromPixels(pixels, more: nil) -> x with from_pixels
static double window_convert_one(double (*convert)(double), double x) {
    return convert(x);
}

/// minimize() with WINDOW_MINIMIZE
/// maximize() with WINDOW_MAXIMIZE
/// restore() with WINDOW_RESTORE
static void window_obey(WindowCommand command) {
    mode_command(command);
}

/// isMinimized() -> minimized: boolean with mode.minimized
/// isMaximized() -> maximized: boolean with mode.maximized
/// isVisible() -> visible: boolean with !mode.hidden
/// hasFocus() -> focused: boolean with !mode.unfocused
/// hasMouseFocus() -> focused: boolean with !mode.mouse_is_away
static bool window_is_open_and(bool so) {
    return frame_surface.open && so;
}

// Looks.

/// setTitle(title: string)
static void window_name(const char *title) {
    mode_set_title(title);
}

/// getTitle() -> title: string
static const char *window_get_title(void) {
    return mode.title ? mode.title : "";
}

/// setIcon(image: ImageData) -> done: boolean
static Outcome window_choose_icon(ImageData *image, bool *done) {
    if (image->pixels.format != PIXEL_RGBA8) {
        return fail("setIcon only accepts 32-bit RGBA images.");
    }
    OBJECT_ASSIGN(icon, image);
    *done = frame_surface.open;
    if (*done) {
        window_set_icon(image->pixels.bytes, (Size){image->pixels.width, image->pixels.height});
    }
    return OUTCOME_DONE;
}

/// getIcon() -> image: ImageData
static ImageData *window_get_icon(void) {
    return icon;
}

/// setVSync(interval: integer)
/// setVSync(on: boolean)
static void window_choose_vsync(int interval) {
    mode_set_vsync(interval);
}

/// getVSync() -> interval: integer
static int window_get_vsync(void) {
    return frame_surface.open ? mode.settings.vsync : 0;
}

/// requestAttention(until_focused: boolean = false)
static void window_request_attention(bool until_focused) {
    if (frame_surface.open && mode.unfocused) {
        window_flash(until_focused);
    }
}

// Dialogs.

static int button_named(lua_State *L, const char *field, int fallback) {
    lua_getfield(L, 3, field);
    return love_opt_integer(L, -1, fallback + 1) - 1;
}

// Leaves their names on the stack.
static void read_buttons(lua_State *L, Dialog *dialog) {
    size_t count = lua_objlen(L, 3);
    if (count == 0 || count > DIALOG_MOST_BUTTONS) {
        luaL_error(L, count ? "A messagebox may have at most %d buttons." : "Must have at least one messagebox button.",
                   DIALOG_MOST_BUTTONS);
    }
    for (dialog->button_count = 0; dialog->button_count < (int)count; dialog->button_count++) {
        lua_rawgeti(L, 3, dialog->button_count + 1);
        dialog->buttons[dialog->button_count] = luaL_checkstring(L, -1);
    }
    dialog->enter_button = button_named(L, "enterbutton", 0);
    dialog->escape_button = button_named(L, "escapebutton", dialog->button_count - 1);
}

// With nobody to ask, the answer is that of the Enter key.
static int ask(const Dialog *dialog) {
    bool attended = window_system_has_viewer() && !input_is_playing_back();
    int pressed = 1 + (attended ? dialog_show(dialog) : dialog->enter_button);
    input_answer_integers(QUESTION_BUTTON, (int *[]){&pressed}, 1);
    return pressed;
}

/// showMessageBox(...)
static int window_show_message_box(lua_State *L) {
    const char *title = luaL_checkstring(L, 1);
    bool has_buttons = lua_istable(L, 3);
    Dialog dialog = {.title = title, .message = luaL_checkstring(L, 2), .buttons = {"OK"}, .button_count = 1};
    dialog.kind = love_opt_enum(L, 3 + has_buttons, &dialog_kind_enum, DIALOG_INFO);
    dialog.attached = love_opt_boolean(L, 4 + has_buttons, true) && frame_surface.open;
    if (has_buttons) {
        read_buttons(L, &dialog);
        lua_pushinteger(L, ask(&dialog));
    } else {
        ask(&dialog);
        lua_pushboolean(L, true);
    }
    return 1;
}

static bool window_start(lua_State *L) {
    (void)L;
    displays_survey();
    return true;
}

static void window_stop(void) {
    OBJECT_ASSIGN(icon, NULL);
    window_set_display_sleep_enabled(false);
}

LOVE_MODULE("window", .start = window_start, .stop = window_stop, .is_for_main_thread = true)

#include "api/love/window/window_api.bindings.h"
