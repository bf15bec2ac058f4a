#include "api/singe/lettering.h"

#include "api/singe/loading.h"
#include "api/singe/overlay.h"
#include "base/failure.h"
#include "files/files.h"

static void destroy_font(void *font) {
    if (overlay.font == font) {
        overlay.font = NULL;
    }
    font_release(font);
}

const HandleKind font_kind = {"font", "fontLoad", .destroy = destroy_font};

Font *lettering_load_font(const char *path, int size) {
    Bytes file;
    if (!files_read(path, &file)) {
        return NULL;
    }
    Font *font = loading_result(path, font_create(file, size));
    overlay.font = font ? font : overlay.font;
    return font;
}

Lettering lettering_now(void) {
    Pen ink = {overlay.font, overlay.font_quality == FONT_QUALITY_SOLID ? GLYPHS_CRISP : GLYPHS_SMOOTH,
               overlay.foreground};
    if (overlay.font_quality != FONT_QUALITY_SHADED) {
        return (Lettering){{ink}, 1};
    }
    Pen ground = {overlay.font, GLYPHS_SILHOUETTE,
                  color_with_alpha(overlay.background, color_channel(ink.color, ALPHA))};
    return (Lettering){{ground, ink}, 2};
}
