// A double is a whole number times a power of two, and so is a product of doubles. The exact path multiplies each term
// out into such products and adds them into one fixed-point number that is wide enough for them all.
#include "collide/exact.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

enum {
    DIGIT_BITS = 64,
    FRACTION_BITS = DBL_MANT_DIG - 1,
    LEAST_EXPONENT = DBL_MIN_EXP - DBL_MANT_DIG, // Every double is a multiple of two to this power.
    PRODUCT_DIGITS = EXACT_DEGREE_LIMIT + 1,
    TOTAL_DIGITS = EXACT_DEGREE_LIMIT * (DBL_MAX_EXP - LEAST_EXPONENT) / DIGIT_BITS + PRODUCT_DIGITS + 1,
};

// digits * 2^shift, in units of the least product there can be. The least digit comes first.
typedef struct {
    uint64_t digits[PRODUCT_DIGITS];
    int shift;
    bool negative;
} Product;

// Digits are twice as wide as their place, so that carries can wait until the end. Only lowest..highest are in use.
typedef struct {
    __int128 digits[TOTAL_DIGITS];
    int lowest, highest;
} Total;

static void scale(Product *product, uint64_t factor) {
    unsigned __int128 carry = 0;
    for (int i = 0; i < PRODUCT_DIGITS; i++) {
        carry += (unsigned __int128)product->digits[i] * factor;
        product->digits[i] = (uint64_t)carry;
        carry >>= DIGIT_BITS;
    }
}

static Product times(Product product, double factor) {
    uint64_t bits;
    memcpy(&bits, &factor, sizeof bits);
    uint64_t leading_one = UINT64_C(1) << FRACTION_BITS;
    uint64_t fraction = bits & (leading_one - 1);
    int exponent = (int)(bits << 1 >> 1 >> FRACTION_BITS);
    bool denormal = exponent == 0;
    scale(&product, denormal ? fraction : leading_one | fraction);
    product.shift += denormal ? 0 : exponent - 1;
    product.negative ^= factor < 0;
    return product;
}

static void add_product(Total *total, Product product) {
    int place = product.shift / DIGIT_BITS;
    scale(&product, UINT64_C(1) << product.shift % DIGIT_BITS);
    for (int i = 0; i < PRODUCT_DIGITS; i++) {
        total->digits[place + i] += product.negative ? -(__int128)product.digits[i] : product.digits[i];
    }
    total->lowest = smaller_int(total->lowest, place);
    total->highest = larger_int(total->highest, place + PRODUCT_DIGITS);
}

static void multiply_out(Total *total, Product product, const Difference *factors, int count) {
    if (count == 0) {
        add_product(total, product);
        return;
    }
    if (factors->plus != 0) {
        multiply_out(total, times(product, factors->plus), factors + 1, count - 1);
    }
    if (factors->minus != 0) {
        multiply_out(total, times(product, -factors->minus), factors + 1, count - 1);
    }
}

// Carrying leaves each digit between -2^63 and 2^63, so that the digits below the top one cannot outweigh it.
static long double value_of(const Total *total, int degree) {
    long double value = 0;
    __int128 carry = 0;
    for (int i = total->lowest; i <= total->highest; i++) {
        carry += total->digits[i];
        int64_t digit = (int64_t)carry;
        carry = (carry - digit) >> DIGIT_BITS;
        if (digit != 0) {
            value += ldexpl(digit, i * DIGIT_BITS + degree * LEAST_EXPONENT);
        }
    }
    return value;
}

static long double integer_sum(const Term *terms, size_t count, int degree) {
    Total total = {.lowest = TOTAL_DIGITS};
    for (const Term *term = terms; term < terms + count; term++) {
        Product coefficient = {.digits = {abs(term->coefficient)}, .negative = term->coefficient < 0};
        multiply_out(&total, coefficient, term->factors, degree);
    }
    return value_of(&total, degree);
}

long double exact_sum(const Term *terms, size_t count, int degree) {
    long double sum = 0;
    long double magnitude = 0;
    for (const Term *term = terms; term < terms + count; term++) {
        long double product = term->coefficient;
        for (int i = 0; i < degree; i++) {
            product *= (long double)term->factors[i].plus - term->factors[i].minus;
        }
        sum += product;
        magnitude += fabsl(product);
    }
    // Long doubles neither overflow nor underflow here, so only cancellation can cost digits.
    return fabsl(sum) * 1024 >= magnitude ? sum : integer_sum(terms, count, degree);
}

long double exact_dot(Offset a, Offset b) {
    Term terms[] = {{1, {a.x, b.x}}, {1, {a.y, b.y}}};
    return exact_sum(terms, COUNT_OF(terms), 2);
}

long double exact_cross(Offset a, Offset b) {
    Term terms[] = {{1, {a.x, b.y}}, {-1, {a.y, b.x}}};
    return exact_sum(terms, COUNT_OF(terms), 2);
}

long double exact_excess(Offset offset, Difference reach) {
    Term terms[] = {{1, {offset.x, offset.x}}, {1, {offset.y, offset.y}}, {-1, {reach, reach}}};
    return exact_sum(terms, COUNT_OF(terms), 2);
}
