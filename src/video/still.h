// One decoded picture, made fit to show: three planes of bytes, with no combing.
#pragma once

#include "gfx/planes.h"
#include "video/ffmpeg.h"

// All zeros is an empty one.
typedef struct {
    Planes planes;
    AVFrame *shared; // The decoder's own frame, where that will do as it is.
    AVFrame *own;    // Where it will not. Kept from one picture to the next.
    struct SwsContext *converter;
} Still;

// With no frame, or one that cannot be converted, the picture is one black pixel.
void still_set(Still *still, const AVFrame *frame);
void still_release(Still *still);
