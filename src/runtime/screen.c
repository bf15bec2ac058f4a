#include "runtime/screen.h"

#include <math.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/back_buffer.h"
#include "gfx/batch.h"
#include "gfx/image_file.h"
#include "gfx/state.h"
#include "platform/gamepad.h"
#include "runtime/caption.h"
#include "runtime/inspector.h"
#include "runtime/stats.h"

enum { LARGEST_ZOOM = 3 };

static struct {
    const Options *options;
    bool open, seen;
    bool direct, kept;
    Scene scene;
    Backdrop backdrop;
} screen;

bool screen_start(const Options *options) {
    screen.options = options;
    return window_system_start(options->headless);
}

static Size window_size_for(Size picture) {
    Size room = window_system_room();
    // The rest of the room is for the window's frame.
    double fit = 0.95 * smaller((double)room.width / picture.width, (double)room.height / picture.height);
    double zoom = fit < 1 ? fit : smaller(floor(fit), larger(LARGEST_ZOOM, floor(720.0 / picture.height)));
    return (Size){(int)ceil(picture.width * zoom), (int)ceil(picture.height * zoom)};
}

bool screen_open(const char *title, Size size) {
    const Options *options = screen.options;
    WindowSetup setup = {.title = title, .size = {1, 1}};
    if (!options->headless) {
        setup =
            (WindowSetup){title, window_size_for(size), .fullscreen = options->fullscreen, .vsync = !options->no_vsync};
        gamepads_start();
    }
    screen.scene = (Scene){.size = size};
    screen.direct = false;
    screen.open = screen.open || (window_open(setup) && gfx_start());
    return screen.open;
}

bool screen_open_direct(Size size, bool high_density) {
    WindowSetup setup = {"", screen.options->headless ? (Size){1, 1} : size, .for_direct_drawing = true,
                         .low_density = !high_density};
    screen.direct = true;
    screen.scene.size = screen.open ? screen.scene.size : size;
    screen.open = screen.open || (window_open(setup) && gfx_start());
    return screen.open;
}

void screen_stop(void) {
    if (screen.open) {
        caption_release();
        gfx_stop();
    }
    window_system_stop();
    screen = (__typeof__(screen)){0};
}

// In square pixels, of a picture whose scene has that size.
static double shown_width(Size scene) {
    return screen.backdrop.paint ? screen.backdrop.size.width * screen.backdrop.pixel_shape : scene.width;
}

static int shown_height(Size scene) {
    return screen.backdrop.paint ? screen.backdrop.size.height : scene.height;
}

static void fit_window(Size scene) {
    if (!screen.seen && !screen.options->headless) {
        window_set_size(window_size_for((Size){(int)ceil(shown_width(scene)), shown_height(scene)}));
    }
}

void screen_expect(Size size) {
    if (!screen.scene.paint) {
        screen.scene.size = size;
    }
    fit_window(size);
}

void screen_set_backdrop(Backdrop backdrop) {
    bool is_first = backdrop.paint && !screen.backdrop.paint;
    screen.backdrop = backdrop;
    if (is_first) {
        fit_window(screen.scene.size);
    }
}

void screen_set_scene(Scene scene) {
    screen.scene = scene;
}

bool screen_has_backdrop(void) {
    return screen.backdrop.paint != NULL;
}

double screen_shape(void) {
    return shown_width(screen.scene.size) / shown_height(screen.scene.size);
}

bool screen_has_picture(void) {
    return screen.direct ? screen.kept : screen.scene.paint || screen.backdrop.paint;
}

static Region fit_into(Size window) {
    double across = shown_width(screen.scene.size), down = shown_height(screen.scene.size);
    double zoom = smaller(window.width / across, window.height / down);
    int width = larger_int(1, (int)lround(across * zoom)), height = larger_int(1, (int)lround(down * zoom));
    return (Region){(window.width - width) / 2, (window.height - height) / 2, width, height};
}

static void annotate(GfxState target, Size picture, Region where) {
    if (inspector_is_on() || stats_are_shown()) {
        GfxState outer = gfx_state();
        gfx_set_state(target);
        inspector_paint(picture, where);
        stats_paint(where);
        gfx_set_state(outer);
    }
}

static void paint(GfxState target, Region where) {
    GfxState outer = gfx_state();
    gfx_set_state(target);
    gfx_clear(COLOR_BLACK);
    if (screen.backdrop.paint) {
        screen.backdrop.paint(where);
    }
    if (screen.scene.paint) {
        screen.scene.paint(where);
    }
    annotate(target, screen.scene.size, where);
    gfx_set_state(outer);
}

static void present_back_buffer(void) {
    BackBufferSetup drawn = back_buffer();
    if (inspector_is_on() && !screen.options->headless) {
        back_buffer_keep();
    }
    annotate(gfx_state_for_window(drawn.width, drawn.height), screen.scene.size,
             (Region){0, 0, drawn.width, drawn.height});
    batch_flush();
    if (screen.options->screenshot) {
        back_buffer_keep();
        screen.kept = true;
    }
    if (drawn.stand_in && !screen.options->headless) {
        back_buffer_show(fit_into(window_pixel_size()));
    }
    gfx_end_frame();
    if (!screen.options->headless) {
        window_swap();
    }
}

void screen_present(void) {
    stats_end_script();
    if (screen.direct) {
        present_back_buffer();
        return;
    }
    if (screen.options->headless) {
        gfx_end_frame();
        return;
    }
    Size size = window_pixel_size();
    paint(gfx_state_for_window(size.width, size.height), fit_into(size));
    gfx_end_frame();
    window_swap();
    screen.seen = true;
}

void screen_present_again(void) {
    if (screen.direct) {
        back_buffer_restore();
    }
    screen_present();
}

static Bitmap read_scene(void) {
    Size scene = screen.scene.size, video = screen.backdrop.size;
    Size size = video.width * video.height > scene.width * scene.height ? video : scene;
    Canvas *canvas = canvas_create(size.width, size.height);
    paint(gfx_state_for(canvas), (Region){0, 0, size.width, size.height});
    Bitmap bitmap = canvas_read(canvas);
    canvas_destroy(canvas);
    return bitmap;
}

bool screen_capture(const char *path) {
    Bitmap bitmap = screen.direct ? back_buffer_read_kept() : read_scene();
    bool written = image_file_write_png(path, bitmap);
    free(bitmap.pixels);
    return written;
}

void screen_move_pointer(double x, double y) {
    if (screen.open) {
        Region shown = fit_into(window_size());
        window_move_pointer(shown.x + (int)((x + 0.5) * shown.width / screen.scene.size.width),
                            shown.y + (int)((y + 0.5) * shown.height / screen.scene.size.height));
    }
}

void screen_locate(double *x, double *y) {
    Size units = window_size(), pixels = window_pixel_size(), picture = screen.scene.size;
    Region shown = fit_into(pixels);
    double across = ((*x + 0.5) * pixels.width / units.width - shown.x) / shown.width;
    double down = ((*y + 0.5) * pixels.height / units.height - shown.y) / shown.height;
    *x = clamp(floor(across * picture.width), 0, picture.width - 1);
    *y = clamp(floor(down * picture.height), 0, picture.height - 1);
}
