#include "video/disc.h"

#include "base/memory.h"
#include "video/disc_sound.h"

// Games write 29.97 for 30000/1001. The nearest rates that really differ, 23.976 and 24, are further apart than this.
static const double SAME_RATE = 0.01;
// Sums of fractions of a frame can fall just short of a whole one.
static const double ROUNDING = 1e-9;

struct DiscSettings disc_settings;

static struct {
    Progress progress;
    Framefile framefile;
    const FramefileEntry *entry; // Play never leaves it by itself.
    Video *video;                // The entry's.
    DiscState state;
    int frame;
    double fraction; // How much of that frame's time has passed.
    int pending_skip;
    bool has_picture; // False from a stop until the next search or play.
    Color cover;      // For this turn.
    DiscView view;
} disc;

void disc_start(Progress progress) {
    disc = (__typeof__(disc)){.progress = progress, .state = DISC_STOPPED};
    disc_settings = (struct DiscSettings){.speed = 1, .volume = DISC_FULL_VOLUME, .sides = SIDES_BOTH};
}

void disc_finish(void) {
    disc_sound_finish();
    video_release(disc.view.video);
    video_release(disc.video);
    framefile_release(&disc.framefile);
    disc_start(NULL);
}

static double rate_for(const Video *video) {
    double own = video_facts(video)->rate;
    if (disc_settings.rate == 0) {
        return own / ceil(own / DISC_FASTEST_RATE);
    }
    return fabs(disc_settings.rate - own) < SAME_RATE ? own : disc_settings.rate;
}

// When in the video the picture is that stands for a frame, counted from the video's first.
static double picture_time(const Video *video, int offset, double fraction) {
    double rate = rate_for(video), own = video_facts(video)->rate;
    // At one rate, the middle of the frame finds its picture even where pulldown makes their lengths uneven. A faster
    // video has several pictures to show within a frame.
    return (offset + (own == rate ? 0.5 : own > rate ? fraction : 0)) / rate;
}

static int present_picture(void) {
    return video_picture_at(disc.video, picture_time(disc.video, disc.frame - disc.entry->first_frame, disc.fraction));
}

// Takes over the reference to the video.
static void enter(const FramefileEntry *entry, Video *video) {
    if (video != disc.video) {
        disc_sound_load(video);
    }
    video_release(disc.video);
    disc.video = video;
    disc.entry = entry;
}

static void set_counter(int frame, DiscState state) {
    disc.frame = frame;
    disc.fraction = 0;
    disc.pending_skip = 0;
    disc.state = state;
    disc.has_picture = state != DISC_STOPPED;
    disc_sound_cut();
}

// Indexing them all now spares the player a wait in mid-game.
static bool prepare_later_videos(const Framefile *framefile) {
    for (const FramefileEntry *entry = framefile->entries + 1; entry < framefile->entries + framefile->count; entry++) {
        if (strcmp(entry->video, entry[-1].video) != 0 && !video_prepare(entry->video, disc.progress)) {
            // Either the video is at fault, or the player has given up.
            if (disc.progress && !disc.progress(entry->video, 1)) {
                return false;
            }
            warn("%s", failure());
        }
    }
    return true;
}

bool disc_load(Framefile framefile) {
    Video *video = video_open(framefile.entries[0].video, disc.progress);
    if (!video || !prepare_later_videos(&framefile)) {
        video_release(video);
        framefile_release(&framefile);
        return false;
    }
    framefile_release(&disc.framefile);
    disc.framefile = framefile;
    enter(framefile.entries, video);
    disc_stop();
    return true;
}

const VideoFacts *disc_video_facts(void) {
    return disc.video ? video_facts(disc.video) : NULL;
}

DiscState disc_state(void) {
    return disc.state;
}

int disc_frame(void) {
    return disc.frame;
}

static Video *open_video(const FramefileEntry *entry) {
    bool is_open = strcmp(entry->video, video_name(disc.video)) == 0;
    return is_open ? video_retain(disc.video) : video_open(entry->video, disc.progress);
}

static bool has_frame(const Video *video, int offset) {
    return (offset + 0.25) / rate_for(video) < video_facts(video)->seconds;
}

static bool go_to(int frame, DiscState state, bool blanks) {
    if (!disc.video) {
        return true;
    }
    const FramefileEntry *entry = frame >= 0 ? framefile_find(&disc.framefile, frame) : NULL;
    Video *video = entry ? open_video(entry) : NULL;
    if (!video || !has_frame(video, frame - entry->first_frame)) {
        disc.state = DISC_ERROR;
        video_release(video);
        return video || !entry;
    }
    enter(entry, video);
    set_counter(frame, state);
    disc.cover = blanks ? COLOR_BLACK : disc.cover;
    return true;
}

bool disc_search(int frame) {
    return go_to(frame, DISC_PAUSED, disc_settings.blanks_searches);
}

bool disc_skip_to(int frame) {
    return go_to(frame, DISC_PLAYING, disc_settings.blanks_skips);
}

void disc_skip_by(int frames) {
    if (disc.state == DISC_PLAYING) {
        disc.pending_skip = (int)clamp((double)disc.pending_skip + frames, -FRAMEFILE_LAST_FRAME, FRAMEFILE_LAST_FRAME);
    }
}

void disc_play(void) {
    if (!disc.video) {
        return;
    }
    // A stop set the counter back, and left the video where it was.
    if (!disc.has_picture) {
        const FramefileEntry *entry = framefile_find(&disc.framefile, 0);
        entry = entry ? entry : disc.framefile.entries;
        Video *video = open_video(entry);
        if (!video) {
            warn("%s", failure());
            disc.state = DISC_ERROR;
            return;
        }
        enter(entry, video);
    }
    disc.state = DISC_PLAYING;
    disc.has_picture = true;
}

void disc_pause(void) {
    if (disc.state == DISC_PLAYING) {
        disc.state = DISC_PAUSED;
    }
}

void disc_stop(void) {
    set_counter(0, DISC_STOPPED);
}

void disc_flash(void) {
    disc.cover = COLOR_WHITE;
}

bool disc_set_sound_suffix(const char *suffix) {
    return disc.video ? disc_sound_set_suffix(disc.video, suffix) : fail("There is no disc.");
}

Color disc_color_at(double across, double down, Color (*read)(const Planes *planes, int x, int y)) {
    const Planes *planes = disc.has_picture ? video_picture(disc.video, present_picture()) : &BLACK_PLANES;
    int width = planes->plane[PLANE_Y].width, height = planes->plane[PLANE_Y].height;
    // A place that is exactly on a pixel's edge must not round into the pixel before.
    return read(planes, (int)clamp(across * width + 1e-6, 0, width - 1),
                (int)clamp(down * height + 1e-6, 0, height - 1));
}

static void take_pending_skip(void) {
    double fraction = disc.fraction;
    if (!disc_skip_to(disc.frame + disc.pending_skip)) {
        warn("%s", failure());
    }
    disc.fraction = fraction;
    disc.pending_skip = 0;
}

void disc_advance(double seconds) {
    disc.cover = COLOR_CLEAR;
    if (disc.state != DISC_PLAYING) {
        return;
    }
    disc.fraction += clamp(seconds * rate_for(disc.video), 0, 1) * disc_settings.speed;
    double whole = floor(disc.fraction + ROUNDING);
    disc.fraction = larger(0, disc.fraction - whole);
    disc.frame = (int)smaller(disc.frame + whole, FRAMEFILE_LAST_FRAME);
    if (whole > 0 && disc.pending_skip != 0) {
        take_pending_skip();
    }
}

void disc_settle(void) {
    if (!disc.video) {
        return;
    }
    double seconds = (disc.frame - disc.entry->first_frame + disc.fraction) / rate_for(disc.video);
    if (disc.state == DISC_PLAYING && disc_settings.speed == 1 && disc_settings.sides && seconds >= 0) {
        disc_sound_follow(seconds, disc_settings.sides, (double)disc_settings.volume / DISC_FULL_VOLUME);
    } else {
        disc_sound_cut();
    }
    Video *shown = disc.view.video;
    Color cover = disc.cover || disc.has_picture ? disc.cover : COLOR_BLACK;
    disc.view = (DiscView){video_retain(disc.video), present_picture(), disc_settings.is_grey, cover};
    video_release(shown);
}

const DiscView *disc_view(void) {
    return &disc.view;
}
