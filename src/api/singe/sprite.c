#include "api/singe/sprite.h"

#include <math.h>

#include "api/singe/animation.h"
#include "api/singe/loading.h"
#include "api/singe/silhouette.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "files/files.h"

// Text stays text, drawn glyph by glyph from the atlas: some games make a new sprite of it every frame and never unload
// one.
struct Label {
    Lettering lettering;
    size_t length;
    char chars[];
};

static void destroy(void *object) {
    Sprite *sprite = object;
    picture_release(&sprite->picture);
    silhouettes_release(sprite);
    animation_destroy(sprite->animation);
    if (sprite->label) {
        font_release(sprite->label->lettering.pens[0].font);
        free(sprite->label);
    }
    free(sprite);
}

const HandleKind sprite_kind = {"sprite", "spriteLoad", .destroy = destroy};

static Sprite *create(int width, int height, int frame_count) {
    Sprite *sprite = NEW(Sprite);
    *sprite =
        (Sprite){.width = width, .height = height, .frame_count = frame_count, .pose = {0, 1, 1}, .rotated_frame = 1};
    return sprite;
}

Sprite *sprite_from_file(Text contents, int strip_frames) {
    ImageFile image;
    if (!image_file_decode(contents, &image)) {
        return NULL;
    }
    Bitmap first = image.frames[0].bitmap;
    Sprite *sprite = create(first.width, first.height, image.count > 1 ? image.count : strip_frames);
    if (image.count > 1) {
        sprite->animation = animation_create(image);
    } else {
        sprite->picture = picture_of(first);
        sprite->is_simple = true;
    }
    free(image.frames);
    if (!texture_size_is_allowed(first.width, first.height) ||
        (strip_frames > first.width &&
         !fail("It is %d pixels wide, too narrow for %d frames.", first.width, strip_frames))) {
        destroy(sprite);
        return NULL;
    }
    return sprite;
}

Sprite *sprite_read(const char *path, int strip_frames) {
    Bytes file;
    if (!files_read(path, &file)) {
        return NULL;
    }
    Sprite *sprite = sprite_from_file(text_of_bytes(file), strip_frames);
    free(file.data);
    return loading_result(path, sprite);
}

Sprite *sprite_from_text(Lettering lettering, Text text) {
    Region size = text_measure(lettering.pens[0], text);
    if (!bitmap_size_is_allowed(size.width, size.height)) {
        return NULL;
    }
    Sprite *sprite = create(size.width, size.height, 1);
    sprite->label = allocate(sizeof(Label) + text.length);
    sprite->label->lettering = lettering;
    sprite->label->length = text.length;
    memcpy(sprite->label->chars, text.chars, text.length);
    font_retain(lettering.pens[0].font);
    return sprite;
}

void sprite_set_pose(Sprite *sprite, Pose pose) {
    sprite->pose = pose;
    sprite->is_simple = !sprite->animation && !sprite->label && pose_is_as_loaded(pose);
}

static Picture *picture_at(Sprite *sprite, int index) {
    const Label *label = sprite->label;
    if (label && !sprite->picture.bitmap.pixels) {
        sprite->picture = picture_of(bitmap_create(larger_int(1, sprite->width), sprite->height));
        for (int i = 0; i < label->lettering.count; i++) {
            text_paint(label->lettering.pens[i], (Text){label->chars, label->length}, sprite->picture.bitmap);
        }
    }
    return sprite->animation ? animation_picture(sprite->animation, index) : &sprite->picture;
}

Bitmap sprite_pixels(Sprite *sprite, int picture) {
    return picture_at(sprite, picture)->bitmap;
}

// Exact at the right angles, where a rounding error would cost a row of pixels.
static void turn(double degrees, double *sine, double *cosine) {
    static const double sines[] = {0, 1, 0, -1};
    double quarters = degrees / 90;
    if (fabs(quarters) < 1e9 && quarters == (int)quarters) {
        *sine = sines[(int)quarters & 3];
        *cosine = sines[((int)quarters + 1) & 3];
    } else {
        sincos(quarters * (M_PI / 2), sine, cosine);
    }
}

static int whole_pixels(double length) {
    return (int)smaller(length + 1 - 1e-6, 1 << 29);
}

Placement sprite_place_turned(Region region, const Pose *pose) {
    // A sprite is often drawn many times in one pose.
    static double degrees, sine, cosine = 1;
    if (pose->degrees != degrees) {
        degrees = pose->degrees;
        turn(degrees, &sine, &cosine);
    }
    double width = region.width, height = region.height;
    double scale_x = clamp(pose->scale_x, -1e9, 1e9), scale_y = clamp(pose->scale_y, -1e9, 1e9);
    double a = cosine * scale_x, b = sine * scale_x, c = -sine * scale_y, d = cosine * scale_y;
    int box_width = whole_pixels(fabs(a) * width + fabs(c) * height),
        box_height = whole_pixels(fabs(b) * width + fabs(d) * height);
    return (Placement){
        box_width,
        box_height,
        {a, b, c, d, (box_width - a * width - c * height) / 2, (box_height - b * width - d * height) / 2}};
}

static void draw_placed(Sprite *sprite, SpritePart part, Placement placement, int x, int y) {
    Affine at = placement.transform;
    at.tx += x;
    at.ty += y;
    Filter filter = sprite->smooth ? FILTER_LINEAR : FILTER_NEAREST;
    const Label *label = sprite->label;
    if (label && part.region.width == sprite->width && part.region.height == sprite->height) {
        for (int i = 0; i < label->lettering.count; i++) {
            text_draw_transformed(label->lettering.pens[i], (Text){label->chars, label->length}, at, filter);
        }
        return;
    }
    Patch patch = picture_part(picture_at(sprite, part.picture), part.region);
    batch_transformed(patch, filter, at, part.region.width, part.region.height, COLOR_WHITE);
}

// In one piece, since to pass these structs from function to function takes longer than the work.
__attribute__((flatten)) void sprite_draw_turned(Sprite *sprite, const SpritePart *part, const Pose *pose, int x, int y,
                                                 bool centred) {
    Placement placement = sprite_place(*part, *pose);
    draw_placed(sprite, *part, placement, sprite_corner(x, placement.width, centred),
                sprite_corner(y, placement.height, centred));
}

void sprite_draw_between(Sprite *sprite, int x, int y, int x2, int y2, bool centred) {
    SpritePart part = sprite_whole(sprite);
    Placement placement = sprite_place(part, sprite->pose);
    int width = x2 - x + 1, height = y2 - y + 1;
    if (width > 0 && height > 0 && placement.width > 0 && placement.height > 0) {
        float across = (float)width / placement.width, down = (float)height / placement.height;
        Affine at = placement.transform;
        placement.transform =
            (Affine){at.a * across, at.b * down, at.c * across, at.d * down, at.tx * across, at.ty * down};
        draw_placed(sprite, part, placement, sprite_corner(x, width, centred), sprite_corner(y, height, centred));
    }
}

void sprite_draw_region(Sprite *sprite, Region region, int x, int y) {
    SpritePart part = sprite_whole(sprite);
    int left = larger_int(region.x, 0), top = larger_int(region.y, 0);
    part.region = (Region){left, top, smaller_int(region.x + region.width, sprite->width) - left,
                           smaller_int(region.y + region.height, sprite->height) - top};
    if (part.region.width > 0 && part.region.height > 0) {
        sprite_draw_part(sprite, part, x + left - region.x, y + top - region.y);
    }
}
