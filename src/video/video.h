// A video file, any of whose pictures can be had by its number. It has no clock: the caller says which picture is due
// and gets exactly that one, while a thread decodes those that follow. Nothing is decoded for a caller that never
// looks.
#pragma once

#include "gfx/planes.h"
#include "video/progress.h"

typedef struct Video Video;

typedef struct {
    int width, height;
    double pixel_shape; // How many times wider than tall a pixel is.
    int pictures;
    double rate; // Pictures a second, as a rule.
    double seconds;
    double origin; // When the first picture appears, on the clock that the file's sound keeps.
} VideoFacts;

// `name` is one of the game's files, or an absolute path. A failure names it. `progress` may be NULL.
Video *video_open(const char *name, Progress progress);
// Only makes sure that it is a video and has been indexed.
bool video_prepare(const char *name, Progress progress);
// A video closes when it has been released once more than retained. Both accept NULL.
Video *video_retain(Video *video);
void video_release(Video *video);

const VideoFacts *video_facts(const Video *video);
const char *video_name(const Video *video);

// The number of the picture that is up at that time: the first before the start, and the last after the end.
int video_picture_at(const Video *video, double seconds);
// Waits for a picture, which is good until another is asked for. Its size may differ from the first one's. Damage is
// hidden as well as may be, with one warning. One thread at a time may call this.
const Planes *video_picture(Video *video, int picture);
