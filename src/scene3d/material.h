// What a surface looks like. Whatever uses a material holds a reference to it.
#pragma once

#include "base/bytes.h"
#include "gfx/texture.h"

typedef struct {
    int references;
    Color color;      // It multiplies the texture. An alpha under 255 shows what is behind.
    Texture *texture; // Or NULL. Texels of less than half alpha are holes.
    float repeats[2]; // How many times the texture fits across and down.
    float shine;      // From 0 for chalk to 1 for glass.
    float glow;       // From 0 to 1: how much of its colour it shows without any light.
} Material;

#define PLAIN_MATERIAL ((Material){1, COLOR_WHITE, NULL, {1, 1}, 0.3f, 0})

Material *material_create(Color color);
// These two accept NULL.
Material *material_retain(Material *material);
void material_release(Material *material);

bool material_set_texture(Material *material, Bitmap bitmap);
// From a picture file's contents.
bool material_decode_texture(Material *material, Text file);
