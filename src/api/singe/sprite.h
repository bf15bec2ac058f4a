// A sprite is a still picture, a strip of frames side by side, an animated GIF, or a piece of text; with how it is
// turned and scaled.
#pragma once

#include "api/singe/animation.h"
#include "api/singe/lettering.h"
#include "gfx/image_file.h"
#include "script/handles.h"

// How a rectangle is scaled and then turned about its centre. It is placed by the upright box around the result.
typedef struct {
    double degrees, scale_x, scale_y;
} Pose;

static inline bool pose_is_as_loaded(Pose pose) {
    return pose.degrees == 0 && pose.scale_x == 1 && pose.scale_y == 1;
}

static inline Pose pose_scaled(Pose pose, double scale_x, double scale_y) {
    return (Pose){pose.degrees, pose.scale_x * scale_x, pose.scale_y * scale_y};
}

typedef struct Label Label;
typedef struct Silhouette Silhouette;

typedef struct {
    Picture picture; // Of a still picture or a strip. Text has none until it is asked for its pixels.
    bool is_simple;  // Whether drawing it is no more than drawing `picture`.
    bool smooth;
    int width, height; // Before any pose.
    int frame_count;
    Pose pose;
    int rotated_frame; // What spriteRotateFrame chose.
    double frame_degrees;
    Animation *animation;
    Label *label;
    Silhouette *silhouettes;
} Sprite;

extern const HandleKind sprite_kind;

// `strip_frames` is how many frames stand side by side in it; 1 for an ordinary picture or a GIF.
Sprite *sprite_from_file(Text contents, int strip_frames);
// The same, by the file's name.
Sprite *sprite_read(const char *path, int strip_frames);
Sprite *sprite_from_text(Lettering lettering, Text text);

void sprite_set_pose(Sprite *sprite, Pose pose);

// A rectangle of one of a sprite's pictures, which are counted from 0. Only a GIF has more than one.
typedef struct {
    int picture;
    Region region;
} SpritePart;

static inline int sprite_picture_count(const Sprite *sprite) {
    return sprite->animation ? sprite->frame_count : 1;
}

// All that is showing now.
static inline SpritePart sprite_whole(const Sprite *sprite) {
    return (SpritePart){sprite->animation ? animation_frame(sprite->animation) : 0,
                        {0, 0, sprite->width, sprite->height}};
}

// Counted from 1. Out of range means the first.
static inline SpritePart sprite_frame(const Sprite *sprite, int frame) {
    int index = frame >= 1 && frame <= sprite->frame_count ? frame - 1 : 0;
    if (sprite->animation) {
        return (SpritePart){index, {0, 0, sprite->width, sprite->height}};
    }
    int width = sprite->width / sprite->frame_count;
    return (SpritePart){0, {index * width, 0, width, sprite->height}};
}

Bitmap sprite_pixels(Sprite *sprite, int picture);

// The upright box around a posed part: its size, and what takes the part's own pixels into it.
typedef struct {
    int width, height;
    Affine transform;
} Placement;

// For the two below, which keep the usual case inline.
Placement sprite_place_turned(Region region, const Pose *pose);
void sprite_draw_turned(Sprite *sprite, const SpritePart *part, const Pose *pose, int x, int y, bool centred);

static inline Placement sprite_place(SpritePart part, Pose pose) {
    return pose_is_as_loaded(pose) ? (Placement){part.region.width, part.region.height, affine_translation(0, 0)}
                                   : sprite_place_turned(part.region, &pose);
}

// Half of an odd size rounds up, as dropping the fraction from the corner's place would have it.
static inline int sprite_corner(int place, int size, bool centred) {
    return place - centred * (size + 1) / 2;
}

// These put the box's top left corner at x, y, or if `centred` its centre.
__attribute__((always_inline)) static inline void sprite_draw_posed(Sprite *sprite, SpritePart part, Pose pose, int x,
                                                                    int y, bool centred) {
    Region region = part.region;
    if (sprite->is_simple && pose_is_as_loaded(pose)) {
        batch_rectangle(picture_part(&sprite->picture, region), FILTER_EITHER, sprite_corner(x, region.width, centred),
                        sprite_corner(y, region.height, centred), region.width, region.height, COLOR_WHITE);
    } else {
        sprite_draw_turned(sprite, &part, &pose, x, y, centred);
    }
}

// Stretches the box to reach x2, y2.
void sprite_draw_between(Sprite *sprite, int x, int y, int x2, int y2, bool centred);
// The region may reach past the sprite's edges.
void sprite_draw_region(Sprite *sprite, Region region, int x, int y);

static inline void sprite_draw_part(Sprite *sprite, SpritePart part, int x, int y) {
    sprite_draw_posed(sprite, part, sprite->pose, x, y, false);
}
