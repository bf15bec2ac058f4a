#include "collide/collide.h"
#include "collide/polygon.h"
#include "collide/sweep.h"
#include "collide/witness.h"
#include "script/api.h"

/// collideRects(x1, y1, width1, height1, x2, y2, width2, height2) -> hit: boolean
/// Tells whether two rectangles overlap or touch.
/// > print(collideRects(10, 10, 30, 20, 30, 20, 20, 20)) --> true
/// > print(collideRects(10, 10, 30, 20, 40, 20, 20, 20)) --> true
/// > print(collideRects(10, 10, 30, 20, 45, 20, 20, 20)) --> false
/// = max(x1 - (x2 + width2), x2 - (x1 + width1), y1 - (y2 + height2), y2 - (y1 + height1)) <= 0
/// = and min(width1, height1, width2, height2) > 0
static bool rects_collide(double x1, double y1, double width1, double height1, double x2, double y2, double width2,
                          double height2) {
    Rect a = {x1, y1, width1, height1}, b = {x2, y2, width2, height2};
    return WITNESSED(shape_of_rect(a), shape_of_rect(b), collide_rects(a, b));
}

/// overlapRects(x1, y1, width1, height1, x2, y2, width2, height2) -> hit: boolean
/// Tells whether two rectangles overlap. Unlike in collideRects, sharing an edge is not enough.
/// > print(overlapRects(10, 10, 30, 20, 30, 20, 20, 20)) --> true
/// > print(overlapRects(10, 10, 30, 20, 40, 20, 20, 20)) --> false
/// = max(x1 - (x2 + width2), x2 - (x1 + width1), y1 - (y2 + height2), y2 - (y1 + height1)) < 0
/// = and min(width1, height1, width2, height2) > 0
static bool rects_overlap(double x1, double y1, double width1, double height1, double x2, double y2, double width2,
                          double height2) {
    Rect a = {x1, y1, width1, height1}, b = {x2, y2, width2, height2};
    return WITNESSED(shape_of_rect(a), shape_of_rect(b), overlap_rects(a, b));
}

/// collidePointRect(pointX, pointY, x, y, width, height) -> hit: boolean
/// Tells whether a point is inside a rectangle or on its edge.
/// > print(collidePointRect(20, 20, 10, 10, 30, 20)) --> true
/// > print(collidePointRect(40, 20, 10, 10, 30, 20)) --> true
/// > print(collidePointRect(50, 20, 10, 10, 30, 20)) --> false
/// = max(x - pointX, pointX - (x + width), y - pointY, pointY - (y + height)) <= 0 and min(width, height) > 0
static bool point_hits_rect(double point_x, double point_y, double x, double y, double width, double height) {
    Point point = {point_x, point_y};
    Rect rect = {x, y, width, height};
    return WITNESSED(shape_of_point(point), shape_of_rect(rect), collide_point_rect(point, rect));
}

/// collideCircles(x1, y1, radius1, x2, y2, radius2) -> hit: boolean
/// Tells whether two circles overlap or touch.
/// > print(collideCircles(20, 20, 15, 40, 20, 10)) --> true
/// > print(collideCircles(20, 20, 15, 45, 20, 10)) --> true
/// > print(collideCircles(20, 20, 15, 42, 38, 10)) --> false
/// ~ (x1 - x2) ^ 2 + (y1 - y2) ^ 2, radius1 + radius2, min(radius1, radius2)
static bool circles_collide(double x1, double y1, double radius1, double x2, double y2, double radius2) {
    Circle a = {{x1, y1}, radius1}, b = {{x2, y2}, radius2};
    return WITNESSED(shape_of_circle(a), shape_of_circle(b), collide_circles(a, b));
}

/// overlapCircles(x1, y1, radius1, x2, y2, radius2) -> hit: boolean
/// Tells whether two circles overlap. Unlike in collideCircles, touching is not enough.
/// > print(overlapCircles(20, 20, 15, 40, 20, 10)) --> true
/// > print(overlapCircles(20, 20, 15, 45, 20, 10)) --> false
/// ~ (x1 - x2) ^ 2 + (y1 - y2) ^ 2, radius1 + radius2, min(radius1, radius2)
static bool circles_overlap(double x1, double y1, double radius1, double x2, double y2, double radius2) {
    Circle a = {{x1, y1}, radius1}, b = {{x2, y2}, radius2};
    return WITNESSED(shape_of_circle(a), shape_of_circle(b), overlap_circles(a, b));
}

/// collidePointCircle(pointX, pointY, x, y, radius) -> hit: boolean
/// Tells whether a point is inside a circle or on its edge.
/// > print(collidePointCircle(25, 15, 20, 20, 15)) --> true
/// > print(collidePointCircle(35, 20, 20, 20, 15)) --> true
/// > print(collidePointCircle(34, 34, 20, 20, 15)) --> false
/// ~ (pointX - x) ^ 2 + (pointY - y) ^ 2, radius, radius
static bool point_hits_circle(double point_x, double point_y, double x, double y, double radius) {
    Point point = {point_x, point_y};
    Circle circle = {{x, y}, radius};
    return WITNESSED(shape_of_point(point), shape_of_circle(circle), collide_point_circle(point, circle));
}

/// collideRectCircle(x, y, width, height, circleX, circleY, radius) -> hit: boolean
/// Tells whether a rectangle and a circle overlap or touch.
/// > print(collideRectCircle(10, 10, 30, 20, 45, 20, 10)) --> true
/// > print(collideRectCircle(10, 10, 30, 20, 49, 39, 10)) --> false
/// ~ (circleX - max(x, min(circleX, x + width))) ^ 2 + (circleY - max(y, min(circleY, y + height))) ^ 2,
/// ~ radius, min(radius, width, height)
static bool rect_hits_circle(double x, double y, double width, double height, double circle_x, double circle_y,
                             double radius) {
    Rect rect = {x, y, width, height};
    Circle circle = {{circle_x, circle_y}, radius};
    return WITNESSED(shape_of_rect(rect), shape_of_circle(circle), collide_rect_circle(rect, circle));
}

/// collideSegments(x1, y1, x2, y2, x3, y3, x4, y4) -> hit: boolean
/// Tells whether two segments cross or touch. The first runs from x1, y1 to x2, y2, and the second from x3, y3 to x4,
/// y4.
/// > print(collideSegments(10, 10, 50, 50, 10, 40, 50, 20)) --> true
/// > print(collideSegments(10, 10, 30, 30, 10, 40, 50, 20)) --> true
/// > print(collideSegments(10, 10, 25, 25, 10, 40, 50, 20)) --> false
/// ! max(min(x1, x2) - max(x3, x4), min(x3, x4) - max(x1, x2),
/// ! min(y1, y2) - max(y3, y4), min(y3, y4) - max(y1, y2)) > 0
static bool segments_collide(double x1, double y1, double x2, double y2, double x3, double y3, double x4, double y4) {
    Segment a = {{x1, y1}, {x2, y2}}, b = {{x3, y3}, {x4, y4}};
    return WITNESSED(shape_of_segment(a), shape_of_segment(b), collide_segments(a, b));
}

/// collideSegmentRect(x1, y1, x2, y2, x, y, width, height) -> hit: boolean
/// Tells whether any part of a segment is inside a rectangle or on its edge. Use it for a laser, or a line of sight.
/// > print(collideSegmentRect(10, 50, 60, 10, 20, 20, 30, 20)) --> true
/// > print(collideSegmentRect(10, 25, 30, 5, 20, 20, 30, 20)) --> false
/// ! max(x - max(x1, x2), min(x1, x2) - (x + width), y - max(y1, y2), min(y1, y2) - (y + height)) > 0
static bool segment_hits_rect(double x1, double y1, double x2, double y2, double x, double y, double width,
                              double height) {
    Segment segment = {{x1, y1}, {x2, y2}};
    Rect rect = {x, y, width, height};
    return WITNESSED(shape_of_segment(segment), shape_of_rect(rect), collide_segment_rect(segment, rect));
}

/// collideSegmentCircle(x1, y1, x2, y2, x, y, radius) -> hit: boolean
/// Tells whether any part of a segment is inside a circle or on its edge.
/// > print(collideSegmentCircle(10, 40, 60, 20, 35, 35, 12)) --> true
/// > print(collideSegmentCircle(10, 30, 50, 10, 35, 35, 12)) --> false
/// ! max(x - max(x1, x2), min(x1, x2) - x, y - max(y1, y2), min(y1, y2) - y) > 1.01 * radius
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
/// Tells whether a point is inside a polygon or on its edge. The polygon may have dents.
/// > local arrow = { 30, 10, 50, 50, 30, 35, 10, 50 }
/// > print(collidePointPolygon(30, 25, arrow)) --> true
/// > print(collidePointPolygon(30, 45, arrow)) --> false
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
/// Tells whether two polygons overlap or touch. They may have dents, and one may lie inside the other.
/// > local arrow = { 30, 10, 50, 50, 30, 35, 10, 50 }
/// > print(collidePolygons(arrow, { 35, 30, 55, 15, 55, 35 })) --> true
/// > print(collidePolygons(arrow, { 30, 40, 40, 55, 20, 55 })) --> false
static Outcome polygons_collide(Points list1, Points list2, bool *hit) {
    if (!is_polygon(list1, 1, "polygon1") || !is_polygon(list2, 2, "polygon2")) {
        return OUTCOME_FAILED;
    }
    Polygon a = polygon_of(list1), b = polygon_of(list2);
    *hit = WITNESSED(shape_of_polygon(a), shape_of_polygon(b), collide_polygons(a, b));
    return OUTCOME_DONE;
}

#include "api/kit/collide_api.bindings.h"
