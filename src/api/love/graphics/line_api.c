// The settings for lines and points.
#include "api/love/binding.h"
#include "api/love/graphics/graphics.h"

static const Enum line_style_enum = ENUM("line style", "smooth", "rough");
static const Enum line_join_enum = ENUM("line join", "miter", "none", "bevel");

/// setLineWidth(width)
static void set_line_width(float width) {
    graphics.state.line_width = width;
}

/// getLineWidth() -> width
static float get_line_width(void) {
    return graphics.state.line_width;
}

/// setLineStyle(style: LineStyle)
static void set_line_style(LineStyle style) {
    graphics.state.line_style = style;
}

/// getLineStyle() -> style: LineStyle
static LineStyle get_line_style(void) {
    return graphics.state.line_style;
}

/// setLineJoin(join: LineJoin)
static void set_line_join(LineJoin join) {
    graphics.state.line_join = join;
}

/// getLineJoin() -> join: LineJoin
static LineJoin get_line_join(void) {
    return graphics.state.line_join;
}

/// setPointSize(size)
static void set_point_size(float size) {
    graphics.state.point_size = size;
}

/// getPointSize() -> size
static float get_point_size(void) {
    return graphics.state.point_size;
}

#include "api/love/graphics/line_api.bindings.h"
