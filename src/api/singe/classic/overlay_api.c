#include "api/singe/classic/stage.h"
#include "api/singe/overlay.h"

enum { OVERLAY_CUSTOM = 4 };

static Color color_wrapped(int red, int green, int blue, int alpha) {
    return COLOR((uint8_t)red, (uint8_t)green, (uint8_t)blue, (uint8_t)alpha);
}

/// colorBackground(red: integer, green: integer, blue: integer, alpha: integer = 0)
static void color_background(int red, int green, int blue, int alpha) {
    overlay.background = color_wrapped(red, green, blue, alpha);
}

/// colorForeground(red: integer, green: integer, blue: integer, alpha: integer = 0)
static void color_foreground(int red, int green, int blue, int alpha) {
    overlay.foreground = color_wrapped(red, green, blue, (uint8_t)alpha == 0 ? 255 : alpha);
}

/// drawTransparent(unkeyed: boolean)
static void draw_transparent(bool unkeyed) {
    stage.keys_black = !unkeyed;
    if (!overlay.cuts_off) {
        stage_set_blending(stage.keys_black);
    }
}

/// overlaySetResolution(width: integer, height: integer)
/// setOverlayResolution(width: integer, height: integer)
static void overlay_set_resolution(int width, int height) {
    if (width > 0 && height > 0) {
        stage.wanted_size = (Size){width, height};
        stage.wanted_divisor = 0;
    }
}

/// setOverlaySize(size: integer, width: integer = 0, height: integer = 0)
static void set_overlay_size(int size, int width, int height) {
    if (size == OVERLAY_FULL || size == OVERLAY_HALF) {
        stage.wanted_divisor = size == OVERLAY_FULL ? 1 : 2;
    } else if (size == OVERLAY_OVERSIZE) {
        overlay_set_resolution(OVERLAY_FIRST_SIZE.width, OVERLAY_FIRST_SIZE.height);
    } else if (size == OVERLAY_CUSTOM) {
        overlay_set_resolution(width, height);
    }
}

/// setOverlayFullAlpha()
static void set_overlay_full_alpha(void) {
    stage_show_full_alpha();
}

/// setOverlaySpriteBlend(blend: boolean)
/// spriteBlend(blend: boolean)
static void set_overlay_sprite_blend(bool blend) {
    stage_set_blending(blend);
}

#include "api/singe/classic/overlay_api.bindings.h"
