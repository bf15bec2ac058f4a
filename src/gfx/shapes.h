// Shapes that land on exact pixels. Corners and ends are included, in either order, and may be far off the target as
// long as they are within SHAPES_FARTHEST of the origin.
#pragma once

#include "gfx/atlas.h"

enum { SHAPES_FARTHEST = 1 << 29 };

static inline void shape_fill(Region region, Color color) {
    batch_rectangle(atlas_white(), FILTER_EITHER, region.x, region.y, region.width, region.height, color);
}

void shape_box(int x1, int y1, int x2, int y2, Color color);
void shape_line(int x1, int y1, int x2, int y2, Color color);
// The outline of the ellipse that fills the box.
void shape_ellipse(int x1, int y1, int x2, int y2, Color color);
// These cover the outline and all that is inside it.
void shape_filled_box(int x1, int y1, int x2, int y2, Color color);
void shape_filled_ellipse(int x1, int y1, int x2, int y2, Color color);

void shapes_release(void);
