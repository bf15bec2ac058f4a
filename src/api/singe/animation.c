#include "api/singe/animation.h"

#include <math.h>

#include "base/memory.h"
#include "runtime/game_time.h"

// Many GIFs ask for no delay at all, and count on being shown as browsers show them.
enum { SHORTEST_MILLISECONDS = 20, USUAL_MILLISECONDS = 100 };

struct Animation {
    bool playing, looping, ended;
    int frame, count;
    double into_frame, length; // In milliseconds.
    double as_of;              // The game time at which those held.
    struct {
        Picture picture;
        int milliseconds;
    } frames[];
};

Animation *animation_create(ImageFile image) {
    Animation *animation = allocate(sizeof(Animation) + (size_t)image.count * sizeof *animation->frames);
    animation->count = image.count;
    for (int i = 0; i < image.count; i++) {
        int asked = image.frames[i].milliseconds;
        animation->frames[i].picture = picture_of(image.frames[i].bitmap);
        animation->frames[i].milliseconds = asked < SHORTEST_MILLISECONDS ? USUAL_MILLISECONDS : asked;
        animation->length += animation->frames[i].milliseconds;
    }
    return animation;
}

void animation_destroy(Animation *animation) {
    for (int i = 0; animation && i < animation->count; i++) {
        picture_release(&animation->frames[i].picture);
    }
    free(animation);
}

static void catch_up(Animation *animation) {
    const double rounding = 1e-3;
    animation->into_frame += animation->playing ? (game_time() - animation->as_of) * 1000 : 0;
    animation->as_of = game_time();
    if (animation->looping) {
        animation->into_frame = fmod(animation->into_frame, animation->length);
    }
    while (animation->playing && animation->into_frame + rounding >= animation->frames[animation->frame].milliseconds) {
        animation->into_frame -= animation->frames[animation->frame].milliseconds;
        animation->ended = animation->frame == animation->count - 1 && !animation->looping;
        animation->playing = !animation->ended;
        animation->frame = (animation->frame + animation->playing) % animation->count;
    }
}

Picture *animation_picture(Animation *animation, int frame) {
    return &animation->frames[frame].picture;
}

int animation_frame(Animation *animation) {
    catch_up(animation);
    return animation->frame;
}

void animation_set_frame(Animation *animation, int frame) {
    catch_up(animation);
    animation->frame = frame;
    animation->into_frame = 0;
    animation->ended = false;
}

bool animation_is_playing(Animation *animation) {
    catch_up(animation);
    return animation->playing;
}

void animation_set_playing(Animation *animation, bool playing) {
    catch_up(animation);
    if (playing && animation->ended) {
        animation_set_frame(animation, 0);
    }
    animation->playing = playing;
}

void animation_set_looping(Animation *animation, bool looping) {
    catch_up(animation);
    animation->looping = looping;
}
