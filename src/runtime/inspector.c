#include "runtime/inspector.h"

#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "collide/witness.h"
#include "gfx/shapes.h"
#include "runtime/caption.h"
#include "runtime/run.h"

#define MISS COLOR(0, 220, 255, 255)
#define HIT COLOR(255, 48, 48, 255)
#define NO_SIZE COLOR(255, 0, 255, 255)

enum { MOST_SOURCES = 4, MOST_LABELS = 64 };

static struct {
    bool paused, stepping, gathered;
    void (*sources[MOST_SOURCES])(void);
} inspector;

// From the game's pixels to the target's. Outlines are drawn there, so that they are finer than the game's own pixels.
typedef struct {
    Region where;
    double zoom_x, zoom_y;
    int thickness;
    int labels_left;
} View;

void inspector_switch(bool on) {
    witnessing = on;
    inspector.paused = false;
    witness_clear();
}

bool inspector_is_on(void) {
    return witnessing;
}

void inspector_add_source(void (*report)(void)) {
    int free_place = 0;
    while (inspector.sources[free_place] && inspector.sources[free_place] != report) {
        free_place++;
    }
    inspector.sources[free_place] = report;
}

void inspector_stop(void) {
    inspector_switch(false);
    inspector = (__typeof__(inspector)){0};
}

void inspector_toggle_pause(void) {
    inspector.paused = witnessing && !inspector.paused;
}

void inspector_step(void) {
    inspector.stepping = inspector.paused;
    inspector.paused = witnessing;
}

bool inspector_holds(void) {
    return inspector.paused && !inspector.stepping;
}

void inspector_begin_frame(void) {
    inspector.stepping = inspector.gathered = false;
    if (witnessing) {
        witness_clear();
    }
}

static int pixel(double coordinate) {
    return (int)floor(clamp(coordinate, -SHAPES_FARTHEST, SHAPES_FARTHEST));
}

static int x_of(const View *view, double x) {
    return pixel(view->where.x + x * view->zoom_x);
}

static int y_of(const View *view, double y) {
    return pixel(view->where.y + y * view->zoom_y);
}

static void draw_line(const View *view, Point from, Point to, Color color) {
    int x1 = x_of(view, from.x), y1 = y_of(view, from.y), x2 = x_of(view, to.x), y2 = y_of(view, to.y);
    bool steep = abs(y2 - y1) > abs(x2 - x1);
    for (int i = 0; i < view->thickness; i++) {
        shape_line(x1 + i * steep, y1 + i * !steep, x2 + i * steep, y2 + i * !steep, color);
    }
}

static void draw_cross(const View *view, Point at, bool diagonal, Color color) {
    const double arm = diagonal ? 3 : 2, slant = diagonal ? arm : 0;
    draw_line(view, (Point){at.x - arm, at.y - slant}, (Point){at.x + arm, at.y + slant}, color);
    draw_line(view, (Point){at.x + slant, at.y - arm}, (Point){at.x - slant, at.y + arm}, color);
}

static void draw_in_box(const View *view, void (*outline)(int, int, int, int, Color), Rect box, Color color) {
    for (int i = 0; i < view->thickness; i++) {
        outline(x_of(view, box.x) + i, y_of(view, box.y) + i, x_of(view, box.x + box.width) + view->thickness - 1 - i,
                y_of(view, box.y + box.height) + view->thickness - 1 - i, color);
    }
}

static Point centre_of(const Shape *shape) {
    switch (shape->kind) {
    case SHAPE_RECT:
    case SHAPE_MASK:
        return (Point){shape->rect.x + shape->rect.width / 2, shape->rect.y + shape->rect.height / 2};
    case SHAPE_CIRCLE:
        return shape->circle.centre;
    default:
        return shape->point;
    }
}

static void draw_outline(const View *view, const Shape *shape, Color color) {
    Circle circle = shape->circle;
    switch (shape->kind) {
    case SHAPE_POINT:
        draw_cross(view, shape->point, false, color);
        break;
    case SHAPE_RECT:
    case SHAPE_MASK:
        draw_in_box(view, shape_box, shape->rect, color);
        break;
    case SHAPE_CIRCLE:
        circle.radius = larger(circle.radius, 0);
        draw_in_box(view, shape_ellipse,
                    (Rect){circle.centre.x - circle.radius, circle.centre.y - circle.radius, 2 * circle.radius,
                           2 * circle.radius},
                    color);
        break;
    case SHAPE_SEGMENT:
        draw_line(view, shape->segment.from, shape->segment.to, color);
        break;
    case SHAPE_POLYGON:
        for (size_t i = 0; i < shape->polygon.count; i++) {
            draw_line(view, shape->polygon.points[i], shape->polygon.points[(i + 1) % shape->polygon.count], color);
        }
        break;
    }
}

static bool has_no_size(const Shape *shape) {
    return shape->kind == SHAPE_CIRCLE
               ? shape->circle.radius <= 0
               : (shape->kind == SHAPE_RECT || shape->kind == SHAPE_MASK) && !rect_has_size(shape->rect);
}

static void draw_shape(View *view, const Shape *shape, Color color) {
    Point centre = centre_of(shape);
    draw_outline(view, shape, color);
    if (shape->motion.x != 0 || shape->motion.y != 0) {
        draw_line(view, centre, (Point){centre.x + shape->motion.x, centre.y + shape->motion.y}, color);
    }
    if (color == NO_SIZE) {
        draw_cross(view, centre, true, color);
        if (view->labels_left-- > 0) {
            caption_write(x_of(view, centre.x + 5), y_of(view, centre.y) - caption_height() / 2, "no size", color);
        }
    }
}

static void gather(void) {
    for (int i = 0; !inspector.gathered && i < MOST_SOURCES && inspector.sources[i]; i++) {
        inspector.sources[i]();
    }
    inspector.gathered = true;
}

void inspector_paint(Size picture, Region where) {
    if (!witnessing) {
        return;
    }
    gather();
    View view = {where, (double)where.width / picture.width, (double)where.height / picture.height,
                 .labels_left = MOST_LABELS};
    view.thickness = view.zoom_x >= 2 ? 2 : 1;
    // What matters most is drawn last.
    const Color colors[] = {MISS, HIT, NO_SIZE};
    for (size_t pass = 0; pass < COUNT_OF(colors); pass++) {
        for (size_t i = 0; i < witness_count(); i++) {
            Witnessed tested = witness_at(i);
            if ((has_no_size(&tested.shape) ? NO_SIZE : tested.hit ? HIT : MISS) == colors[pass]) {
                draw_shape(&view, &tested.shape, colors[pass]);
            }
        }
    }
    char status[128] = "";
    if (inspector.paused) {
        snprintf(status, sizeof status, "Paused at frame %lld. F10 steps, F9 goes on.", (long long)run_frame());
    } else if (witness_overflowed()) {
        snprintf(status, sizeof status, "Too many shapes to show them all.");
    }
    caption_write(where.x + caption_height() / 2, where.y + where.height - caption_height() * 3 / 2, status,
                  COLOR_WHITE);
}
