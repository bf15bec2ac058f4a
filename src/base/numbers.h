#pragma once

// Unlike fmin and fmax these are one instruction each. Given a NaN, they return their second argument.
static inline double smaller(double a, double b) {
    return a < b ? a : b;
}

static inline double larger(double a, double b) {
    return a > b ? a : b;
}

// A NaN becomes `low`.
static inline double clamp(double value, double low, double high) {
    return smaller(larger(value, low), high);
}

static inline int smaller_int(int a, int b) {
    return a < b ? a : b;
}

static inline int larger_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return smaller_int(larger_int(value, low), high);
}
