#include "runtime/trim.h"

#include "base/memory.h"
#include "base/path.h"
#include "gfx/image_file.h"
#include "gfx/shapes.h"
#include "runtime/score_panel.h"

enum { BORDER_PIXELS_A_STEP = 4 };

static const TrimOptions *trim;
static Texture *bezel;

static bool load_bezel(const char *path) {
    Bitmap bitmap;
    if (image_file_read_still(path, &bitmap) && texture_size_is_allowed(bitmap.width, bitmap.height)) {
        bezel = texture_create(bitmap.width, bitmap.height, bitmap.pixels);
    }
    free(bitmap.pixels);
    return bezel != NULL;
}

char *trim_bezel_path(const CabinetOptions *options) {
    char *name = options->trim.bezel ? path_join(options->trim.bezel_folder, options->trim.bezel) : NULL;
    char *path = name ? cabinet_find_file(options, name) : NULL;
    free(name);
    return path;
}

void trim_start(const CabinetOptions *options) {
    trim = &options->trim;
    char *path = trim_bezel_path(options);
    if (path && !load_bezel(path)) {
        warn("Cannot show the bezel '%s'. %s", path, failure());
    }
    free(path);
}

void trim_stop(void) {
    score_panel_release();
    texture_destroy(bezel);
    bezel = NULL;
}

Size trim_bezel_size(void) {
    return bezel ? (Size){bezel->width, bezel->height} : (Size){0, 0};
}

// A tall picture is that of a monitor on its side, whose lines ran down it.
static void paint_scanlines(Region picture) {
    bool run_down = picture.height > picture.width;
    for (int at = 0; at < (run_down ? picture.width : picture.height); at += (int)trim->scanline_spacing) {
        Region line = run_down ? (Region){picture.x + at, picture.y, 1, picture.height}
                               : (Region){picture.x, picture.y + at, picture.width, 1};
        shape_fill(line, color_with_alpha(COLOR_BLACK, (int)trim->scanline_alpha));
    }
}

static void paint_bezel(Size upright) {
    if (bezel) {
        batch_rectangle(patch_of(bezel), FILTER_LINEAR, 0, 0, upright.width, upright.height, COLOR_WHITE);
    }
}

static void paint_border(Region frame) {
    int width = (int)trim->border_steps * BORDER_PIXELS_A_STEP;
    shape_fill((Region){frame.x, frame.y, frame.width, width}, trim->border_color);
    shape_fill((Region){frame.x, frame.y + frame.height - width, frame.width, width}, trim->border_color);
    shape_fill((Region){frame.x, frame.y, width, frame.height}, trim->border_color);
    shape_fill((Region){frame.x + frame.width - width, frame.y, width, frame.height}, trim->border_color);
}

void trim_paint(const Layout *layout) {
    if (trim->has_scanlines) {
        paint_scanlines(layout->picture);
    }
    if (!trim->bezel_covers_panel) {
        paint_bezel(layout->upright);
    }
    score_panel_paint(trim, layout->frame.width);
    if (trim->bezel_covers_panel) {
        paint_bezel(layout->upright);
    }
    if (trim->border_steps > 0) {
        paint_border(layout->frame);
    }
}
