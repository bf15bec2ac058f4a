#include "runtime/screen.h"

#include <math.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/back_buffer.h"
#include "gfx/batch.h"
#include "gfx/png_file.h"
#include "gfx/state.h"
#include "platform/gamepad.h"
#include "runtime/caption.h"
#include "runtime/freshness.h"
#include "runtime/inspector.h"
#include "runtime/score_panel.h"
#include "runtime/stats.h"
#include "runtime/trim.h"

enum { LARGEST_ZOOM = 3 };

static struct {
    const Options *options;
    bool open, seen;
    bool direct, kept;
    Scene scene;
    Backdrop backdrop;
    Canvas *upright; // Where the picture is put together, if it is to be turned.
} screen;

Framing screen_framing;

bool screen_start(const Options *options) {
    screen.options = options;
    screen_framing = options->cabinet.framing;
    return window_system_start(options->headless);
}

static Size window_size_for(Size upright) {
    // A cabinet may have no window manager, and then nothing else would make the window fill the screen.
    if (screen.options->fullscreen) {
        return window_system_room();
    }
    if (screen_framing.width > 0 && screen_framing.height > 0) {
        return (Size){(int)screen_framing.width, (int)screen_framing.height};
    }
    Size picture = framing_is_sideways(&screen_framing) ? (Size){upright.height, upright.width} : upright;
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
    if (!screen.open && window_open(setup) && gfx_start()) {
        screen.open = true;
        trim_start(&options->cabinet);
        window_grab_pointer(options->cabinet.grabs_mouse);
    }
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
        trim_stop();
        canvas_destroy(screen.upright);
        gfx_stop();
    }
    window_system_stop();
    screen = (__typeof__(screen)){0};
}

static Size picture_pixels(Size scene) {
    return screen.backdrop.paint ? screen.backdrop.size : scene;
}

static double shape_with(Size scene) {
    double pixel_shape = screen.backdrop.paint ? screen.backdrop.pixel_shape : 1;
    return framing_shape(&screen_framing, picture_pixels(scene), pixel_shape);
}

static void fit_window(Size scene) {
    if (!screen.seen && !screen.options->headless) {
        Size upright = trim_bezel_size();
        if (upright.width == 0) {
            upright.height = picture_pixels(scene).height;
            upright.width = larger_int(1, (int)lround(upright.height * shape_with(scene)));
        }
        window_set_size(window_size_for(upright));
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
    return shape_with(screen.scene.size);
}

bool screen_has_picture(void) {
    return screen.direct ? screen.kept : screen.scene.paint || screen.backdrop.paint;
}

static Layout lay_out(Size window) {
    return framing_lay_out(&screen_framing, window, screen_shape());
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

// Without a layout, as for a screenshot, the picture fills the target.
static void paint(GfxState target, const Layout *layout) {
    Region where = layout ? layout->picture : (Region){0, 0, target.width, target.height};
    GfxState outer = gfx_state();
    gfx_set_state(target);
    gfx_clear(COLOR_BLACK);
    if (screen.backdrop.paint) {
        screen.backdrop.paint(where);
    }
    if (screen.scene.paint) {
        screen.scene.paint(where);
    }
    if (layout) {
        gfx_set_state(target);
        trim_paint(layout);
    }
    annotate(target, screen.scene.size, where);
    gfx_set_state(outer);
}

static void paint_turned(GfxState target, const Layout *layout) {
    Size size = layout->upright;
    const Texture *had = screen.upright ? screen.upright->texture : NULL;
    if (!had || had->width != size.width || had->height != size.height) {
        canvas_destroy(screen.upright);
        screen.upright = canvas_create(size.width, size.height);
    }
    paint(gfx_state_for(screen.upright), layout);
    GfxState outer = gfx_state();
    gfx_set_state(target);
    gfx_clear(COLOR_BLACK);
    batch_transformed(patch_of(screen.upright->texture), FILTER_LINEAR, layout_turn(layout), size.width, size.height,
                      COLOR_WHITE);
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
    if (drawn.stand_in && window_system_has_viewer()) {
        back_buffer_show(lay_out(window_pixel_size()).picture);
    }
    gfx_end_frame();
    (screen.options->headless ? gfx_start_work : window_swap)();
}

void screen_present(void) {
    stats_end_script();
    if (screen.direct) {
        present_back_buffer();
        return;
    }
    if (screen.options->headless) {
        gfx_end_frame();
        gfx_start_work();
        return;
    }
    Layout layout = lay_out(window_pixel_size());
    (layout.cosine == 1 ? paint : paint_turned)(gfx_state_for_window(layout.window.width, layout.window.height),
                                                &layout);
    gfx_end_frame();
    window_swap();
    screen.seen = true;
}

void screen_note_looks(void) {
    const Size sizes[] = {window_pixel_size(), screen.scene.size};
    FRESHNESS_NOTE(sizes);
    FRESHNESS_NOTE(screen_framing);
    FRESHNESS_NOTE(score_panel);
    if (inspector_is_on() || stats_are_shown()) {
        freshness_spoil();
    }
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
    paint(gfx_state_for(canvas), NULL);
    Bitmap bitmap = canvas_read(canvas);
    canvas_destroy(canvas);
    return bitmap;
}

bool screen_capture(const char *path) {
    Bitmap bitmap = screen.direct ? back_buffer_read_kept() : read_scene();
    bool written = png_file_write(path, bitmap);
    free(bitmap.pixels);
    return written;
}

void screen_move_pointer(double x, double y) {
    if (screen.open) {
        Size units = window_size(), picture = screen.scene.size;
        Layout layout = lay_out(window_pixel_size());
        Spot place = layout_to_window(&layout, (Spot){(x + 0.5) / picture.width, (y + 0.5) / picture.height});
        window_move_pointer((int)(place.x * units.width / layout.window.width),
                            (int)(place.y * units.height / layout.window.height));
    }
}

Spot screen_pixel_at(Spot fractions) {
    Size picture = screen.scene.size;
    return (Spot){clamp(floor(fractions.x * picture.width), 0, picture.width - 1),
                  clamp(floor(fractions.y * picture.height), 0, picture.height - 1)};
}

void screen_locate(double *x, double *y) {
    Size units = window_size(), pixels = window_pixel_size();
    Layout layout = lay_out(pixels);
    Spot in_window = {(*x + 0.5) * pixels.width / units.width, (*y + 0.5) * pixels.height / units.height};
    Spot pixel = screen_pixel_at(layout_to_picture(&layout, in_window));
    *x = pixel.x;
    *y = pixel.y;
}

Spot screen_aim(GunRange range, Spot fractions) {
    Layout layout = lay_out(window_pixel_size());
    Spot in_window = {fractions.x * layout.window.width, fractions.y * layout.window.height};
    if (range != GUN_SPANS_WINDOW) {
        in_window = layout_within(&layout, range == GUN_SPANS_FRAME ? layout.frame : layout.picture, fractions);
    }
    return layout_to_picture(&layout, in_window);
}
