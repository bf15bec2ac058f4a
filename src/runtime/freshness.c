#include "runtime/freshness.h"

#include <stdint.h>

#include "platform/clock.h"

// A desktop may lose what is in a window, so even a still picture is presented this often.
static const double LONGEST_REST_SECONDS = 0.1;

static uint64_t noted, presented; // Digests.
static double presented_at;

void freshness_note(const void *bytes, size_t size) {
    const uint64_t fnv_prime = 0x100000001B3;
    for (size_t i = 0; i < size; i++) {
        noted = (noted ^ ((const uint8_t *)bytes)[i]) * fnv_prime;
    }
}

void freshness_spoil(void) {
    static uint64_t count;
    count++;
    FRESHNESS_NOTE(count);
}

bool freshness_wants_picture(void) {
    double now = clock_now();
    bool is_stale = noted != presented || now - presented_at >= LONGEST_REST_SECONDS;
    presented_at = is_stale ? now : presented_at;
    presented = noted;
    noted = 0;
    return is_stale;
}
