// Exact tests on polygons, whose boundaries count as inside.
#pragma once

#include "collide/shapes.h"

bool collide_point_polygon(Point point, Polygon polygon);

// True also when one lies wholly inside the other.
bool collide_polygons(Polygon a, Polygon b);
