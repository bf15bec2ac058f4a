// LÖVE's generator, xorshift64*. Games rebuild their levels from seeds, so every number must be the one LÖVE gives.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
    double spare_normal; // Normal numbers come in pairs.
    bool has_spare_normal;
} Random;

#define RANDOM_DEFAULT_SEED UINT64_C(0x0139408DCBBF7A44)

Random random_seeded(uint64_t seed);

// From 0 up to, but not including, 1.
static inline double random_uniform(Random *random) {
    uint64_t state = random->state;
    state ^= state >> 12;
    state ^= state << 25;
    state ^= state >> 27;
    random->state = state;
    return (double)(int64_t)(state * UINT64_C(2685821657736338717) >> 12) * 0x1p-52;
}

// With mean 0 and standard deviation 1.
double random_normal(Random *random);
