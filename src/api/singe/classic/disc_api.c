#include "api/singe/backdrop.h"
#include "api/singe/classic/binding.h"
#include "video/disc.h"

enum { USUAL_LUMA = 4, MOST_LUMA = 8 };

/// discAudio(channel: integer, on: boolean)
static void disc_audio(int channel, bool on) {
    backdrop_set_channel(channel, on);
}

/// vldpFocusArea(x: integer, y: integer, width: integer, height: integer)
static void vldp_focus_area(int x, int y, int width, int height) {
    backdrop_focus((Region){x, y, width, height});
}

/// vldpResetFocus()
static void vldp_reset_focus(void) {
    backdrop_focus((Region){0});
}

/// vldpGetYUVPixel(x: integer, y: integer) -> luma: integer, blue: integer, red: integer
static void vldp_get_yuv_pixel(int x, int y, int *luma, int *blue, int *red) {
    Color levels = backdrop_color_at(x, y, planes_levels_at);
    *luma = color_channel(levels, PLANE_Y);
    *blue = color_channel(levels, PLANE_CB);
    *red = color_channel(levels, PLANE_CR);
}

/// vldpSetLuma(on: boolean, level: integer = 4)
static void vldp_set_luma(bool on, int level) {
    backdrop_brighten(on && level >= 0 && level <= MOST_LUMA ? (float)(level - USUAL_LUMA) / MOST_LUMA : 0);
}

// It chooses what goes into Hypseus's log file, and Scorch keeps none.

/// vldpSetVerbose(on: boolean)
static void vldp_set_verbose(bool on) {
    (void)on;
}

// The rest are Singe 2's. Hypseus has their names only to turn them down.

/// discGetAudioTrack() -> track: integer
/// discGetAudioTracks() -> count: integer
/// discSetAudioTrack() -> track: integer
/// videoGetAudioTrack() -> track: integer
/// videoGetAudioTracks() -> count: integer
/// videoSetAudioTrack() -> track: integer
static int turn_down_track(void) {
    fail("The disc has no numbered sound tracks. Use discAudioSuffix.");
    binding_log_failure();
    return 0;
}

/// videoQuality()
/// videoRotate()
/// videoRotateAndScale()
/// videoScale()
static Outcome turn_down_video(void) {
    return fail("Games for Hypseus cannot use it.\nThe functions whose names start with vldp do the like.");
}

#include "api/singe/classic/disc_api.bindings.h"
