// Canvases, and the sets of them that setCanvas chooses.
#pragma once

#include "api/love/graphics/texture.h"

typedef enum { MIPMAPS_NONE, MIPMAPS_MANUAL, MIPMAPS_AUTO } MipmapMode;

typedef struct {
    LoveTexture texture;
    Texture *write_only; // What is drawn on, if it has samples or is not readable.
    int samples_asked;
    MipmapMode mipmaps;
    Canvases *sets; // Those of which it is the only member.
} LoveCanvas;

extern const ObjectType canvas_type;

// What "normal" and "hdr" stand for. Any other format is itself.
PixelFormat love_canvas_format(PixelFormat format);

typedef struct {
    LoveCanvas *canvas;
    int slice, level;
} Member;

// What a game asks to draw on.
typedef struct {
    Member members[CANVAS_MOST_COLORS + 1]; // The colours, and then any depth or stencil Canvas.
    int color_count, member_count;
    bool wants_depth, wants_stencil; // Ones that the engine supplies.
} Choice;

// A set is made when it is first chosen, and lasts until one of its members is freed. It holds no references itself.
struct Canvases {
    Canvas *canvas;
    int width, height, pixel_width, pixel_height;
    float dpi_scale;
    bool has_samples, has_stencil;
    Choice choice;
    struct Supplied *supplied;
    Canvases *next;
};

// NULL, with LÖVE's failure, if they cannot be drawn on together.
Canvases *canvases_find(const Choice *choice);
// For when a Canvas is being freed.
void canvases_forget(LoveCanvas *canvas);

// These four accept NULL, which is the window.

void canvases_set(Canvases *set);
// Takes and drops a reference to each member.
void canvases_retain(const Canvases *set);
void canvases_release(const Canvases *set);
// Finishes what was drawn on the set, for when another is about to take its place.
void canvases_leave(const Canvases *set);

// Whether that slice is being drawn on; any slice, if it is -1.
bool canvases_include(const LoveTexture *texture, int slice);

// How many there have been in all.
extern uint64_t canvas_switches;
