#include "api/love/window/mode.h"

#include "api/love/event/queue.h"
#include "api/love/frame.h"
#include "api/love/graphics/graphics.h"
#include "api/love/window/displays.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/back_buffer.h"
#include "gfx/batch.h"
#include "runtime/input.h"
#include "runtime/run.h"
#include "runtime/screen.h"

const WindowSettings DEFAULT_WINDOW_SETTINGS = {
    .shape = {.size = {800, 600}, .least = {1, 1}, .centered = true},
    .fullscreen_type = FULLSCREEN_DESKTOP,
    .vsync = 1,
    .stencil = true,
    .uses_dpi_scale = true,
};

struct Mode mode;
Surface frame_surface;

static void (*watcher)(void);

void frame_watch(void (*changed)(void)) {
    watcher = changed;
    if (changed && frame_surface.open) {
        changed();
    }
}

static void tell_watcher(void) {
    if (watcher) {
        watcher();
    }
}

// With --fullscreen the real window fills the screen throughout, and the game's is stretched to fit.
static bool is_real(void) {
    return frame_surface.open && !run_options()->headless && !run_options()->fullscreen;
}

bool mode_has_the_pointer(void) {
    return !run_options()->headless && !input_is_playing_back();
}

double mode_units_scale(void) {
    bool counts_pixels = frame_surface.open && !mode.settings.uses_dpi_scale;
    return counts_pixels ? (double)mode.pixels.height / mode.settings.shape.size.height : 1;
}

Variant mode_distance(double window_units) {
    return variant_of_number(window_units * mode_units_scale());
}

bool mode_check_no_canvas(const char *function) {
    return !graphics.state.canvases || fail("%s cannot be called while a Canvas is active in love.graphics.", function);
}

static bool is_same_size(Size a, Size b) {
    return a.width == b.width && a.height == b.height;
}

// A repeatable run always draws on a stand-in, so that its pixels are the same with a window and without.
// So does a window that nobody sees, because its surface keeps the size that it was opened with.
static bool needs_stand_in(void) {
    const Options *options = run_options();
    return !window_system_has_viewer() || options->input || options->record || options->fullscreen ||
           mode.settings.samples > 1 || frame_surface.gamma_correct;
}

static bool fit_back_buffer(void) {
    batch_flush();
    Size pixels = mode.pixels, units = mode.settings.shape.size;
    if (!back_buffer_set((BackBufferSetup){pixels.width, pixels.height, needs_stand_in(), mode.settings.samples,
                                           frame_surface.gamma_correct})) {
        return false;
    }
    mode.settings.samples = back_buffer().stand_in ? back_buffer().samples : 0;
    Size seen = mode.settings.uses_dpi_scale ? units : pixels;
    frame_surface = (Surface){true,
                              seen.width,
                              seen.height,
                              pixels.width,
                              pixels.height,
                              (double)pixels.height / seen.height,
                              frame_surface.gamma_correct};
    screen_set_scene((Scene){.size = units});
    tell_watcher();
    return true;
}

static void post_resize(void) {
    POST("resize", variant_of_number(frame_surface.width), variant_of_number(frame_surface.height));
}

static void read_real_window(void) {
    mode.settings.shape.size = window_size();
    mode.settings.shape.place = window_place();
    mode.settings.fullscreen = window_is_fullscreen();
    mode.pixels = window_pixel_size();
    mode.minimized = window_is_minimized();
    mode.maximized = window_is_maximized();
}

static Size within_reason(Size size) {
    return (Size){clamp_int(size.width, 1, BITMAP_LONGEST_SIDE), clamp_int(size.height, 1, BITMAP_LONGEST_SIDE)};
}

// Finds out what came of a change.
static void ask_for_outcome(void) {
    if (is_real()) {
        read_real_window();
    }
    WindowShape *shape = &mode.settings.shape;
    int fullscreen = mode.settings.fullscreen, minimized = mode.minimized, maximized = mode.maximized;
    int *facts[] = {&shape->size.width, &shape->size.height,   &mode.pixels.width, &mode.pixels.height, &shape->place.x,
                    &shape->place.y,    &shape->place.display, &fullscreen,        &minimized,          &maximized};
    input_answer_integers(QUESTION_WINDOW, facts, COUNT_OF(facts));
    shape->size = within_reason(shape->size);
    shape->place.display = clamp_int(shape->place.display, 0, displays_count() - 1);
    mode.pixels = within_reason(mode.pixels);
    mode.settings.fullscreen = fullscreen;
    mode.minimized = minimized;
    mode.maximized = maximized;
}

// What would come of the settings on an obliging desktop.
static void expect_size(void) {
    WindowSettings *settings = &mode.settings;
    bool fills_desktop = settings->fullscreen && settings->fullscreen_type == FULLSCREEN_DESKTOP;
    mode.pixels = fills_desktop ? displays_at(settings->shape.place.display)->desktop : mode.windowed;
    settings->shape.size = mode.pixels;
}

static WindowShape settled(WindowShape shape) {
    shape.place.display = clamp_int(shape.place.display, 0, displays_count() - 1);
    Size desktop = displays_at(shape.place.display)->desktop;
    shape.size = shape.size.width == 0 || shape.size.height == 0 ? desktop : shape.size;
    shape.least = within_reason(shape.least);
    shape.size =
        (Size){larger_int(shape.size.width, shape.least.width), larger_int(shape.size.height, shape.least.height)};
    if (!shape.placed) {
        shape.place.x = (desktop.width - shape.size.width) / 2;
        shape.place.y = (desktop.height - shape.size.height) / 2;
    }
    return shape;
}

static void show_real_window(WindowSettings settings) {
    window_set_title(mode.title ? mode.title : "");
    if (!is_real()) {
        window_show(true);
        window_fill_screen(FULLSCREEN_DESKTOP);
        return;
    }
    // A window that is to fill the screen should not be seen at any other size on the way.
    if (!settings.fullscreen || settings.shape.place.display != window_place().display) {
        window_set_fullscreen(false);
        window_reshape(settings.shape);
    }
    window_show(true);
    if (settings.fullscreen) {
        window_fill_screen(settings.fullscreen_type);
        window_reshape(settings.shape);
    }
}

bool mode_set(WindowSettings settings) {
    settings.shape = settled(settings.shape);
    Size wanted = settings.shape.size;
    if (!bitmap_size_is_allowed(wanted.width, wanted.height) || !screen_open_direct(wanted, settings.high_density)) {
        return false;
    }
    struct Mode before = mode;
    bool was_open = frame_surface.open;
    frame_surface.open = true;
    mode.settings = settings;
    mode.windowed = wanted;
    mode.hidden = mode.minimized = mode.maximized = false;
    expect_size();
    if (!run_options()->headless) {
        show_real_window(settings);
    }
    mode_set_vsync(settings.vsync);
    mode_grab_pointer(mode.grabs_pointer);
    ask_for_outcome();
    if (!fit_back_buffer()) {
        mode = before;
        frame_surface.open = was_open;
        return false;
    }
    if (!is_same_size(mode.settings.shape.size, wanted)) {
        post_resize();
    }
    return true;
}

static void follow_size(const struct Mode *before) {
    if (is_same_size(before->settings.shape.size, mode.settings.shape.size) &&
        is_same_size(before->pixels, mode.pixels)) {
        return;
    }
    if (fit_back_buffer()) {
        post_resize();
    } else {
        warn("%s", failure());
        mode = *before;
    }
}

bool mode_set_fullscreen(bool fullscreen, FullscreenType type) {
    if (!frame_surface.open) {
        return false;
    }
    struct Mode before = mode;
    mode.settings.fullscreen = fullscreen;
    mode.settings.fullscreen_type = type;
    expect_size();
    if (is_real() && fullscreen) {
        window_fill_screen(type);
    } else if (is_real()) {
        window_set_fullscreen(false);
    }
    ask_for_outcome();
    follow_size(&before);
    return mode.settings.fullscreen == fullscreen;
}

void mode_command(WindowCommand command) {
    if (!frame_surface.open) {
        return;
    }
    struct Mode before = mode;
    mode.minimized = command == WINDOW_MINIMIZE;
    mode.maximized = command == WINDOW_MAXIMIZE;
    if (is_real()) {
        window_command(command);
    }
    ask_for_outcome();
    follow_size(&before);
}

void mode_set_place(WindowPlace place) {
    place.display = clamp_int(place.display, 0, displays_count() - 1);
    mode.settings.shape.place = place;
    if (is_real()) {
        window_set_place(place);
    }
}

void mode_set_vsync(int interval) {
    mode.settings.vsync = interval;
    if (frame_surface.open && !run_options()->headless) {
        window_set_vsync(run_options()->no_vsync ? 0 : interval);
    }
}

void mode_set_title(const char *title) {
    if (mode.title && strcmp(mode.title, title) == 0) {
        return;
    }
    free(mode.title);
    mode.title = copy_text(title);
    if (frame_surface.open) {
        window_set_title(title);
    }
}

void mode_grab_pointer(bool grabbed) {
    mode.grabs_pointer = grabbed;
    if (frame_surface.open) {
        window_grab_pointer(grabbed && mode_has_the_pointer());
    }
}

void mode_close(void) {
    if (frame_surface.open) {
        window_show(false);
        frame_surface.open = false;
        tell_watcher();
    }
}

static void receive_change(WindowChange change) {
    if (change == WINDOW_FOCUSED || change == WINDOW_UNFOCUSED) {
        mode.unfocused = change == WINDOW_UNFOCUSED;
        POST("focus", variant_of_boolean(!mode.unfocused));
    } else if (change == WINDOW_ENTERED || change == WINDOW_LEFT) {
        mode.mouse_is_away = change == WINDOW_LEFT;
        POST("mousefocus", variant_of_boolean(!mode.mouse_is_away));
    } else if (change == WINDOW_SHOWN || change == WINDOW_HIDDEN) {
        mode.hidden = change == WINDOW_HIDDEN;
        POST("visible", variant_of_boolean(!mode.hidden));
    } else {
        mode.minimized = change == WINDOW_MINIMIZED;
        mode.maximized = change == WINDOW_MAXIMIZED;
    }
}

void mode_receive(const Event *event) {
    if (!frame_surface.open) {
        return;
    }
    if (event->kind == EVENT_WINDOW) {
        receive_change(event->code);
    } else if (event->kind == EVENT_PLACE) {
        mode.settings.shape.place =
            (WindowPlace){(int)event->x, (int)event->y, smaller_int(event->code, displays_count() - 1)};
    } else {
        struct Mode before = mode;
        mode.settings.shape.size = (Size){(int)event->x, (int)event->y};
        mode.pixels = (Size){(int)event->dx, (int)event->dy};
        mode.windowed = mode.settings.fullscreen ? mode.windowed : mode.settings.shape.size;
        follow_size(&before);
    }
}

void mode_forget(void) {
    free(mode.title);
    mode = (struct Mode){0};
    frame_surface = (Surface){0};
    watcher = NULL;
}

bool mode_open_for_report(void) {
    Size usual = DEFAULT_WINDOW_SETTINGS.shape.size;
    if (!screen_open_direct(usual, false)) {
        return false;
    }
    Size size = window_size();
    if (size.width < usual.width * 3 / 4 || size.height < usual.height / 2) {
        window_reshape(DEFAULT_WINDOW_SETTINGS.shape);
    }
    window_show(true);
    size = window_pixel_size();
    return back_buffer_set((BackBufferSetup){.width = size.width, .height = size.height});
}
