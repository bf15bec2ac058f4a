// Rasterizer: a typeface, and how it is to be rendered.
#pragma once

#include <lua.h>

#include "api/love/object.h"
#include "gfx/typeface.h"

enum { DEFAULT_FONT_SIZE = 12 };

typedef struct {
    Object object;
    Typeface *typeface;
    Hinting hinting;
    float dpi_scale;
    int glyph_count;
} Rasterizer;

extern const ObjectType rasterizer_type;

// LÖVE's default typeface, at its default size.
Rasterizer *rasterizer_create_default(void);

// These make one from the arguments of newRasterizer and of newImageRasterizer, for the caller to release. They raise
// LÖVE's errors.
Rasterizer *love_make_rasterizer(lua_State *L);
Rasterizer *love_make_image_rasterizer(lua_State *L);
