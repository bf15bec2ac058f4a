// The picture that a Singe game draws on, and the colours and the font that it draws with.
#pragma once

#include "gfx/text.h"
#include "platform/window.h"

#define OVERLAY_FIRST_SIZE ((Size){360, 240})

enum { OVERLAY_FULL = 1, OVERLAY_HALF, OVERLAY_OVERSIZE };
enum { FONT_QUALITY_SOLID = 1, FONT_QUALITY_SHADED, FONT_QUALITY_BLENDED };

extern struct Overlay {
    Size size;
    Color foreground, background;
    Font *font; // Selected for fontPrint, and owned by its handle.
    int font_quality;
    bool monochrome;
    bool cuts_off; // Whether pixels that are less than half opaque go unseen.
    int opacity;
    void (*paint_over)(Region where); // Or NULL.
} overlay;

// From here on all drawing lands on the overlay.
void overlay_start(void);
void overlay_stop(void);
// These drop the contents, unless the size stays the same. The first fixes it.
bool overlay_resize(Size size);
// From now on the size is the video's divided by this, as at first it is by 2. With no video, that is 720x480.
bool overlay_share_video(int divisor);
void overlay_follow_video(Size video);
// Makes what has been drawn so far the picture that the player sees.
void overlay_show(void);
// Goes on showing the last such picture, or a blank one.
void overlay_keep(void);
// For runtime/freshness.h.
void overlay_note_looks(void);
// In the engine's own small font, six pixels to a character.
void overlay_print(int x, int y, Text text, Color color, bool outlined);
