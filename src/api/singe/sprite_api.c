#include "api/singe/sprite.h"
#include "script/api.h"

static Handle load(const char *path, int strip_frames) {
    return handle_create(&sprite_kind, sprite_read(path, strip_frames));
}

/// spriteLoad(path: path) -> sprite: Sprite
/// Loads a picture: PNG, JPEG, GIF (still or animated), BMP, TGA or WebP.
/// > local ship = spriteLoad("art/ship.png")
/// > spriteDraw(ship, 100, 80)
static Handle sprite_load(const char *path) {
    return load(path, 1);
}

/// spriteLoadData(data: string) -> sprite: Sprite
/// Loads a picture from a string that holds a whole picture file.
/// > local bytes = assert(io.open("art/ship.png", "rb")):read("*a")
/// > spriteDraw(spriteLoadData(bytes), 100, 80)
static Handle sprite_load_data(Text data) {
    return handle_create(&sprite_kind, sprite_from_file(data, 1));
}

/// spriteLoadFrames(count: 1..16384, path: path) -> sprite: Sprite
/// Loads a strip of `count` frames, all of one width, that stand side by side in one picture. Note that the count comes
/// first.
/// > local strip = spriteLoadFrames(12, "art/explosion.png")
/// > spriteDrawFrame(strip, 100, 80, 4)
static Handle sprite_load_frames(int count, const char *path) {
    return load(path, count);
}

/// spriteUnload(sprite: Sprite)
/// Frees the memory of a sprite that you no longer need. Using it afterwards is an error.
/// > spriteUnload(ship)
static void sprite_unload(Handle sprite) {
    handle_release(sprite);
}

__attribute__((noinline)) static void draw_whole(Sprite *sprite, int x, int y) {
    sprite_draw_part(sprite, sprite_whole(sprite), x, y);
}

/// spriteDraw(sprite: Sprite, x: integer, y: integer)
/// Draws a sprite with its top left corner at x, y.
/// > spriteDraw(ship, 100, 80)
static void sprite_draw(Sprite *sprite, int x, int y) {
    if (sprite->is_simple) {
        picture_draw(&sprite->picture, x, y, COLOR_WHITE);
    } else {
        draw_whole(sprite, x, y);
    }
}

/// spriteDraw(sprite: Sprite, x: integer, y: integer, centred: boolean)
/// Draws a sprite with its centre at x, y, if `centred` is true.
/// > spriteDraw(ship, 180, 120, true)
static void sprite_draw_centred(Sprite *sprite, int x, int y, bool centred) {
    sprite_draw_posed(sprite, sprite_whole(sprite), sprite->pose, x, y, centred);
}

/// spriteDraw(sprite: Sprite, x: integer, y: integer, x2: integer, y2: integer, centred: boolean = false)
/// Draws a sprite stretched between two corners, both included.
/// > spriteDraw(ship, 0, 0, 63, 47)
static void sprite_draw_stretched(Sprite *sprite, int x, int y, int x2, int y2, bool centred) {
    sprite_draw_between(sprite, x, y, x2, y2, centred);
}

/// spriteDrawFrame(sprite: Sprite, x: integer, y: integer, frame: integer)
/// Draws one frame of a strip, counted from 1; a number out of range means the first.
/// > spriteDrawFrame(strip, 100, 80, 2)
static void sprite_draw_frame(Sprite *sprite, int x, int y, int frame) {
    sprite_draw_part(sprite, sprite_frame(sprite, frame), x, y);
}

/// spriteDrawFrame(sprite: Sprite, x: integer, y: integer, scale, frame: integer)
/// Draws one frame of a strip, scaled.
/// > spriteDrawFrame(strip, 100, 80, 3, 2)
static void sprite_draw_frame_scaled(Sprite *sprite, int x, int y, double scale, int frame) {
    sprite_draw_posed(sprite, sprite_frame(sprite, frame), pose_scaled(sprite->pose, scale, scale), x, y, false);
}

/// spriteDrawFrame(sprite: Sprite, x: integer, y: integer, scaleX, scaleY, frame: integer)
/// Draws one frame of a strip, scaled differently across and down.
/// > spriteDrawFrame(strip, 100, 80, 3, 1, 2)
static void sprite_draw_frame_stretched(Sprite *sprite, int x, int y, double scale_x, double scale_y, int frame) {
    sprite_draw_posed(sprite, sprite_frame(sprite, frame), pose_scaled(sprite->pose, scale_x, scale_y), x, y, false);
}

/// spriteDrawGrid(sprite: Sprite, x: integer, y: integer, left: integer, top: integer, width: integer, height: integer)
/// Draws one rectangle out of a sprite at x, y, such as a tile from a sheet of them. `left` and `top` say where in the
/// sprite the rectangle starts.
/// > local sheet = spriteLoad("art/rock.png")
/// > spriteDrawGrid(sheet, 100, 80, 48, 0, 24, 24)
static void sprite_draw_grid(Sprite *sprite, int x, int y, int left, int top, int width, int height) {
    sprite_draw_region(sprite, (Region){left, top, width, height}, x, y);
}

/// spriteRotateFrame(sprite: Sprite, degrees, frame: integer)
/// Chooses a frame of a strip, and how far to turn it clockwise, for spriteDrawRotatedFrame.
/// > spriteRotateFrame(strip, 45, 4)
/// > spriteDrawRotatedFrame(strip, 180, 120)
static void sprite_rotate_frame(Sprite *sprite, double degrees, int frame) {
    sprite->frame_degrees = degrees;
    sprite->rotated_frame = frame;
}

static void draw_rotated_frame(Sprite *sprite, int x, int y, double scale_x, double scale_y) {
    Pose pose = pose_scaled(sprite->pose, scale_x, scale_y);
    pose.degrees = sprite->frame_degrees;
    sprite_draw_posed(sprite, sprite_frame(sprite, sprite->rotated_frame), pose, x, y, true);
}

/// spriteDrawRotatedFrame(sprite: Sprite, x: integer, y: integer, scale = 1)
/// Draws the frame that spriteRotateFrame chose, with its centre at x, y.
/// > spriteRotateFrame(strip, 45, 4)
/// > spriteDrawRotatedFrame(strip, 180, 120, 2)
static void sprite_draw_rotated_frame(Sprite *sprite, int x, int y, double scale) {
    draw_rotated_frame(sprite, x, y, scale, scale);
}

/// spriteDrawRotatedFrame(sprite: Sprite, x: integer, y: integer, scaleX, scaleY)
/// Draws the frame that spriteRotateFrame chose, scaled differently across and down.
/// > spriteRotateFrame(strip, 45, 4)
/// > spriteDrawRotatedFrame(strip, 180, 120, 2, 1)
static void sprite_draw_rotated_frame_stretched(Sprite *sprite, int x, int y, double scale_x, double scale_y) {
    draw_rotated_frame(sprite, x, y, scale_x, scale_y);
}

/// spriteGetWidth(sprite: Sprite) -> width: integer
/// Gives a sprite's width in pixels, as it is now turned and scaled.
/// > print(spriteGetWidth(ship)) --> 32
static int sprite_get_width(Sprite *sprite) {
    return sprite_place(sprite_whole(sprite), sprite->pose).width;
}

/// spriteGetHeight(sprite: Sprite) -> height: integer
/// Gives a sprite's height in pixels, as it is now turned and scaled.
/// > print(spriteGetHeight(ship)) --> 24
static int sprite_get_height(Sprite *sprite) {
    return sprite_place(sprite_whole(sprite), sprite->pose).height;
}

/// spriteFrameWidth(sprite: Sprite) -> width: integer
/// Gives the width of one frame of a strip.
/// > print(spriteFrameWidth(strip), spriteGetWidth(strip)) --> 48  576
static int sprite_frame_width(Sprite *sprite) {
    return sprite_place(sprite_frame(sprite, 1), sprite->pose).width;
}

/// spriteFrameHeight(sprite: Sprite) -> height: integer
/// Gives the height of one frame of a strip.
/// > print(spriteFrameHeight(strip)) --> 48
static int sprite_frame_height(Sprite *sprite) {
    return sprite_place(sprite_frame(sprite, 1), sprite->pose).height;
}

/// spriteGetFrames(sprite: Sprite) -> count: integer
/// Gives how many frames a strip or an animated GIF has.
/// > print(spriteGetFrames(strip)) --> 12
static int sprite_get_frames(Sprite *sprite) {
    return sprite->frame_count;
}

/// spriteRotate(sprite: Sprite, degrees)
/// Turns a sprite clockwise, counted from how it was loaded. Its width and height change to hold it, so draw it by its
/// centre to keep it in one place.
/// > spriteRotate(ship, 45)
/// > spriteDraw(ship, 180, 120, true)
static void sprite_rotate(Sprite *sprite, double degrees) {
    sprite_set_pose(sprite, (Pose){degrees, sprite->pose.scale_x, sprite->pose.scale_y});
}

/// spriteScale(sprite: Sprite, scale)
/// Makes a sprite that many times the size at which it was loaded.
/// > spriteScale(ship, 2)
/// > print(spriteGetWidth(ship)) --> 64
static void sprite_scale(Sprite *sprite, double scale) {
    sprite_set_pose(sprite, (Pose){sprite->pose.degrees, scale, scale});
}

/// spriteScale(sprite: Sprite, scaleX, scaleY)
/// Scales a sprite differently across and down. A negative scale flips it, as in a mirror.
/// > spriteScale(ship, 1, -1)
/// > spriteDraw(ship, 100, 80)
static void sprite_stretch(Sprite *sprite, double scale_x, double scale_y) {
    sprite_set_pose(sprite, (Pose){sprite->pose.degrees, scale_x, scale_y});
}

/// spriteRotateAndScale(sprite: Sprite, degrees, scale)
/// Does spriteRotate and spriteScale in one call.
/// > spriteRotateAndScale(ship, 45, 2)
/// > spriteDraw(ship, 180, 120, true)
static void sprite_rotate_and_scale(Sprite *sprite, double degrees, double scale) {
    sprite_set_pose(sprite, (Pose){degrees, scale, scale});
}

/// spriteRotateAndScale(sprite: Sprite, degrees, scaleX, scaleY)
/// Turns a sprite, and scales it differently across and down.
/// > spriteRotateAndScale(ship, 45, 2, 1)
/// > spriteDraw(ship, 180, 120, true)
static void sprite_rotate_and_stretch(Sprite *sprite, double degrees, double scale_x, double scale_y) {
    sprite_set_pose(sprite, (Pose){degrees, scale_x, scale_y});
}

/// spriteQuality(sprite: Sprite, smooth: 0..1)
/// Chooses whether a turned or scaled sprite keeps hard pixels (0), as it does until you call this, or is smoothed (1).
/// > spriteQuality(ship, 1)
/// > spriteScale(ship, 4)
/// > spriteDraw(ship, 100, 80)
static void sprite_quality(Sprite *sprite, int smooth) {
    sprite->smooth = smooth;
}

#include "api/singe/sprite_api.bindings.h"
