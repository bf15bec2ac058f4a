#include "api/singe/backdrop.h"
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
    backdrop_set_channel(channel, on);
}

/// discAudioSuffix(suffix: string) -> found: boolean
/// Takes the disc's sound from another file, as for another language: with "-it", `film.m2v` is heard from
/// `film-it.ogg`. Gives false if there is no such file.
/// > print(discAudioSuffix("-it")) --> false
static bool disc_audio_suffix(Text suffix) {
    return disc_set_sound_suffix(suffix.chars);
}

/// discChangeSpeed(numerator: 1..1000, denominator: 1..1000)
/// Plays the disc at a fraction of its speed: 1, 2 is half as fast, and 2, 1 twice. There is sound only at 1, 1.
/// > discPlay()
/// > discChangeSpeed(1, 2)
static void disc_change_speed(int numerator, int denominator) {
    disc_settings.speed = (double)numerator / denominator;
}

/// discGetFrame() -> frame: integer
/// Gives the number of the frame that the disc is at.
/// > discSearch(30)
/// > print(discGetFrame()) --> 30
static int disc_get_frame(void) {
    return disc_frame();
}

/// discGetState() -> state: integer
/// Gives 2 if the disc is stopped, 3 if it is playing, 4 if it is paused, and 0 after a search that failed.
/// > discPlay()
/// > print(discGetState()) --> 3
static int disc_get_state(void) {
    return disc_state();
}

/// discLoad(path: path)
/// Puts a video under the overlay. It shows black until discPlay or a search. The file may also be a framefile, a list
/// that makes one disc of several videos.
/// > discLoad("video/canyon.webm")
/// > discPlay()
static Outcome load_disc(const char *path) {
    Framefile framefile;
    return framefile_read(path, &framefile) && backdrop_load(framefile);
}

/// discPause()
/// Holds the disc at its present frame, which stays on screen.
/// > discPlay()
/// > timerAfter(1000, discPause)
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
/// > discSearch(30)
static Outcome search_disc(int frame) {
    return need_disc() && disc_search(frame);
}

/// discSearchBlanking(on: boolean)
/// Chooses whether the picture blinks black at each search or step, as a laserdisc player's did.
/// > discSearchBlanking(true)
static void disc_search_blanking(bool on) {
    disc_settings.blanks_searches = on;
}

/// discSetFPS(rate)
/// Sets how many frames a second the disc counts, from 1 to 60. Until you call this, it is the video's own rate.
/// > discSetFPS(29.97)
static Outcome disc_set_fps(double rate) {
    if (rate < 1 || rate > DISC_FASTEST_RATE) {
        return fail("Argument 1 (rate) must be from 1 to %d, got %g.", DISC_FASTEST_RATE, rate);
    }
    disc_settings.rate = rate;
    return true;
}

/// discSkipBackward(frames: integer)
/// Jumps back by some frames. It works only while the disc is playing.
/// > discSkipToFrame(30)
/// > discSkipBackward(10)
static void disc_skip_backward(int frames) {
    disc_skip_by(-frames);
}

/// discSkipBlanking(on: boolean)
/// Chooses whether the picture blinks black at each skip.
/// > discSkipBlanking(true)
static void disc_skip_blanking(bool on) {
    disc_settings.blanks_skips = on;
}

/// discSkipForward(frames: integer)
/// Jumps ahead by some frames. It works only while the disc is playing.
/// > discPlay()
/// > discSkipForward(30)
static void disc_skip_forward(int frames) {
    disc_skip_by(frames);
}

/// discSkipToFrame(frame: integer)
/// Goes to a frame, and plays from there.
/// > discSkipToFrame(30)
static Outcome disc_skip_to_frame(int frame) {
    if (!need_disc() || !disc_skip_to(frame)) {
        return false;
    }
    singe_system.paused = false;
    return true;
}

/// discStepBackward()
/// Goes to the frame before, and pauses there.
/// > discSearch(30)
/// > discStepBackward()
/// > print(discGetFrame()) --> 29
static Outcome disc_step_backward(void) {
    return search_disc(disc_frame() > 0 ? disc_frame() - 1 : 0);
}

/// discStepForward()
/// Goes to the next frame, and pauses there.
/// > discSearch(30)
/// > discStepForward()
/// > print(discGetFrame()) --> 31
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
/// > videoSetVolume(32)
/// > print(videoGetVolume()) --> 32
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
/// Shows white in place of the video for one frame, as when a light gun fires.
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
/// > discSearch(30)
/// > local red, green, blue = vldpGetPixel(180, 120)
static void vldp_get_pixel(int x, int y, int *red, int *green, int *blue) {
    Color color = backdrop_color_at(x, y, planes_color_at);
    *red = color_channel(color, RED);
    *green = color_channel(color, GREEN);
    *blue = color_channel(color, BLUE);
}

/// vldpGetScale() -> percent: integer
/// Gives how much of the window the picture fills, in per cent. It is there for older games, and is always 100.
/// > print(vldpGetScale()) --> 100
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
