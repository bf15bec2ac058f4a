// The pictures from which an Image is being made, one for each slice of each mipmap level. They are kept here, and not
// on the C stack, so that an error part of the way through loses nothing.
#pragma once

#include <lua.h>

#include "gfx/texture.h"

typedef struct {
    int slice, level;
    Pixels pixels;
} ImagePiece;

typedef struct {
    const ImagePiece *pieces; // Good until the next call of either function.
    size_t count;
    TextureSetup setup; // With the levels that were given.
    int density;        // From a file name such as ship@2x.png, or else 1.
} ImageSource;

// Reads the first argument of newImage or of its kin, and raises LÖVE's error unless it makes a whole texture.
// `with_mipmaps` takes those that a compressed file has.
ImageSource image_source_read(lua_State *L, TextureKind kind, bool with_mipmaps);
void image_source_clear(void);
