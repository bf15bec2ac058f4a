#include "runtime/framing.h"

#include <math.h>

#include "base/numbers.h"

static bool has_set_size(const Framing *framing) {
    return framing->width > 0 && framing->height > 0;
}

double framing_shape(const Framing *framing, Size pixels, double pixel_shape) {
    if (framing->is_four_by_three) {
        return 4.0 / 3;
    }
    if (has_set_size(framing)) {
        return framing->width / framing->height;
    }
    return pixels.width * (framing->has_square_pixels ? 1 : pixel_shape) / pixels.height;
}

// Quarter turns come out exact.
static double cosine_of(double degrees) {
    double cosine = cos(degrees * M_PI / 180);
    return fmod(degrees, 90) == 0 ? round(cosine) : cosine;
}

bool framing_is_sideways(const Framing *framing) {
    return fabs(cosine_of(framing->degrees - 90)) > fabs(cosine_of(framing->degrees));
}

// `shift` is from -100, against one side of the room, to 100, against the other.
static int offset_in(int room, int length, double shift) {
    return (int)((room - length) * (100 + shift) / 200);
}

static Region region_in(Size room, double height, double shape, double shift_x, double shift_y) {
    Size size = {larger_int(1, (int)lround(height * shape)), larger_int(1, (int)lround(height))};
    return (Region){offset_in(room.width, size.width, shift_x), offset_in(room.height, size.height, shift_y),
                    size.width, size.height};
}

Layout framing_lay_out(const Framing *framing, Size window, double shape) {
    Layout layout = {
        .window = window,
        .upright = framing_is_sideways(framing) ? (Size){window.height, window.width} : window,
        .cosine = cosine_of(framing->degrees),
        .sine = cosine_of(framing->degrees - 90),
    };
    double along = fabs(layout.cosine), across = fabs(layout.sine);
    double height = smaller(window.width / (shape * along + across), window.height / (shape * across + along));
    height = smaller(height, smaller(layout.upright.width / shape, layout.upright.height));
    if (has_set_size(framing)) {
        height = smaller(height, framing->height);
    }
    layout.frame = region_in(layout.upright, height, shape, 0, 0);
    layout.picture =
        region_in(layout.upright, height * framing->percent / 100, shape, framing->shift_x, framing->shift_y);
    return layout;
}

static Spot turned(const Layout *layout, Spot upright) {
    double x = upright.x - layout->upright.width / 2.0, y = upright.y - layout->upright.height / 2.0;
    return (Spot){layout->window.width / 2.0 + x * layout->cosine - y * layout->sine,
                  layout->window.height / 2.0 + x * layout->sine + y * layout->cosine};
}

Affine layout_turn(const Layout *layout) {
    Spot origin = turned(layout, (Spot){0, 0});
    return (Affine){layout->cosine, layout->sine, -layout->sine, layout->cosine, origin.x, origin.y};
}

Spot layout_to_window(const Layout *layout, Spot in_picture) {
    Region picture = layout->picture;
    return turned(layout, (Spot){picture.x + in_picture.x * picture.width, picture.y + in_picture.y * picture.height});
}

Spot layout_to_picture(const Layout *layout, Spot in_window) {
    Spot corner = layout_to_window(layout, (Spot){0, 0});
    double x = in_window.x - corner.x, y = in_window.y - corner.y;
    return (Spot){(x * layout->cosine + y * layout->sine) / layout->picture.width,
                  (y * layout->cosine - x * layout->sine) / layout->picture.height};
}

Spot layout_within(const Layout *layout, Region region, Spot fractions) {
    Spot centre = turned(layout, (Spot){region.x + region.width / 2.0, region.y + region.height / 2.0});
    double along = fabs(layout->cosine), across = fabs(layout->sine);
    return (Spot){centre.x + (fractions.x - 0.5) * (region.width * along + region.height * across),
                  centre.y + (fractions.y - 0.5) * (region.width * across + region.height * along)};
}
