#include "api/love/math/random.h"

#include <math.h>

// Thomas Wang's hash, which sets similar seeds far apart.
static uint64_t scramble(uint64_t key) {
    key = (key << 21) - key - 1;
    key = (key ^ key >> 24) * 265;
    key = (key ^ key >> 14) * 21;
    return (key ^ key >> 28) * 0x80000001;
}

Random random_seeded(uint64_t seed) {
    uint64_t state = scramble(seed);
    // Xorshift would never leave zero.
    return (Random){.state = state ? state : scramble(0)};
}

// The Box-Muller transform.
double random_normal(Random *random) {
    random->has_spare_normal = !random->has_spare_normal;
    if (!random->has_spare_normal) {
        return random->spare_normal;
    }
    double radius = sqrt(-2 * log(1 - random_uniform(random)));
    double angle = 2 * M_PI * (1 - random_uniform(random));
    random->spare_normal = radius * cos(angle);
    return radius * sin(angle);
}
