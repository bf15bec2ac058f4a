// The frames of an animated GIF, counted from 0, and which of them game time has reached.
#pragma once

#include "gfx/image_file.h"
#include "gfx/picture.h"

typedef struct Animation Animation;

// Takes over the frames' pixels. It starts paused, and does not loop.
Animation *animation_create(ImageFile image);
void animation_destroy(Animation *animation);

Picture *animation_picture(Animation *animation, int frame);
int animation_frame(Animation *animation);
void animation_set_frame(Animation *animation, int frame);
bool animation_is_playing(Animation *animation);
// One that has played to its end starts again.
void animation_set_playing(Animation *animation, bool playing);
void animation_set_looping(Animation *animation, bool looping);
