#include "api/singe/backdrop.h"
#include "api/singe/overlay.h"
#include "api/singe/system.h"
#include "script/api.h"
#include "video/disc.h"

static bool need_disc(void) {
    return disc_video_facts() || fail("There is no disc.\nCall discLoad first, or start the game with --video FILE.");
}

/// discAudio(channel: 1..2, on: boolean)
/// Turns the disc's left (1) or right (2) sound on or off; a side that is on alone comes from both speakers.
/// > discAudio(2, false)
static void disc_audio(int channel, bool on) {
    Sides side = channel == 1 ? SIDE_LEFT : SIDE_RIGHT;
    disc_settings.sides = on ? disc_settings.sides | side : disc_settings.sides & ~side;
}

/// discAudioSuffix(suffix: string) -> found: boolean
/// Takes the sound of NAME.m2v from NAME, the suffix and .ogg, as for another language.
/// > discAudioSuffix("-it")
static bool disc_audio_suffix(Text suffix) {
    return disc_set_sound_suffix(suffix.chars);
}

/// discChangeSpeed(numerator: 1..1000, denominator: 1..1000)
/// Plays the disc at a fraction or a multiple of its speed; there is sound only at 1, 1.
/// > discChangeSpeed(1, 2)
static void disc_change_speed(int numerator, int denominator) {
    disc_settings.speed = (double)numerator / denominator;
}

/// discGetFrame() -> frame: integer
/// Gives the number of the frame that the disc is at.
/// > if discGetFrame() == 1500 then discPause() end
static int disc_get_frame(void) {
    return disc_frame();
}

/// discGetState() -> state: integer
/// Gives 2 if the disc is stopped, 3 if it is playing, 4 if it is paused, and 0 after a search that failed.
/// > if discGetState() ~= 3 then discPlay() end
static int disc_get_state(void) {
    return disc_state();
}

/// discLoad(path: path)
/// Puts a video, or a framefile that lists several, under the overlay; the disc is then stopped.
/// > discLoad("film.mp4")
static Outcome load_disc(const char *path) {
    return backdrop_load(path);
}

/// discPause()
/// Holds the frame and its picture.
/// > discPause()
static void pause_disc(void) {
    disc_pause();
    singe_system.paused = true;
}

/// discPlay()
/// Plays on from the present frame.
/// > discPlay()
static Outcome play_disc(void) {
    if (!need_disc()) {
        return false;
    }
    disc_play();
    singe_system.paused = false;
    return true;
}

/// discSearch(frame: integer)
/// Goes to a frame, and pauses there.
/// > discSearch(1500)
static Outcome search_disc(int frame) {
    return need_disc() && disc_search(frame);
}

/// discSearchBlanking(on: boolean)
/// Chooses whether the picture goes black for the update in which a search or a step happens.
/// > discSearchBlanking(true)
static void disc_search_blanking(bool on) {
    disc_settings.blanks_searches = on;
}

/// discSetFPS(rate)
/// Sets how many frames a second the disc counts, which at first is the video's own rate.
/// > discSetFPS(29.97)
static Outcome disc_set_fps(double rate) {
    if (rate < 1 || rate > DISC_FASTEST_RATE) {
        return fail("Argument 1 (rate) must be from 1 to %d, got %g.", DISC_FASTEST_RATE, rate);
    }
    disc_settings.rate = rate;
    return true;
}

/// discSkipBackward(frames: integer)
/// Jumps back while the disc is playing, when the frame next changes.
/// > discSkipBackward(30)
static void disc_skip_backward(int frames) {
    disc_skip_by(-frames);
}

/// discSkipBlanking(on: boolean)
/// Chooses whether the picture goes black for the update in which a skip happens.
/// > discSkipBlanking(true)
static void disc_skip_blanking(bool on) {
    disc_settings.blanks_skips = on;
}

/// discSkipForward(frames: integer)
/// Jumps ahead while the disc is playing, when the frame next changes.
/// > discSkipForward(30)
static void disc_skip_forward(int frames) {
    disc_skip_by(frames);
}

/// discSkipToFrame(frame: integer)
/// Goes to a frame, and plays from there.
/// > discSkipToFrame(1500)
static Outcome disc_skip_to_frame(int frame) {
    if (!need_disc() || !disc_skip_to(frame)) {
        return false;
    }
    singe_system.paused = false;
    return true;
}

/// discStepBackward()
/// Goes to the frame before, and pauses there.
/// > discStepBackward()
static Outcome disc_step_backward(void) {
    return search_disc(disc_frame() > 0 ? disc_frame() - 1 : 0);
}

/// discStepForward()
/// Goes to the next frame, and pauses there.
/// > discStepForward()
static Outcome disc_step_forward(void) {
    return search_disc(disc_frame() + 1);
}

/// discStop()
/// Stops the disc at frame 0, with no picture.
/// > discStop()
static void stop_disc(void) {
    disc_stop();
}

/// videoGetVolume() -> volume: integer
/// Gives the volume of the disc's sound, from 0 to 64.
/// > local volume = videoGetVolume()
static int video_get_volume(void) {
    return disc_settings.volume;
}

/// videoSetVolume(volume: 0..64)
/// Sets the volume of the disc's sound.
/// > videoSetVolume(32)
static void video_set_volume(int volume) {
    disc_settings.volume = volume;
}

/// vldpFlash()
/// Shows white in place of the video for this update.
/// > vldpFlash()
static void vldp_flash(void) {
    disc_flash();
}

/// vldpGetHeight() -> height: integer
/// Gives the video's height in pixels, or 0 if there is no disc.
/// > local height = vldpGetHeight()
static int vldp_get_height(void) {
    return disc_video_facts() ? disc_video_facts()->height : 0;
}

/// vldpGetPixel(x: integer, y: integer) -> red: integer, green: integer, blue: integer
/// Gives the colour of the video under a pixel of the overlay, each part from 0 to 255.
/// > local red, green, blue = vldpGetPixel(180, 120)
static void vldp_get_pixel(int x, int y, int *red, int *green, int *blue) {
    Color color = disc_color_at((double)x / overlay.size.width, (double)y / overlay.size.height, planes_color_at);
    *red = color_channel(color, RED);
    *green = color_channel(color, GREEN);
    *blue = color_channel(color, BLUE);
}

/// vldpGetScale() -> percent: integer
/// Gives the picture's size as a part of the largest that fits the window, which is always 100.
/// > local percent = vldpGetScale()
static int vldp_get_scale(void) {
    return 100;
}

/// vldpGetWidth() -> width: integer
/// Gives the video's width in pixels, or 0 if there is no disc.
/// > local width = vldpGetWidth()
static int vldp_get_width(void) {
    return disc_video_facts() ? disc_video_facts()->width : 0;
}

/// vldpSetMonochrome(grey: boolean)
/// Shows the video in shades of grey, or in colour again.
/// > vldpSetMonochrome(true)
static void vldp_set_monochrome(bool grey) {
    disc_settings.is_grey = grey;
}

#include "api/singe/disc_api.bindings.h"
