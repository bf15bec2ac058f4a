#include "runtime/guns.h"

#include "base/failure.h"
#include "base/numbers.h"
#include "platform/mice.h"
#include "runtime/screen.h"

// How far a mouse goes to cross the picture, in its own counts.
enum { COUNTS_ACROSS = 640, COUNTS_DOWN = 480 };

static struct {
    int count;
    GunRange range;
    Spot places[MOUSE_COUNT]; // In fractions of the picture.
} guns;

void guns_start(const CabinetOptions *options) {
    guns.count = mice_open("/dev/input", options->only_absolute_mice);
    // Given a ratio, a game allows for the shape of the screen by itself.
    bool game_allows = options->x_ratio > 0 || options->y_ratio > 0;
    guns.range = game_allows ? GUN_SPANS_PICTURE : options->trim.border_steps > 0 ? GUN_SPANS_FRAME : GUN_SPANS_WINDOW;
    if (guns.count == 0) {
        warn("No mouse or gun in /dev/input can be read, so the window's pointer stands in for one.");
    }
}

void guns_stop(void) {
    mice_close();
    guns = (__typeof__(guns)){0};
}

int guns_count(void) {
    return guns.count;
}

bool guns_poll(Event *event) {
    if (!mice_poll(event)) {
        return false;
    }
    if (event->kind == EVENT_MOUSE_MOVE) {
        Spot *place = &guns.places[event->mouse];
        if (event->has_motion) {
            *place = (Spot){clamp(place->x + event->dx / COUNTS_ACROSS, 0, 1),
                            clamp(place->y + event->dy / COUNTS_DOWN, 0, 1)};
        } else {
            *place = screen_aim(guns.range, (Spot){event->x, event->y});
        }
        Spot pixel = screen_pixel_at(*place);
        event->x = pixel.x;
        event->y = pixel.y;
    }
    return true;
}
