// Which video holds which of a disc's frames. docs/video.md describes the format.
#pragma once

#include <stdbool.h>

enum { FRAMEFILE_MOST_ENTRIES = 10000, FRAMEFILE_LAST_FRAME = 99999999 };

#define FRAMEFILE_VIDEO_EXTENSIONS ".m2v .m1v .mpv .mpg .mpeg .mp4 .m4v .mov .mkv .webm .ogv"

typedef struct {
    int first_frame;
    char *video; // As the file layer knows it.
} FramefileEntry;

typedef struct {
    FramefileEntry *entries; // At least one, in order of their first frames.
    int count;
} Framefile;

// `name` is one of the game's files, or an absolute path. If it is not text, it is taken for a video, and becomes the
// one entry, at frame 0. A failure names the file and the line.
bool framefile_read(const char *name, Framefile *framefile);
// Whether one of the game's files, or an absolute path, seems meant as a framefile, though it may be damaged.
bool framefile_is_likely(const char *name);
// Whether a name ends as those of videos and their sound do.
bool framefile_names_video(const char *name);
void framefile_release(Framefile *framefile);

// The last entry that starts at or before the frame, or NULL.
const FramefileEntry *framefile_find(const Framefile *framefile, int frame);
