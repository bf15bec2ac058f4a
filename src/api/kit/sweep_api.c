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
/// Moves the first rectangle by dx, dy, and tells where it first touches the second. Gives nil for a miss.
/// > print(sweepRects(10, 10, 10, 10, 60, 20, 50, 5, 5, 35)) --> 0.5  -1  0
/// > print(sweepRects(10, 10, 10, 10, 40, 45, 50, 5, 5, 35)) --> nil
/// ! max(x2 - max(x1 + width1 + max(dx, 0), x1 + dx + width1), x1 + min(dx, 0) - (x2 + width2),
/// ! y2 - max(y1 + height1 + max(dy, 0), y1 + dy + height1), y1 + min(dy, 0) - (y2 + height2)) > 0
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
/// Moves a point by dx, dy, and tells where it first touches a rectangle. Gives nil for a miss.
/// > print(sweepPointRect(20, 10, 20, 40, 15, 40, 35, 5)) --> 0.75  0  -1
/// > print(sweepPointRect(20, 10, 10, 20, 15, 40, 35, 5)) --> nil
/// ! max(x - (pointX + max(dx, 0)), pointX + min(dx, 0) - (x + width),
/// ! y - (pointY + max(dy, 0)), pointY + min(dy, 0) - (y + height)) > 0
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
/// Moves the first circle by dx, dy, and tells where it first touches the second. Gives nil for a miss.
/// > print(sweepCircles(10, 20, 5, 60, 0, 52, 29, 10)) --> 0.5  -0.8  -0.6
/// > print(sweepCircles(10, 20, 5, 60, -15, 52, 29, 10)) --> nil
/// ! max(abs(x1 - x2) - (2.01 * abs(dx) + 1.01 * (radius1 + radius2)),
/// ! abs(y1 - y2) - (2.01 * abs(dy) + 1.01 * (radius1 + radius2))) > 0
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
