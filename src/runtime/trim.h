// What a cabinet puts over and around the picture: scanlines, a bezel, the score panel and a light gun's border.
#pragma once

#include "runtime/framing.h"

// For the caller to free; NULL if there is no bezel.
char *trim_bezel_path(const CabinetOptions *options);
// Loads the bezel. One that cannot be read is reported and done without.
void trim_start(const CabinetOptions *options);
void trim_stop(void);
// Zero without one.
Size trim_bezel_size(void);
// On the upright target, after the picture.
void trim_paint(const Layout *layout);
