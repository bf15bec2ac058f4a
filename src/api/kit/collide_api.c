#include "collide/collide.h"
#include "collide/polygon.h"
#include "collide/sweep.h"
#include "collide/witness.h"
#include "script/api.h"

/// collideRects(x1, y1, width1, height1, x2, y2, width2, height2) -> hit: boolean
/// Tells whether two rectangles overlap or touch; one with no width or no height hits nothing.
/// > local hit = collideRects(10, 10, 32, 24, 30, 20, 24, 24)
/// = max(x1 - (x2 + width2), x2 - (x1 + width1), y1 - (y2 + height2), y2 - (y1 + height1)) <= 0
/// = and min(width1, height1, width2, height2) > 0
static bool rects_collide(double x1, double y1, double width1, double height1, double x2, double y2, double width2,
                          double height2) {
    Rect a = {x1, y1, width1, height1}, b = {x2, y2, width2, height2};
    return WITNESSED(shape_of_rect(a), shape_of_rect(b), collide_rects(a, b));
}

/// overlapRects(x1, y1, width1, height1, x2, y2, width2, height2) -> hit: boolean
/// Tells whether two rectangles overlap; sharing an edge is not enough.
/// > local hit = overlapRects(10, 10, 32, 24, 30, 20, 24, 24)
/// = max(x1 - (x2 + width2), x2 - (x1 + width1), y1 - (y2 + height2), y2 - (y1 + height1)) < 0
/// = and min(width1, height1, width2, height2) > 0
static bool rects_overlap(double x1, double y1, double width1, double height1, double x2, double y2, double width2,
                          double height2) {
    Rect a = {x1, y1, width1, height1}, b = {x2, y2, width2, height2};
    return WITNESSED(shape_of_rect(a), shape_of_rect(b), overlap_rects(a, b));
}

/// collidePointRect(pointX, pointY, x, y, width, height) -> hit: boolean
/// Tells whether a point is inside a rectangle or on its edge.
/// > local hit = collidePointRect(20, 15, 10, 10, 32, 24)
/// = max(x - pointX, pointX - (x + width), y - pointY, pointY - (y + height)) <= 0 and min(width, height) > 0
static bool point_hits_rect(double point_x, double point_y, double x, double y, double width, double height) {
    Point point = {point_x, point_y};
    Rect rect = {x, y, width, height};
    return WITNESSED(shape_of_point(point), shape_of_rect(rect), collide_point_rect(point, rect));
}

/// collideCircles(x1, y1, radius1, x2, y2, radius2) -> hit: boolean
/// Tells whether two circles, each a centre and a radius, overlap or touch.
/// > local hit = collideCircles(0, 0, 5, 8, 0, 5)
static bool circles_collide(double x1, double y1, double radius1, double x2, double y2, double radius2) {
    Circle a = {{x1, y1}, radius1}, b = {{x2, y2}, radius2};
    return WITNESSED(shape_of_circle(a), shape_of_circle(b), collide_circles(a, b));
}

/// overlapCircles(x1, y1, radius1, x2, y2, radius2) -> hit: boolean
/// Tells whether two circles overlap; touching is not enough.
/// > local hit = overlapCircles(0, 0, 5, 8, 0, 5)
static bool circles_overlap(double x1, double y1, double radius1, double x2, double y2, double radius2) {
    Circle a = {{x1, y1}, radius1}, b = {{x2, y2}, radius2};
    return WITNESSED(shape_of_circle(a), shape_of_circle(b), overlap_circles(a, b));
}

/// collidePointCircle(pointX, pointY, x, y, radius) -> hit: boolean
/// Tells whether a point is inside a circle or on its edge.
/// > local hit = collidePointCircle(3, 4, 0, 0, 5)
static bool point_hits_circle(double point_x, double point_y, double x, double y, double radius) {
    Point point = {point_x, point_y};
    Circle circle = {{x, y}, radius};
    return WITNESSED(shape_of_point(point), shape_of_circle(circle), collide_point_circle(point, circle));
}

/// collideRectCircle(x, y, width, height, circleX, circleY, radius) -> hit: boolean
/// Tells whether a rectangle and a circle overlap or touch.
/// > local hit = collideRectCircle(10, 10, 32, 24, 50, 20, 10)
static bool rect_hits_circle(double x, double y, double width, double height, double circle_x, double circle_y,
                             double radius) {
    Rect rect = {x, y, width, height};
    Circle circle = {{circle_x, circle_y}, radius};
    return WITNESSED(shape_of_rect(rect), shape_of_circle(circle), collide_rect_circle(rect, circle));
}

/// collideSegments(x1, y1, x2, y2, x3, y3, x4, y4) -> hit: boolean
/// Tells whether two line segments, each given by its ends, cross or touch.
/// > local hit = collideSegments(0, 0, 10, 10, 0, 10, 10, 0)
static bool segments_collide(double x1, double y1, double x2, double y2, double x3, double y3, double x4, double y4) {
    Segment a = {{x1, y1}, {x2, y2}}, b = {{x3, y3}, {x4, y4}};
    return WITNESSED(shape_of_segment(a), shape_of_segment(b), collide_segments(a, b));
}

/// collideSegmentRect(x1, y1, x2, y2, x, y, width, height) -> hit: boolean
/// Tells whether any part of a line segment is inside a rectangle or on its edge.
/// > local hit = collideSegmentRect(20, 60, 20, 0, 10, 10, 32, 24)
static bool segment_hits_rect(double x1, double y1, double x2, double y2, double x, double y, double width,
                              double height) {
    Segment segment = {{x1, y1}, {x2, y2}};
    Rect rect = {x, y, width, height};
    return WITNESSED(shape_of_segment(segment), shape_of_rect(rect), collide_segment_rect(segment, rect));
}

/// collideSegmentCircle(x1, y1, x2, y2, x, y, radius) -> hit: boolean
/// Tells whether any part of a line segment is inside a circle or on its edge.
/// > local hit = collideSegmentCircle(20, 60, 20, 0, 24, 24, 10)
static bool segment_hits_circle(double x1, double y1, double x2, double y2, double x, double y, double radius) {
    Segment segment = {{x1, y1}, {x2, y2}};
    Circle circle = {{x, y}, radius};
    return WITNESSED(shape_of_segment(segment), shape_of_circle(circle), collide_segment_circle(segment, circle));
}

static bool is_polygon(Points list, int position, const char *name) {
    return (list.count >= 3 && list.count <= POLYGON_POINT_LIMIT) ||
           fail("Argument %d (%s) must hold from 3 to %d points, got %zu.\nThe list is flat: {x1, y1, x2, y2, ...}.",
                position, name, POLYGON_POINT_LIMIT, list.count);
}

static Polygon polygon_of(Points list) {
    return (Polygon){(const Point *)list.xy, list.count};
}

/// collidePointPolygon(pointX, pointY, polygon: points) -> hit: boolean
/// Tells whether a point is inside a polygon or on its edge; the polygon is a flat list x, y, x, y.
/// > local hit = collidePointPolygon(16, 12, { 16, 0, 32, 24, 0, 24 })
static Outcome point_hits_polygon(double point_x, double point_y, Points list, bool *hit) {
    if (!is_polygon(list, 3, "polygon")) {
        return OUTCOME_FAILED;
    }
    Point point = {point_x, point_y};
    Polygon polygon = polygon_of(list);
    *hit = WITNESSED(shape_of_point(point), shape_of_polygon(polygon), collide_point_polygon(point, polygon));
    return OUTCOME_DONE;
}

/// collidePolygons(polygon1: points, polygon2: points) -> hit: boolean
/// Tells whether two polygons overlap or touch; they may be concave, and one may lie inside the other.
/// > local hit = collidePolygons({ 16, 0, 32, 24, 0, 24 }, { 10, 10, 40, 10, 40, 40 })
static Outcome polygons_collide(Points list1, Points list2, bool *hit) {
    if (!is_polygon(list1, 1, "polygon1") || !is_polygon(list2, 2, "polygon2")) {
        return OUTCOME_FAILED;
    }
    Polygon a = polygon_of(list1), b = polygon_of(list2);
    *hit = WITNESSED(shape_of_polygon(a), shape_of_polygon(b), collide_polygons(a, b));
    return OUTCOME_DONE;
}

#include "api/kit/collide_api.bindings.h"
