// Robert Penner's easings. Each family is one curve, which ease() mirrors for Out and InOut.
#include "kit/easing.h"

#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/spelling.h"

static double linear(double t) {
    return t;
}

static double quad(double t) {
    return t * t;
}

static double cubic(double t) {
    return t * t * t;
}

static double quart(double t) {
    return quad(quad(t));
}

static double quint(double t) {
    return quart(t) * t;
}

static double sine(double t) {
    return 1 - cos(t * M_PI_2);
}

static double expo(double t) {
    return t > 0 ? exp2(10 * (t - 1)) : 0;
}

static double circ(double t) {
    return 1 - sqrt(1 - t * t);
}

static double pulled_back(double t, double pull) {
    return t * t * (t + pull * (t - 1));
}

// Both overshoot by a tenth of the whole way.
static double back(double t) {
    return pulled_back(t, 1.70158);
}

static double half_back(double t) {
    return pulled_back(t, 1.70158 * 1.525);
}

static double swinging(double t, double period) {
    return expo(t) * cos((1 - t) * 2 * M_PI / period);
}

static double elastic(double t) {
    return swinging(t, 0.3);
}

static double half_elastic(double t) {
    return swinging(t, 0.45);
}

// The fall of a ball that keeps half its speed at each of three bounces, played backwards. Time is counted in drops
// from the full height, so that every arc is the same parabola.
static double bounce(double t) {
    double time = (1 - t) * 2.75;
    double peak = 0;
    double reach = 1;
    while (time > peak + reach) {
        peak += 1.5 * reach;
        reach /= 2;
    }
    return quad(reach) - quad(time - peak);
}

#define FAMILIES(X) X(quad), X(cubic), X(quart), X(quint), X(sine), X(expo), X(circ), X(back), X(elastic), X(bounce)
#define NAMES(curve) #curve "In", #curve "Out", #curve "InOut"
#define CURVE(curve) curve

static const char *const EASING_NAMES[] = {"linear", FAMILIES(NAMES)};

static Easing easing_at(int index) {
    static double (*const curves[])(double) = {FAMILIES(CURVE)};
    if (index == 0) {
        return (Easing){linear, EASE_IN};
    }
    Easing easing = {curves[(index - 1) / 3], (index - 1) % 3};
    if (easing.direction == EASE_IN_OUT) {
        easing.curve = easing.curve == back ? half_back : easing.curve == elastic ? half_elastic : easing.curve;
    }
    return easing;
}

// Other libraries put the same words in other orders: "outQuad", "ease-in-out-sine".
static const char *with_same_words(const char *name) {
    for (size_t first = 1; first < COUNT_OF(EASING_NAMES); first += 3) {
        char family[16], rest[64];
        int length =
            snprintf(family, sizeof family, "%.*s", (int)strcspn(EASING_NAMES[first], "I"), EASING_NAMES[first]);
        const char *found = strcasestr(name, family);
        if (found) {
            snprintf(rest, sizeof rest, "%.*s %s", (int)(found - name), name, found + length);
            bool in = strcasestr(rest, "in"), out = strcasestr(rest, "out");
            return EASING_NAMES[first + (in == out ? EASE_IN_OUT : in ? EASE_IN : EASE_OUT)];
        }
    }
    return NULL;
}

bool easing_find(Text name, Easing *easing) {
    for (int index = 0; index < (int)COUNT_OF(EASING_NAMES); index++) {
        if (strcmp(name.chars, EASING_NAMES[index]) == 0 && strlen(name.chars) == name.length) {
            *easing = easing_at(index);
            return true;
        }
    }
    const char *meant = spelling_nearest(name.chars, EASING_NAMES, COUNT_OF(EASING_NAMES));
    meant = meant ? meant : with_same_words(name.chars);
    fail("There is no easing called \"%.40s\".", name.chars);
    return meant ? fail("%s Did you mean \"%s\"?", failure(), meant)
                 : fail("%s\nSome easings are \"linear\", \"quadIn\", \"sineInOut\" and \"bounceOut\".", failure());
}
