// The solid pixels of what spriteDraw would show. A mask is made when it is first wanted, and again only if the
// sprite's pose has changed; each picture of a GIF keeps its own.
#pragma once

#include "api/singe/sprite.h"
#include "collide/mask.h"

// Good until the sprite's mask is next asked for. Fails if the pose makes the sprite larger than a bitmap may be.
const Mask *silhouette_of(Sprite *sprite);

void silhouettes_release(Sprite *sprite);
