#include "api/singe/backdrop.h"

#include "api/singe/overlay.h"
#include "base/failure.h"
#include "gfx/projector.h"
#include "gfx/shapes.h"
#include "runtime/freshness.h"
#include "runtime/progress_bar.h"
#include "runtime/screen.h"
#include "video/disc.h"

static struct {
    Projector projector;
    Video *video; // With `picture`, what the projector holds.
    int picture;
    float gain;
    bool warned;
} backdrop;

void backdrop_start(void) {
    disc_start(progress_bar_show);
}

void backdrop_stop(void) {
    screen_set_backdrop((Backdrop){0});
    projector_release(&backdrop.projector);
    video_release(backdrop.video);
    backdrop = (__typeof__(backdrop)){0};
    disc_finish();
}

static bool project(const DiscView *view, Region where) {
    const Planes *planes = video_picture(view->video, view->picture);
    if (view->video != backdrop.video || view->picture != backdrop.picture) {
        video_release(backdrop.video);
        backdrop.video = projector_load(&backdrop.projector, planes) ? video_retain(view->video) : NULL;
        backdrop.picture = view->picture;
    }
    ColorMatrix matrix = planes_color_matrix(planes, view->is_grey);
    for (int channel = RED; channel <= BLUE; channel++) {
        matrix.row[channel][PLANE_Y] *= 1 + backdrop.gain;
    }
    return backdrop.video && projector_draw(&backdrop.projector, matrix, where);
}

void backdrop_focus(Region part) {
    backdrop.projector.part = part;
}

void backdrop_brighten(float gain) {
    backdrop.gain = gain;
}

void backdrop_set_channel(int channel, bool on) {
    Sides side = channel == 1 ? SIDE_LEFT : SIDE_RIGHT;
    disc_settings.sides = on ? disc_settings.sides | side : disc_settings.sides & ~side;
}

Color backdrop_color_at(int x, int y, Color (*read)(const Planes *planes, int x, int y)) {
    return disc_color_at((double)x / overlay.size.width, (double)y / overlay.size.height, read);
}

static void paint(Region where) {
    const DiscView *view = disc_view();
    if (view->cover != COLOR_CLEAR) {
        shape_fill(where, view->cover);
    } else if (!project(view, where) && !backdrop.warned) {
        warn("Cannot show the video '%s'. %s", video_name(view->video), failure());
        backdrop.warned = true;
    }
}

static void fit_overlay(void) {
    const VideoFacts *facts = disc_video_facts();
    if (facts) {
        overlay_follow_video((Size){facts->width, facts->height});
    }
}

bool backdrop_load(Framefile framefile) {
    if (!disc_load(framefile)) {
        return false;
    }
    backdrop_show();
    fit_overlay();
    return true;
}

void backdrop_show(void) {
    disc_settle();
    const VideoFacts *facts = disc_video_facts();
    if (facts) {
        screen_set_backdrop((Backdrop){{facts->width, facts->height}, facts->pixel_shape, paint});
    }
}

void backdrop_note_looks(void) {
    const DiscView *view = disc_view();
    const uint64_t looks[] = {(uintptr_t)view->video, view->picture, view->is_grey, view->cover};
    FRESHNESS_NOTE(looks);
    FRESHNESS_NOTE(backdrop.gain);
    FRESHNESS_NOTE(backdrop.projector.part);
}

void backdrop_advance(double seconds) {
    disc_advance(seconds);
    fit_overlay();
}
