// The forms that take a string and numbers are declared for compiled code. The last form of each takes the rest.
#include "api/love/binding.h"
#include "api/love/graphics/passage.h"
#include "api/love/math/transform.h"

static const Enum alignment_enum = ENUM("alignment", "left", "center", "right", "justify");

static bool print_string(const char *text, const LoveFont *font, Measure measure, Affine placement) {
    if (!passage_can_be_drawn() || !passage_read(&passing_text, text)) {
        return false;
    }
    passage_set(&passing_text, font, measure);
    passage_draw(&passing_text, font, graphics_at(placement));
    return true;
}

/// print(text: string, font: Font, x = 0, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0)
static Outcome print_in(const char *text, LoveFont *font, double x, double y, double angle, double sx, double sy,
                        double ox, double oy, double kx, double ky) {
    return print_string(text, font, UNWRAPPED, affine_placement(x, y, angle, sx, sy, ox, oy, kx, ky));
}

/// print(text: string, x = 0, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0)
static Outcome print(const char *text, double x, double y, double angle, double sx, double sy, double ox, double oy,
                     double kx, double ky) {
    return print_in(text, love_font_current(), x, y, angle, sx, sy, ox, oy, kx, ky);
}

// Reads the text and the font, if there is one, and gives the place of the argument after them.
static int check_text_and_font(lua_State *L, const LoveFont **font) {
    love_check_passage(L, 1, &passing_text);
    bool has_font = love_is(L, 2, &font_type);
    *font = has_font ? love_check(L, 2, &font_type) : love_font_current();
    if (!passage_can_be_drawn()) {
        love_raise(L);
    }
    return 2 + has_font;
}

static void print_passing_text(const LoveFont *font, Measure measure, const Matrix *matrix) {
    passage_set(&passing_text, font, measure);
    Place place = graphics.place;
    graphics_apply_matrix(matrix);
    passage_draw(&passing_text, font, graphics.place.affine);
    graphics_set_place(&place);
}

/// print(...)
static int print_any(lua_State *L) {
    const LoveFont *font = NULL;
    int next = check_text_and_font(L, &font);
    Matrix matrix = love_check_placement(L, next, next + 2);
    print_passing_text(font, UNWRAPPED, &matrix);
    return 0;
}

/// printf(text: string, font: Font, x, y, limit, align: Alignment = "left", angle = 0, sx = 1, sy = sx, ox = 0, oy = 0,
///     kx = 0, ky = 0)
static Outcome printf_in(const char *text, LoveFont *font, double x, double y, double limit, Align align, double angle,
                         double sx, double sy, double ox, double oy, double kx, double ky) {
    return print_string(text, font, (Measure){align, (float)limit},
                        affine_placement(x, y, angle, sx, sy, ox, oy, kx, ky));
}

/// printf(text: string, x, y, limit, align: Alignment = "left", angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0,
///     ky = 0)
static Outcome printf_plain(const char *text, double x, double y, double limit, Align align, double angle, double sx,
                            double sy, double ox, double oy, double kx, double ky) {
    return printf_in(text, love_font_current(), x, y, limit, align, angle, sx, sy, ox, oy, kx, ky);
}

/// printf(...)
static int printf_any(lua_State *L) {
    const LoveFont *font = NULL;
    int place = check_text_and_font(L, &font), next = place + 1;
    if (!love_is(L, place, &transform_type)) {
        luaL_checknumber(L, place);
        luaL_checknumber(L, next++);
    }
    Matrix matrix = love_check_placement(L, place, next + 2);
    Measure measure = {.limit = (float)luaL_checknumber(L, next)};
    measure.align = love_opt_enum(L, next + 1, &alignment_enum, ALIGN_LEFT);
    print_passing_text(font, measure, &matrix);
    return 0;
}

#include "api/love/graphics/print_api.bindings.h"
