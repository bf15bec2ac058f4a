#include "api/kit/masks.h"
#include "api/singe/silhouette.h"
#include "collide/collide.h"
#include "collide/witness.h"
#include "script/api.h"

static Rect box_at(const Sprite *sprite, int x, int y) {
    if (sprite->is_simple) {
        return (Rect){x, y, sprite->width, sprite->height};
    }
    Placement placement = sprite_place(sprite_whole(sprite), sprite->pose);
    return (Rect){x, y, placement.width, placement.height};
}

/// collideSprites(sprite1: Sprite, x1: integer, y1: integer, sprite2: Sprite, x2: integer, y2: integer) -> hit: boolean
/// Tells whether two sprites, drawn with their top left corners at these places, would have solid pixels on top of each
/// other. A pixel is solid if its alpha is 128 or more.
/// > print(collideSprites(ship, 10, 10, ship, 22, 20)) --> true
/// > print(collideSprites(ship, 10, 10, ship, 36, 22)) --> false
static Outcome sprites_collide(Sprite *sprite1, int x1, int y1, Sprite *sprite2, int x2, int y2, bool *hit) {
    // A sprite that turns all the time then needs a new mask only when something is near.
    if (!witnessing && !overlap_rects(box_at(sprite1, x1, y1), box_at(sprite2, x2, y2))) {
        *hit = false;
        return OUTCOME_DONE;
    }
    const Mask *first = silhouette_of(sprite1);
    const Mask *second = silhouette_of(sprite2);
    if (!first || !second) {
        return OUTCOME_FAILED;
    }
    *hit = masks_collide_at(first, x1, y1, second, x2, y2);
    return OUTCOME_DONE;
}

/// spriteGetBounds(sprite: Sprite) -> x: integer, y: integer, width: integer, height: integer
/// Gives the smallest box round a sprite's solid pixels, measured from the sprite's top left corner. It makes a fair
/// hit box for a picture with empty margins. All four are 0 if no pixel is solid.
/// > local planet = spriteLoad("art/planet.png")
/// > print(spriteGetBounds(planet)) --> 6  6  116  60
static Outcome sprite_get_bounds(Sprite *sprite, int *x, int *y, int *width, int *height) {
    const Mask *mask = silhouette_of(sprite);
    if (!mask) {
        return OUTCOME_FAILED;
    }
    masks_give_bounds(mask, x, y, width, height);
    return OUTCOME_DONE;
}

#include "api/singe/silhouette_api.bindings.h"
