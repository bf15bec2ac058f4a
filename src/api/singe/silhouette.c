#include "api/singe/silhouette.h"

#include "base/memory.h"

// Past this many pixels in all, a GIF's pictures take turns with one mask.
static const int64_t MOST_KEPT_PIXELS = INT64_C(1) << 30;

// One that was never made has a scale of zero, for which its empty mask is right.
struct Silhouette {
    Mask mask;
    Pose pose;
    int picture;
};

static bool shows(const Silhouette *silhouette, int picture, Pose pose) {
    return silhouette->picture == picture && silhouette->pose.degrees == pose.degrees &&
           silhouette->pose.scale_x == pose.scale_x && silhouette->pose.scale_y == pose.scale_y;
}

static const Mask *remake(Sprite *sprite, SpritePart part) {
    Placement box = sprite_place(part, sprite->pose);
    if (!bitmap_size_is_allowed(box.width, box.height)) {
        fail("The sprite is scaled too large for its pixels to be tested. %s", failure());
        return NULL;
    }
    bool keep_each = (int64_t)box.width * box.height * sprite_picture_count(sprite) <= MOST_KEPT_PIXELS;
    Silhouette *silhouette = &sprite->silhouettes[keep_each ? part.picture : 0];
    if (!shows(silhouette, part.picture, sprite->pose)) {
        mask_make(&silhouette->mask, sprite_pixels(sprite, part.picture), box.transform, box.width, box.height);
        silhouette->pose = sprite->pose;
        silhouette->picture = part.picture;
    }
    return &silhouette->mask;
}

const Mask *silhouette_of(Sprite *sprite) {
    if (!sprite->silhouettes) {
        sprite->silhouettes = allocate(sprite_picture_count(sprite) * sizeof(Silhouette));
    }
    SpritePart part = sprite_whole(sprite);
    const Silhouette *own = &sprite->silhouettes[part.picture];
    return shows(own, part.picture, sprite->pose) ? &own->mask : remake(sprite, part);
}

void silhouettes_release(Sprite *sprite) {
    for (int i = 0; sprite->silhouettes && i < sprite_picture_count(sprite); i++) {
        mask_release(&sprite->silhouettes[i].mask);
    }
    free(sprite->silhouettes);
}
