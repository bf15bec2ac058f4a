#include "api/singe/lettering.h"
#include "api/singe/overlay.h"
#include "api/singe/sprite.h"
#include "script/api.h"

static bool has_font(void) {
    return overlay.font || fail("No font is selected.\nLoad one first with fontLoad, or write with overlayPrint.");
}

/// fontLoad(path: path, size: 1..1024) -> font: Font
/// Loads a TrueType or OpenType font at a size in pixels, and selects it for fontPrint.
/// > local large = fontLoad("font.ttf", 24) -- Bring a font of your own.
/// > fontPrint(10, 10, "Game over")
static Handle font_load(const char *path, int size) {
    return handle_create(&font_kind, lettering_load_font(path, size));
}

/// fontLoadBuiltIn(size: 1..1024) -> font: Font
/// Loads the font of overlayPrint at any size in pixels, and selects it. It needs no file, and its characters are all
/// equally wide: about six tenths of the size.
/// > local large = fontLoadBuiltIn(30)
/// > fontPrint(10, 10, "Game over")
static Handle font_load_built_in(int size) {
    return handle_create(&font_kind, overlay.font = font_create_built_in(size));
}

/// fontPrint(x: integer, y: integer, text: text)
/// Writes in the selected font and the foreground colour, with the line's top left corner at x, y.
/// > fontLoadBuiltIn(24)
/// > colorForeground(255, 200, 0)
/// > fontPrint(10, 10, "Game over")
static Outcome font_print(int x, int y, Text text) {
    if (!has_font()) {
        return OUTCOME_FAILED;
    }
    Lettering lettering = lettering_now();
    lettering_draw(&lettering, text, x, y);
    return true;
}

/// fontQuality(quality: 1..3)
/// Chooses the edges of letters in all fonts. They are hard with FONT_QUALITY_SOLID, as they are until you call this.
/// They fade into the background colour with FONT_QUALITY_SHADED, and into whatever is behind them with
/// FONT_QUALITY_BLENDED.
/// > fontQuality(FONT_QUALITY_BLENDED)
static void font_quality(int quality) {
    overlay.font_quality = quality;
}

/// fontSelect(font: Font)
/// Chooses the font that fontPrint and fontToSprite use.
/// > local large, small = fontLoadBuiltIn(30), fontLoadBuiltIn(12)
/// > fontSelect(large)
/// > fontPrint(10, 10, "Rocks")
/// > fontSelect(small)
/// > fontPrint(10, 50, "Press Space")
static void font_select(Font *font) {
    overlay.font = font;
}

/// fontToSprite(text: text) -> sprite: Sprite
/// Makes a sprite of some text, in the selected font and the present colour and quality. You can then measure, centre,
/// turn or scale it.
/// > fontLoadBuiltIn(24)
/// > local title = fontToSprite("Rocks")
/// > spriteDraw(title, 180, 120, true)
static Handle font_to_sprite(Text text) {
    return has_font() ? handle_create(&sprite_kind, sprite_from_text(lettering_now(), text)) : NO_HANDLE;
}

/// fontUnload(font: Font)
/// Frees the memory of a font that you no longer need. Sprites that were made with it still work.
/// > fontUnload(font)
static void font_unload(Handle font) {
    handle_release(font);
}

#include "api/singe/font_api.bindings.h"
