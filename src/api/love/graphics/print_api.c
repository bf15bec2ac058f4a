// The forms that take a string and numbers are the quickest. The last form of each takes the rest.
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

// Reads the text and the font, if there is one, and gives the place of the argument after them, or 0.
static int read_text_and_font(const Arguments *arguments, const LoveFont **font) {
    if (!unread_passage(arguments, 1, &passing_text)) {
        return 0;
    }
    bool has_font = unread_is(arguments, 2, &font_type);
    *font = has_font ? unread_object(arguments, 2, &font_type) : love_font_current();
    return *font && passage_can_be_drawn() ? 2 + has_font : 0;
}

// At the Transform in that place, or else at the numbers from there and from `angle_place` on.
static bool print_passing_text(const Arguments *arguments, int place, int angle_place, const LoveFont *font) {
    if (!unread_is(arguments, place, &transform_type)) {
        Affine placement;
        if (!unread_affine(arguments, place, angle_place, &placement)) {
            return false;
        }
        passage_draw(&passing_text, font, graphics_at(placement));
        return true;
    }
    const Transform *transform = unread_object(arguments, place, &transform_type);
    if (!transform) {
        return false;
    }
    Place outer = graphics.place;
    graphics_apply_matrix(&transform->matrix);
    passage_draw(&passing_text, font, graphics.place.affine);
    graphics_set_place(&outer);
    return true;
}

/// print(text: arguments)
static Outcome print_any(const Arguments *arguments) {
    const LoveFont *font = NULL;
    int place = read_text_and_font(arguments, &font);
    if (place == 0) {
        return OUTCOME_FAILED;
    }
    passage_set(&passing_text, font, UNWRAPPED);
    return print_passing_text(arguments, place, place + 2, font);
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

/// printf(text: arguments)
static Outcome printf_any(const Arguments *arguments) {
    const LoveFont *font = NULL;
    int place = read_text_and_font(arguments, &font);
    if (place == 0) {
        return OUTCOME_FAILED;
    }
    // The limit follows a Transform, or an x and a y that may not be left out.
    bool has_transform = unread_is(arguments, place, &transform_type);
    int limit_place = place + 2 - has_transform;
    double limit = 0;
    for (int i = place + has_transform; i <= limit_place; i++) {
        if (!unread_number(arguments, unread_at(arguments, i), i, &limit)) {
            return OUTCOME_FAILED;
        }
    }
    int align = unread_is_nothing(unread_at(arguments, limit_place + 1))
                    ? ALIGN_LEFT
                    : unread_enum(arguments, limit_place + 1, &alignment_enum);
    if (align < 0) {
        return OUTCOME_FAILED;
    }
    passage_set(&passing_text, font, (Measure){align, (float)limit});
    return print_passing_text(arguments, place, limit_place + 2, font);
}

#include "api/love/graphics/print_api.bindings.h"
