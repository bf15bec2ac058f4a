// Where a game's picture lies in the window. Drawing and pointing both go by this one layout, so they cannot disagree.
//
// Everything is laid out upright, as a player sees it on a monitor that has been turned. The upright whole is then
// turned about the window's centre.
#pragma once

#include "gfx/geometry.h"
#include "platform/window.h"
#include "runtime/cabinet_options.h"

typedef struct {
    double x, y;
} Spot;

typedef struct {
    Size window, upright;
    double cosine, sine;
    Region frame;   // The most room that the picture could have.
    Region picture; // What it has, after scaling and shifting.
} Layout;

// How many times wider than tall a picture is shown, given its pixels and the shape of one.
double framing_shape(const Framing *framing, Size pixels, double pixel_shape);
// Whether the turn is nearer a quarter than none or a half.
bool framing_is_sideways(const Framing *framing);
Layout framing_lay_out(const Framing *framing, Size window, double shape);

// From upright pixels to the window's.
Affine layout_turn(const Layout *layout);
// Between the window's pixels and fractions of the picture's width and height.
Spot layout_to_picture(const Layout *layout, Spot in_window);
Spot layout_to_window(const Layout *layout, Spot in_picture);
// The place in the window that is so far across and down the bounds of an upright region.
Spot layout_within(const Layout *layout, Region region, Spot fractions);
