#include "collide/sweep.h"
#include "collide/witness.h"
#include "script/api.h"

static Outcome give(bool hit, const Touch *touch, double *time, double *normal_x, double *normal_y) {
    if (!hit) {
        return OUTCOME_NIL;
    }
    *time = touch->time;
    *normal_x = touch->normal.x;
    *normal_y = touch->normal.y;
    return OUTCOME_DONE;
}

/// sweepRects(x1, y1, width1, height1, dx, dy, x2, y2, width2, height2) -> t, normalX, normalY
/// Gives how far through its move, from 0 to 1, a rectangle first touches another, and the normal that points back at
/// the mover; nil for a miss.
/// > local t, normalX, normalY = sweepRects(0, 0, 4, 10, 0, 40, -10, 30, 24, 24)
static Outcome rect_sweeps_rect(double x1, double y1, double width1, double height1, double dx, double dy, double x2,
                                double y2, double width2, double height2, double *time, double *normal_x,
                                double *normal_y) {
    Rect mover = {x1, y1, width1, height1}, target = {x2, y2, width2, height2};
    Point motion = {dx, dy};
    Touch touch;
    bool hit = WITNESSED(shape_moving(shape_of_rect(mover), motion), shape_of_rect(target),
                         sweep_rects(mover, motion, target, &touch));
    return give(hit, &touch, time, normal_x, normal_y);
}

/// sweepPointRect(pointX, pointY, dx, dy, x, y, width, height) -> t, normalX, normalY
/// Gives how far through its move, from 0 to 1, a point first touches a rectangle, and the normal that points back at
/// the point; nil for a miss.
/// > local t, normalX, normalY = sweepPointRect(2, 0, 0, 40, -10, 30, 24, 24)
static Outcome point_sweeps_rect(double point_x, double point_y, double dx, double dy, double x, double y, double width,
                                 double height, double *time, double *normal_x, double *normal_y) {
    Point mover = {point_x, point_y}, motion = {dx, dy};
    Rect target = {x, y, width, height};
    Touch touch;
    bool hit = WITNESSED(shape_moving(shape_of_point(mover), motion), shape_of_rect(target),
                         sweep_point_rect(mover, motion, target, &touch));
    return give(hit, &touch, time, normal_x, normal_y);
}

/// sweepCircles(x1, y1, radius1, dx, dy, x2, y2, radius2) -> t, normalX, normalY
/// Gives how far through its move, from 0 to 1, a circle first touches another, and the normal that points back at the
/// mover; nil for a miss.
/// > local t, normalX, normalY = sweepCircles(0, 0, 2, 40, 0, 30, 3, 3)
static Outcome circle_sweeps_circle(double x1, double y1, double radius1, double dx, double dy, double x2, double y2,
                                    double radius2, double *time, double *normal_x, double *normal_y) {
    Circle mover = {{x1, y1}, radius1}, target = {{x2, y2}, radius2};
    Point motion = {dx, dy};
    Touch touch;
    bool hit = WITNESSED(shape_moving(shape_of_circle(mover), motion), shape_of_circle(target),
                         sweep_circles(mover, motion, target, &touch));
    return give(hit, &touch, time, normal_x, normal_y);
}

#include "api/kit/sweep_api.bindings.h"
