#include "video/video.h"

#include <math.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "platform/thread.h"
#include "video/reader.h"
#include "video/still.h"
#include "video/survey_cache.h"

// The thread rests until only FEWEST_AHEAD pictures are left, and then fills the ring. Pictures that are decoded one
// after another find the processor's caches warm. Large ones get fewer slots.
enum { MOST_SLOTS = 12, FEWEST_SLOTS = 5, RING_PIXELS = 32 << 20, FEWEST_AHEAD = 3, LONGEST_STRIDE = 3 };

// Matroska rounds times to the millisecond.
static const double TIME_TOLERANCE = 0.0011;

struct Video {
    int references;
    char *name;
    VideoFacts facts;
    Index index;
    Demuxer *demuxer;
    Reader *reader; // The thread's alone, once that has started.
    Thread *thread;
    int last_asked;
    int lead; // How far ahead to decode. It grows as play goes on, so that little is wasted on a few steps.
    bool warned;

    // The slots are a ring. Those from `head` on hold `ready` pictures, numbered from `first`; the thread fills the
    // next.
    Monitor *monitor;
    Still slots[MOST_SLOTS];
    int slot_count, head, first, ready;
    int horizon; // The last picture that is worth decoding yet.
    bool met_damage, closing;
};

static void keep_decoding(void *argument) {
    Video *video = argument;
    monitor_enter(video->monitor);
    while (!video->closing) {
        int picture = video->first + video->ready;
        if (picture > video->horizon) {
            monitor_wait(video->monitor, INFINITY);
            continue;
        }
        Still *still = &video->slots[(video->head + video->ready) % video->slot_count];
        monitor_leave(video->monitor);
        still_set(still, reader_read(video->reader, picture));
        monitor_enter(video->monitor);
        // Unless a search has made it useless meanwhile.
        if (picture == video->first + video->ready) {
            video->ready++;
            video->met_damage = reader_met_damage(video->reader);
            monitor_wake_all(video->monitor);
        }
    }
    monitor_leave(video->monitor);
}

static bool open_index(Video *video, Progress progress) {
    video->demuxer = demuxer_open(video->name, AVMEDIA_TYPE_VIDEO);
    if (!video->demuxer) {
        return false;
    }
    if (!video->demuxer->stream) {
        fail("It has no pictures.");
        return false;
    }
    Survey *survey = survey_cache_get(video->demuxer, video->name, progress);
    if (survey) {
        video->index = index_create(survey);
    }
    return video->index.survey != NULL;
}

static double pixel_shape_of(AVRational container, AVRational codec) {
    double shape = av_q2d(container.num > 0 ? container : codec);
    return shape >= 0.25 && shape <= 4 ? shape : 1;
}

static bool start_decoding(Video *video) {
    const Index *index = &video->index;
    AVRational declared_shape = video->demuxer->stream->sample_aspect_ratio;
    video->reader = reader_create(video->demuxer, index);
    if (!video->reader) {
        return false;
    }
    const AVFrame *frame = reader_read(video->reader, 0);
    if (!frame) {
        return fail("Its first picture is damaged, or too large.");
    }
    if (larger_int(frame->width, frame->height) > VIDEO_LONGEST_SIDE) {
        return fail("%dx%d is past the limit of %d pixels a side.", frame->width, frame->height, VIDEO_LONGEST_SIDE);
    }
    video->facts = (VideoFacts){
        .width = frame->width,
        .height = frame->height,
        .pixel_shape = pixel_shape_of(declared_shape, frame->sample_aspect_ratio),
        .pictures = index->count,
        .rate = index->survey->rate,
        .seconds = index->survey->end - index->origin,
        .origin = index->origin,
    };
    video->slot_count = clamp_int(RING_PIXELS / (frame->width * frame->height), FEWEST_SLOTS, MOST_SLOTS);
    video->thread = thread_start("video decoder", keep_decoding, video);
    return video->thread != NULL;
}

static Video *create(const char *name) {
    Video *video = NEW(Video);
    *video = (Video){1, copy_text(name), .monitor = monitor_create(), .last_asked = NO_PICTURE, .horizon = NO_PICTURE};
    return video;
}

static bool refuse(Video *video) {
    fail("Could not open the video '%s'. %s", video->name, failure());
    video_release(video);
    return false;
}

Video *video_open(const char *name, Progress progress) {
    Video *video = create(name);
    return (open_index(video, progress) && start_decoding(video)) || refuse(video) ? video : NULL;
}

bool video_prepare(const char *name, Progress progress) {
    Video *video = create(name);
    if (!open_index(video, progress)) {
        return refuse(video);
    }
    video_release(video);
    return true;
}

Video *video_retain(Video *video) {
    if (video) {
        video->references++;
    }
    return video;
}

void video_release(Video *video) {
    if (!video || --video->references > 0) {
        return;
    }
    if (video->thread) {
        monitor_enter(video->monitor);
        video->closing = true;
        monitor_wake_all(video->monitor);
        monitor_leave(video->monitor);
        thread_join(video->thread);
    }
    for (int i = 0; i < MOST_SLOTS; i++) {
        still_release(&video->slots[i]);
    }
    monitor_destroy(video->monitor);
    reader_destroy(video->reader);
    demuxer_close(video->demuxer);
    index_release(&video->index);
    free(video->name);
    free(video);
}

const VideoFacts *video_facts(const Video *video) {
    return &video->facts;
}

const char *video_name(const Video *video) {
    return video->name;
}

int video_picture_at(const Video *video, double seconds) {
    double time = seconds + TIME_TOLERANCE;
    return index_is_picture_at(&video->index, video->last_asked, time) ? video->last_asked
                                                                       : index_picture_at(&video->index, time);
}

static void move_ring_to(Video *video, int picture) {
    int passed = picture >= video->first ? smaller_int(picture - video->first, video->ready) : video->ready;
    video->head = (video->head + passed) % video->slot_count;
    video->ready -= passed;
    video->first = picture;
    // After a search the thread holds back, lest another search have to wait for it.
    bool is_playing = picture > video->last_asked && picture - video->last_asked <= LONGEST_STRIDE;
    video->last_asked = picture;
    video->lead = is_playing ? smaller_int(video->lead + 1, video->slot_count - 1) : 0;
    if (!is_playing || video->horizon - picture <= FEWEST_AHEAD) {
        video->horizon = smaller_int(picture + video->lead, video->index.count - 1);
        monitor_wake_all(video->monitor);
    }
}

const Planes *video_picture(Video *video, int picture) {
    // Only this thread moves the head, and the other leaves a ready picture alone.
    if (picture == video->last_asked) {
        return &video->slots[video->head].planes;
    }
    monitor_enter(video->monitor);
    move_ring_to(video, picture);
    while (video->ready == 0) {
        monitor_wait(video->monitor, INFINITY);
    }
    bool met_damage = video->met_damage;
    monitor_leave(video->monitor);
    if (met_damage && !video->warned) {
        video->warned = true;
        warn("The video '%s' is damaged near picture %d.", video->name, picture);
    }
    return &video->slots[video->head].planes;
}
