// The engine's own words over a game's picture, at a size that suits the present target.
#pragma once

#include "gfx/color.h"

void caption_write(int x, int y, const char *words, Color color);
int caption_height(void);
int caption_width(int characters);
void caption_release(void);
