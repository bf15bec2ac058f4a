// The laserdisc player. Its frame number is a counter that game time drives; picture and sound follow the counter.
//
// Each turn of a game goes: disc_advance, the script's commands, disc_settle, and then drawing what disc_view gives.
// With no disc loaded, commands do nothing and the player is stopped at frame 0.
#pragma once

#include "video/framefile.h"
#include "video/sound_track.h"
#include "video/video.h"

enum { DISC_FASTEST_RATE = 60, DISC_FULL_VOLUME = 64 };

// With the numbers that scripts know. A search takes no game time, so DISC_SEARCHING is never seen.
typedef enum { DISC_ERROR, DISC_SEARCHING, DISC_STOPPED, DISC_PLAYING, DISC_PAUSED } DiscState;

// These may be set at any time, and outlast a change of disc.
extern struct DiscSettings {
    double rate;  // Frames a second, up to DISC_FASTEST_RATE; 0 for the video's own.
    double speed; // Above 0. There is sound only at 1.
    int volume;
    Sides sides;
    bool is_grey;
    bool blanks_searches, blanks_skips; // Whether the turn in which one happens shows black.
} disc_settings;

// Bracket a game. `progress` hears of any video that has to be indexed, and may be NULL.
void disc_start(Progress progress);
void disc_finish(void);

// Takes over a framefile, and leaves the player stopped. It fails, changing nothing, if the first video cannot be
// opened; it only warns of the others.
bool disc_load(Framefile framefile);
// Of the video that holds the present frame; NULL with no disc.
const VideoFacts *disc_video_facts(void);

DiscState disc_state(void);
int disc_frame(void);

// These end paused, and playing. A frame that is not on the disc gives DISC_ERROR and leaves the counter alone. So does
// a video that cannot be opened, which is also a failure.
bool disc_search(int frame);
bool disc_skip_to(int frame);
// While playing: the counter jumps so many frames, either way, when it next moves.
void disc_skip_by(int frames);
void disc_play(void);
void disc_pause(void);
void disc_stop(void);
// Shows white for this turn.
void disc_flash(void);
// From now on the sound of NAME.m2v is NAME + suffix + .ogg, where there is one. Fails, changing nothing, if the
// present video has none.
bool disc_set_sound_suffix(const char *suffix);

// The colour at a place in the present picture, measured from 0 to 1 each way.
// `read` is planes_color_at or planes_levels_at.
Color disc_color_at(double across, double down, Color (*read)(const Planes *planes, int x, int y));

// At normal speed the counter moves by one at most, however long the turn was, so a script sees every number.
void disc_advance(double seconds);
// Brings the sound and the view up to date.
void disc_settle(void);

typedef struct {
    Video *video; // NULL with no disc.
    int picture;
    bool is_grey;
    Color cover; // Hides the picture, unless it is COLOR_CLEAR.
} DiscView;

// What the player showed when it last settled.
const DiscView *disc_view(void);
