// The two kinds of font that are made of pictures.
#pragma once

#include "api/love/filesystem/file_data.h"
#include "api/love/image/image_data.h"
#include "gfx/typeface.h"

// One row of glyphs, kept apart by the colour of the first pixel. `count` is set to how many characters were named.
Typeface *image_font_read(const ImageData *image, Text characters, int extra_spacing, int *count);

// AngelCode's BMFont, in its text form.
bool bmfont_is_known(Text contents);
// The pages that are not among `images` are read from beside the file.
Typeface *bmfont_read(const FileData *file, ImageData *const *images, int image_count);

enum { BMFONT_MOST_PAGES = 256 };
