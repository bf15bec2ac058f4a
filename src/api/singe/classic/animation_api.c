#include "api/singe/classic/figure.h"
#include "api/singe/classic/shelf.h"

static Sprite *gif_at(int id) {
    Figure *figure = shelf_get(&shelves.sprites, id);
    bool is_gif =
        figure && ((figure->sprite && figure->sprite->animation) || fail("The sprite is not an animated GIF."));
    return is_gif ? figure->sprite : NULL;
}

static Outcome set_playing(int id, bool playing) {
    Sprite *gif = gif_at(id);
    if (gif) {
        animation_set_playing(gif->animation, playing);
    }
    return gif != NULL;
}

/// spriteAnimPlay(sprite: integer)
static Outcome sprite_anim_play(int id) {
    return set_playing(id, true);
}

/// spriteAnimPause(sprite: integer)
static Outcome sprite_anim_pause(int id) {
    return set_playing(id, false);
}

/// spriteAnimLoop(looping: boolean, sprite: integer)
static Outcome sprite_anim_loop(bool looping, int id) {
    Sprite *gif = gif_at(id);
    if (gif) {
        animation_set_looping(gif->animation, looping);
    }
    return gif != NULL;
}

/// spriteAnimIsPlaying(sprite: integer) -> playing: boolean
static Outcome sprite_anim_is_playing(int id, bool *playing) {
    Sprite *gif = gif_at(id);
    *playing = gif && animation_is_playing(gif->animation);
    return gif != NULL;
}

/// spriteAnimGetFrame(sprite: integer) -> frame: integer
static Outcome sprite_anim_get_frame(int id, int *frame) {
    Sprite *gif = gif_at(id);
    *frame = gif ? animation_frame(gif->animation) : 0;
    return gif != NULL;
}

/// spriteAnimSetFrame(frame: integer, sprite: integer)
static Outcome sprite_anim_set_frame(int frame, int id) {
    Sprite *gif = gif_at(id);
    if (gif && frame >= 0 && frame < gif->frame_count) {
        animation_set_frame(gif->animation, frame);
    }
    return gif != NULL;
}

#include "api/singe/classic/animation_api.bindings.h"
