#include <lauxlib.h>

#include "api/singe/overlay.h"
#include "gfx/shapes.h"
#include "gfx/state.h"
#include "script/api.h"

static Color shape_color(void) {
    return color_with_alpha(overlay.foreground, 255);
}

/// colorBackground(red: integer, green: integer, blue: integer, alpha: integer = 0)
/// Sets the colour that overlayClear fills with. Without an alpha it is see-through, so that a video or a 3D scene can
/// show: give 255 for a solid colour.
/// > colorBackground(0, 0, 64, 255)
/// > overlayClear()
static void color_background(int red, int green, int blue, int alpha) {
    overlay.background = color_clamped(red, green, blue, alpha);
}

/// colorForeground(red: integer, green: integer, blue: integer, alpha: integer = 255)
/// Sets the colour of all shapes, and of fontPrint, from now on. The alpha counts only for text.
/// > colorForeground(0, 255, 0)
/// > overlayFillBox(10, 10, 41, 33)
static void color_foreground(int red, int green, int blue, int alpha) {
    overlay.foreground = color_clamped(red, green, blue, alpha);
}

/// overlayBox(x1: integer, y1: integer, x2: integer, y2: integer)
/// Draws the outline of a box between two opposite corners, both included. The last two numbers are a corner, not a
/// width and a height.
/// > overlayBox(10, 10, 41, 33)
static void overlay_box(int x1, int y1, int x2, int y2) {
    shape_box(x1, y1, x2, y2, shape_color());
}

/// overlayCircle(x: integer, y: integer, radius: integer)
/// Draws the outline of a circle round x, y. Its outermost pixels are one less than the radius from the centre.
/// > overlayCircle(180, 120, 10)
static void overlay_circle(int x, int y, int radius) {
    if (radius > 0) {
        int reach = radius - 1;
        shape_ellipse(x - reach, y - reach, x + reach, y + reach, shape_color());
    }
}

/// overlayClear()
/// Wipes out all that has been drawn, by filling the overlay with the background colour.
/// > function onOverlayUpdate()
/// >     overlayClear()
/// >     overlayPrint(4, 4, math.floor(os.clock()))
/// > end
static void overlay_clear(void) {
    gfx_clear(overlay.background);
}

/// overlayEllipse(x1: integer, y1: integer, x2: integer, y2: integer)
/// Draws the outline of the ellipse that fills the box between two corners.
/// > overlayEllipse(100, 100, 159, 129)
static void overlay_ellipse(int x1, int y1, int x2, int y2) {
    shape_ellipse(x1, y1, x2, y2, shape_color());
}

/// overlayFillBox(x1: integer, y1: integer, x2: integer, y2: integer)
/// Draws a solid box between two corners, both included.
/// > overlayFillBox(10, 10, 41, 33)
static void overlay_fill_box(int x1, int y1, int x2, int y2) {
    shape_filled_box(x1, y1, x2, y2, shape_color());
}

/// overlayFillCircle(x: integer, y: integer, radius: integer)
/// Draws a solid circle, of the same size as overlayCircle would.
/// > overlayFillCircle(180, 120, 10)
static void overlay_fill_circle(int x, int y, int radius) {
    if (radius > 0) {
        int reach = radius - 1;
        shape_filled_ellipse(x - reach, y - reach, x + reach, y + reach, shape_color());
    }
}

/// overlayFillEllipse(x1: integer, y1: integer, x2: integer, y2: integer)
/// Draws the solid ellipse that fills the box between two corners.
/// > overlayFillEllipse(100, 100, 159, 129)
static void overlay_fill_ellipse(int x1, int y1, int x2, int y2) {
    shape_filled_ellipse(x1, y1, x2, y2, shape_color());
}

/// overlayGetHeight() -> height: integer
/// Gives the overlay's height in pixels.
/// > print(overlayGetHeight()) --> 240
static int overlay_get_height(void) {
    return overlay.size.height;
}

/// overlayGetWidth() -> width: integer
/// Gives the overlay's width in pixels.
/// > print(overlayGetWidth()) --> 360
static int overlay_get_width(void) {
    return overlay.size.width;
}

/// overlayLine(x1: integer, y1: integer, x2: integer, y2: integer)
/// Draws a line from x1, y1 to x2, y2, both ends included.
/// > overlayLine(20, 200, 340, 40)
static void overlay_line(int x1, int y1, int x2, int y2) {
    shape_line(x1, y1, x2, y2, shape_color());
}

/// overlayPlot(x: integer, y: integer)
/// Draws one pixel.
/// > overlayPlot(180, 120)
static void overlay_plot(int x, int y) {
    shape_fill((Region){x, y, 1, 1}, shape_color());
}

/// overlayPrint(x: integer, y: integer, text: text)
/// Writes text or a number with its top left corner at x, y. The built-in font is white with a dark outline, and six
/// pixels to a character.
/// > overlayPrint(4, 4, "SCORE " .. 100)
static void overlay_print_plainly(int x, int y, Text text) {
    overlay_print(x, y, text, COLOR_WHITE, true);
}

static bool read_color(lua_State *L, Color *color) {
    static const char *const names[] = {"r", "g", "b"};
    int parts[3] = {0};
    for (int i = 0; i < 3; i++) {
        if (!lua_istable(L, -1)) {
            return false;
        }
        lua_rawgeti(L, -1, i + 1);
        lua_getfield(L, -2, names[i]);
        int given = lua_isnil(L, -2) ? -1 : -2;
        if (lua_type(L, given) != LUA_TNUMBER) {
            return false;
        }
        parts[i] = api_integer(lua_tonumber(L, given));
        lua_pop(L, 2);
    }
    *color = color_clamped(parts[0], parts[1], parts[2], 255);
    return true;
}

/// overlayPrint(x: integer, y: integer, text: text, style: table)
/// Writes in the built-in font with a style: a table whose `color` is a list of red, green and blue, and whose
/// `outline` is true or false.
/// > overlayPrint(4, 4, "DANGER", { color = { 255, 0, 0 }, outline = false })
static Outcome overlay_print_in_style(lua_State *L, int x, int y, Text text, int style) {
    Color color = COLOR_WHITE;
    lua_getfield(L, style, "color");
    if (!lua_isnil(L, -1) && !read_color(L, &color)) {
        return fail("The style's color must be three numbers, such as {255, 0, 0}.");
    }
    lua_getfield(L, style, "outline");
    overlay_print(x, y, text, color, lua_isnil(L, -1) || lua_toboolean(L, -1));
    return true;
}

/// overlaySetMonochrome(grey: boolean)
/// Shows the overlay in shades of grey, or in colour again.
/// > overlaySetMonochrome(true)
static void overlay_set_monochrome(bool grey) {
    overlay.monochrome = grey;
}

/// overlaySetResolution(width: 1..16384, height: 1..16384)
/// Gives the overlay another size, at once. What was on it is lost.
/// > overlaySetResolution(640, 480)
/// > print(overlayGetWidth(), overlayGetHeight()) --> 640  480
static Outcome overlay_set_resolution(int width, int height) {
    return overlay_resize((Size){width, height});
}

/// setOverlayOpacity(opacity: 0..255)
/// Fades the whole overlay, from 0 for unseen to 255 for solid.
/// > setOverlayOpacity(128)
static void set_overlay_opacity(int opacity) {
    overlay.opacity = opacity;
}

/// setOverlayResolution(width: 1..16384, height: 1..16384)
/// Is the older name of overlaySetResolution.
/// > setOverlayResolution(640, 480)
static Outcome set_overlay_resolution(int width, int height) {
    return overlay_set_resolution(width, height);
}

/// setOverlaySize(size: 1..3)
/// Makes the overlay the video's size (720x480 with none) for OVERLAY_FULL, half that for OVERLAY_HALF, and 360x240 for
/// OVERLAY_OVERSIZE.
/// > setOverlaySize(OVERLAY_FULL)
static Outcome set_overlay_size(int size) {
    return size == OVERLAY_OVERSIZE ? overlay_resize(OVERLAY_FIRST_SIZE)
                                    : overlay_share_video(size == OVERLAY_FULL ? 1 : 2);
}

/// setOverlaySize(size: 4..4, width: 1..16384, height: 1..16384)
/// With 4 as its first number, gives the overlay any size, as overlaySetResolution does.
/// > setOverlaySize(4, 640, 480)
static Outcome set_overlay_size_freely(int size, int width, int height) {
    (void)size;
    return overlay_set_resolution(width, height);
}

#include "api/singe/overlay_api.bindings.h"
