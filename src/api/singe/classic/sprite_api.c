#include "api/singe/classic/figure.h"
#include "api/singe/classic/shelf.h"
#include "api/singe/classic/stage.h"

enum { MOST_STRIP_FRAMES = 512 };

static Sprite *sprite_at(int id) {
    Figure *figure = shelf_get(&shelves.sprites, id);
    return figure ? figure_sprite(figure) : NULL;
}

/// spriteLoad(path: path) -> sprite: integer
static Outcome sprite_load(const char *path, int *id) {
    return shelf_add(&shelves.sprites, figure_of_sprite(sprite_read(path, 1)), id);
}

/// spriteLoadData(data: string) -> sprite: integer
static Outcome sprite_load_data(Text data, int *id) {
    return shelf_add(&shelves.sprites, figure_of_sprite(sprite_from_file(data, 1)), id);
}

/// spriteLoadFrames(count: integer, path: path) -> sprite: integer
static Outcome sprite_load_frames(int count, const char *path, int *id) {
    if (count < 2 || count > MOST_STRIP_FRAMES) {
        return fail("Argument 1 (count) must be from 2 to %d, got %d.", MOST_STRIP_FRAMES, count);
    }
    return shelf_add(&shelves.sprites, figure_of_sprite(sprite_read(path, count)), id);
}

/// spriteUnload(sprite: integer)
static Outcome sprite_unload(int id) {
    return shelf_remove(&shelves.sprites, id);
}

static inline Size size_of(const Figure *figure) {
    if (figure_is_text(figure)) {
        return (Size){figure->bounds.width, figure->bounds.height};
    }
    Placement placement = sprite_place(sprite_whole(figure->sprite), figure->sprite->pose);
    return (Size){placement.width, placement.height};
}

// To turn or scale a picture is to lose its colour key, so that its whole box replaces what is under it.
static void draw_posed(const Figure *figure, SpritePart part, Pose pose, int x, int y) {
    if (!figure->keeps_key && !pose_is_as_loaded(pose)) {
        Placement placement = sprite_place(part, pose);
        stage_erase((Region){x, y, placement.width, placement.height});
    }
    sprite_draw_posed(figure->sprite, part, pose, x, y, false);
}

__attribute__((noinline)) static void draw_elaborate(const Figure *figure, int x, int y) {
    if (figure_is_text(figure)) {
        stage_write(&figure->lettering, text_of(figure->words), x, y, figure->bounds);
    } else {
        draw_posed(figure, sprite_whole(figure->sprite), figure->sprite->pose, x, y);
    }
}

static inline void draw(const Figure *figure, int x, int y) {
    if (!figure_is_text(figure) && figure->sprite->is_simple) {
        picture_draw(&figure->sprite->picture, x, y, COLOR_WHITE);
    } else {
        draw_elaborate(figure, x, y);
    }
}

/// spriteDraw(x, y, sprite: integer)
static Outcome sprite_draw(double x, double y, int id) {
    Figure *figure = shelf_get(&shelves.sprites, id);
    if (figure) {
        draw(figure, stage_x(x), stage_y(y));
    }
    return figure != NULL;
}

/// spriteDraw(x, y, centred: boolean, sprite: integer)
static Outcome sprite_draw_centred(double x, double y, bool centred, int id) {
    Figure *figure = shelf_get(&shelves.sprites, id);
    if (figure) {
        Size size = centred ? size_of(figure) : (Size){0};
        draw(figure, (int)(stage_x(x) - size.width / 2.0), (int)(stage_y(y) - size.height / 2.0));
    }
    return figure != NULL;
}

/// spriteDraw(x, y, x2: integer, y2: integer, centred: boolean, sprite: integer)
static Outcome sprite_draw_stretched_centred(double x, double y, int x2, int y2, bool centred, int id) {
    Sprite *sprite = sprite_at(id);
    if (sprite) {
        sprite_draw_between(sprite, stage_x(x), stage_y(y), x2, y2, centred);
    }
    return sprite != NULL;
}

/// spriteDraw(x, y, x2: integer, y2: integer, sprite: integer)
static Outcome sprite_draw_stretched(double x, double y, int x2, int y2, int id) {
    return sprite_draw_stretched_centred(x, y, x2, y2, false, id);
}

/// spriteDrawFrame(x, y, scaleX, scaleY, frame: integer, sprite: integer)
static Outcome sprite_draw_frame_stretched(double x, double y, double scale_x, double scale_y, int frame, int id) {
    Sprite *sprite = sprite_at(id);
    if (sprite && scale_x > 0 && scale_y > 0) {
        sprite_draw_posed(sprite, sprite_frame(sprite, frame), (Pose){0, scale_x, scale_y}, stage_x(x), stage_y(y),
                          false);
    }
    return sprite != NULL;
}

/// spriteDrawFrame(x, y, scale, frame: integer, sprite: integer)
static Outcome sprite_draw_frame_scaled(double x, double y, double scale, int frame, int id) {
    return sprite_draw_frame_stretched(x, y, scale, scale, frame, id);
}

/// spriteDrawFrame(x, y, frame: integer, sprite: integer)
static Outcome sprite_draw_frame(double x, double y, int frame, int id) {
    return sprite_draw_frame_stretched(x, y, 1, 1, frame, id);
}

/// spriteDrawGrid(x, y, sprite: integer, left: integer, top: integer, width: integer, height: integer)
static Outcome sprite_draw_grid(double x, double y, int id, int left, int top, int width, int height) {
    Sprite *sprite = sprite_at(id);
    if (sprite) {
        sprite_draw_region(sprite, (Region){left, top, width, height}, stage_x(x), stage_y(y));
    }
    return sprite != NULL;
}

/// spriteRotateFrame(degrees, frame: integer, sprite: integer)
static Outcome sprite_rotate_frame(double degrees, int frame, int id) {
    Sprite *sprite = sprite_at(id);
    if (sprite) {
        sprite->frame_degrees = degrees;
        sprite->rotated_frame = frame;
    }
    return sprite != NULL;
}

/// spriteDrawRotatedFrame(x, y, scaleX, scaleY, sprite: integer)
static Outcome sprite_draw_rotated_frame_stretched(double x, double y, double scale_x, double scale_y, int id) {
    Sprite *sprite = sprite_at(id);
    if (sprite) {
        Pose pose = {sprite->frame_degrees, scale_x, scale_y};
        sprite_draw_posed(sprite, sprite_frame(sprite, sprite->rotated_frame), pose, stage_x(x), stage_y(y), true);
    }
    return sprite != NULL;
}

/// spriteDrawRotatedFrame(x, y, scale, sprite: integer)
static Outcome sprite_draw_rotated_frame_scaled(double x, double y, double scale, int id) {
    return sprite_draw_rotated_frame_stretched(x, y, scale, scale, id);
}

/// spriteDrawRotatedFrame(x, y, sprite: integer)
static Outcome sprite_draw_rotated_frame(double x, double y, int id) {
    return sprite_draw_rotated_frame_stretched(x, y, 1, 1, id);
}

/// spriteGetWidth(sprite: integer) -> width: integer
static Outcome sprite_get_width(int id, int *width) {
    Figure *figure = shelf_get(&shelves.sprites, id);
    *width = figure ? size_of(figure).width : 0;
    return figure != NULL;
}

/// spriteGetHeight(sprite: integer) -> height: integer
/// spriteFrameHeight(sprite: integer) -> height: integer
static Outcome sprite_get_height(int id, int *height) {
    Figure *figure = shelf_get(&shelves.sprites, id);
    *height = figure ? size_of(figure).height : 0;
    return figure != NULL;
}

/// spriteFrameWidth(sprite: integer) -> width: integer
static Outcome sprite_frame_width(int id, int *width) {
    Sprite *sprite = sprite_at(id);
    *width = sprite ? sprite_frame(sprite, 1).region.width : 0;
    return sprite != NULL;
}

/// spriteGetFrames(sprite: integer) -> count: integer
static Outcome sprite_get_frames(int id, int *count) {
    Sprite *sprite = sprite_at(id);
    *count = sprite ? sprite->frame_count : 0;
    return sprite != NULL;
}

// Parts that are LEFT_OUT stay as they are. Text and strips take no pose.
static Outcome set_pose(int id, Pose pose) {
    Figure *figure = shelf_get(&shelves.sprites, id);
    if (figure && !figure_is_text(figure) && (figure->sprite->animation || figure->sprite->frame_count == 1)) {
        Pose old = figure->sprite->pose;
        sprite_set_pose(figure->sprite, (Pose){pose.degrees == LEFT_OUT ? old.degrees : pose.degrees,
                                               pose.scale_x == LEFT_OUT ? old.scale_x : pose.scale_x,
                                               pose.scale_y == LEFT_OUT ? old.scale_y : pose.scale_y});
    }
    return figure != NULL;
}

/// spriteRotate(degrees, sprite: integer)
static Outcome sprite_rotate(double degrees, int id) {
    return set_pose(id, (Pose){degrees, LEFT_OUT, LEFT_OUT});
}

/// spriteScale(scale, sprite: integer)
static Outcome sprite_scale(double scale, int id) {
    return set_pose(id, (Pose){LEFT_OUT, scale, scale});
}

/// spriteScale(scaleX, scaleY, sprite: integer)
static Outcome sprite_stretch(double scale_x, double scale_y, int id) {
    return set_pose(id, (Pose){LEFT_OUT, scale_x, scale_y});
}

/// spriteRotateAndScale(degrees, scale, sprite: integer)
static Outcome sprite_rotate_and_scale(double degrees, double scale, int id) {
    return set_pose(id, (Pose){degrees, scale, scale});
}

/// spriteRotateAndScale(degrees, scaleX, scaleY, sprite: integer)
static Outcome sprite_rotate_and_stretch(double degrees, double scale_x, double scale_y, int id) {
    return set_pose(id, (Pose){degrees, scale_x, scale_y});
}

/// spriteQuality(smooth: integer, sprite: integer)
static Outcome sprite_quality(int smooth, int id) {
    Sprite *sprite = sprite_at(id);
    if (sprite) {
        sprite->smooth = smooth != 0;
    }
    return sprite != NULL;
}

/// spriteResetColorKey(keep: boolean, sprite: integer)
static Outcome sprite_reset_color_key(bool keep, int id) {
    Figure *figure = shelf_get(&shelves.sprites, id);
    if (figure) {
        figure->keeps_key = keep;
    }
    return figure != NULL;
}

#include "api/singe/classic/sprite_api.bindings.h"
