// collideSprites and spriteGetBounds, for either front end's pictures once they have masks.
#pragma once

#include "collide/mask.h"
#include "collide/witness.h"

static inline Shape masks_shape_at(const Mask *mask, int x, int y) {
    return shape_of_mask((Rect){x + mask->solid.x, y + mask->solid.y, mask->solid.width, mask->solid.height});
}

static inline bool masks_collide_at(const Mask *first, int x1, int y1, const Mask *second, int x2, int y2) {
    return WITNESSED(masks_shape_at(first, x1, y1), masks_shape_at(second, x2, y2),
                     collide_masks(first, second, x2 - x1, y2 - y1));
}

static inline void masks_give_bounds(const Mask *mask, int *x, int *y, int *width, int *height) {
    *x = mask->solid.x;
    *y = mask->solid.y;
    *width = mask->solid.width;
    *height = mask->solid.height;
}
