#include "api/singe/animation.h"
#include "api/singe/sprite.h"
#include "script/api.h"

static bool is_animated(const Sprite *sprite) {
    return sprite->animation || fail("The sprite is not an animated GIF.\nTo animate a strip, count the frames "
                                     "yourself and use spriteDrawFrame.");
}

/// spriteAnimPlay(sprite: Sprite)
/// Starts an animated GIF, which from then on changes with time whenever it is drawn.
/// > spriteAnimPlay(gif)
/// >
/// > function onOverlayUpdate()
/// >     overlayClear()
/// >     spriteDraw(gif, 100, 80)
/// > end
static Outcome sprite_anim_play(Sprite *sprite) {
    if (sprite->animation) {
        animation_set_playing(sprite->animation, true);
    }
    return is_animated(sprite);
}

/// spriteAnimPause(sprite: Sprite)
/// Holds an animated GIF at its present frame.
/// > spriteAnimPause(gif)
static Outcome sprite_anim_pause(Sprite *sprite) {
    if (sprite->animation) {
        animation_set_playing(sprite->animation, false);
    }
    return is_animated(sprite);
}

/// spriteAnimLoop(sprite: Sprite, looping: boolean)
/// Chooses whether an animated GIF starts again after its last frame. Until you call this, it stops there.
/// > spriteAnimLoop(gif, true)
/// > spriteAnimPlay(gif)
static Outcome sprite_anim_loop(Sprite *sprite, bool looping) {
    if (sprite->animation) {
        animation_set_looping(sprite->animation, looping);
    }
    return is_animated(sprite);
}

/// spriteAnimIsPlaying(sprite: Sprite) -> playing: boolean
/// Tells whether an animated GIF is playing.
/// > spriteAnimPlay(gif)
/// > print(spriteAnimIsPlaying(gif)) --> true
static bool sprite_anim_is_playing(Sprite *sprite) {
    return sprite->animation && animation_is_playing(sprite->animation);
}

/// spriteAnimGetFrame(sprite: Sprite) -> frame: integer
/// Gives the frame that an animated GIF has reached, counted from 0.
/// > print(spriteAnimGetFrame(gif)) --> 0
static int sprite_anim_get_frame(Sprite *sprite) {
    return sprite_whole(sprite).picture;
}

/// spriteAnimSetFrame(sprite: Sprite, frame: integer)
/// Takes an animated GIF to a frame, counted from 0.
/// > spriteAnimSetFrame(gif, 1)
/// > print(spriteAnimGetFrame(gif)) --> 1
static Outcome sprite_anim_set_frame(Sprite *sprite, int frame) {
    if (!is_animated(sprite)) {
        return OUTCOME_FAILED;
    }
    if (frame < 0 || frame >= sprite->frame_count) {
        return fail("Argument 2 (frame) must be from 0 to %d, got %d.", sprite->frame_count - 1, frame);
    }
    animation_set_frame(sprite->animation, frame);
    return true;
}

#include "api/singe/animation_api.bindings.h"
