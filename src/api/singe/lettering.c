#include "api/singe/lettering.h"

#include "api/singe/overlay.h"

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
