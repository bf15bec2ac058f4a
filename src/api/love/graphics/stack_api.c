// The current transform, and the stack of transforms and states.
#include "api/love/binding.h"
#include "api/love/graphics/settings.h"
#include "api/love/math/transform.h"

enum { DEEPEST = 128 };

typedef enum { PUSH_ALL, PUSH_TRANSFORM } StackType;

static const Enum stack_type_enum = ENUM("graphics stack type", "all", "transform");

static Place places[DEEPEST];
static StackType types[DEEPEST];
static GraphicsState states[DEEPEST];
static int depth;

void stack_drop_all(void) {
    while (depth > 0) {
        if (types[--depth] == PUSH_ALL) {
            settings_release(&states[depth]);
        }
    }
}

static inline void copy_place(Place *to, const Place *from) {
    to->affine = from->affine;
    to->pixel_scale = from->pixel_scale;
    to->is_deep = from->is_deep;
    if (from->is_deep) {
        to->deep = from->deep;
    }
}

void graphics_set_place(const Place *place) {
    bool concerns_gpu = place->is_deep || graphics.place.is_deep;
    copy_place(&graphics.place, place);
    if (concerns_gpu) {
        settings_apply();
    }
}

void graphics_apply_matrix(const Matrix *matrix) {
    if (matrix_is_affine(matrix)) {
        graphics.place.affine = graphics_at(affine_of_matrix(matrix));
        return;
    }
    Matrix outer = graphics_matrix(graphics.place.affine);
    graphics_set_place(
        &(Place){affine_translation(0, 0), graphics.place.pixel_scale, true, matrix_product(&outer, matrix)});
}

/// origin()
static void origin(void) {
    static const Place unmoved = {{.a = 1, .d = 1}, .pixel_scale = 1};
    graphics_set_place(&unmoved);
}

/// translate(x, y)
static void translate(double x, double y) {
    graphics.place.affine = affine_translated(graphics.place.affine, x, y);
}

/// rotate(angle)
static void rotate(double angle) {
    float sine = 0, cosine = 0;
    sincosf(angle, &sine, &cosine);
    graphics.place.affine = graphics_at((Affine){cosine, sine, -sine, cosine, 0, 0});
}

/// scale(x = 1, y = x)
static void scale(double x, double y) {
    graphics.place.affine = graphics_at((Affine){x, 0, 0, y, 0, 0});
    graphics.place.pixel_scale *= (fabs(x) + fabs(y)) / 2;
}

/// shear(x, y)
static void shear(double x, double y) {
    graphics.place.affine = graphics_at((Affine){1, y, x, 1, 0, 0});
}

// What the whole transform does to x and y.
static Affine flattened(void) {
    if (!graphics.place.is_deep) {
        return graphics.place.affine;
    }
    Matrix matrix = graphics_matrix(graphics.place.affine);
    return affine_of_matrix(&matrix);
}

/// applyTransform(transform: Transform)
static void apply_transform(Transform *transform) {
    graphics_apply_matrix(&transform->matrix);
    Affine at = flattened();
    graphics.place.pixel_scale = (sqrtf(at.a * at.a + at.c * at.c) + sqrtf(at.b * at.b + at.d * at.d)) / 2;
}

/// replaceTransform(transform: Transform)
static void replace_transform(Transform *transform) {
    origin();
    apply_transform(transform);
}

static void carry(Affine at, float x, float y, double *to_x, double *to_y) {
    Affine moved = affine_translated(at, x, y);
    *to_x = moved.tx;
    *to_y = moved.ty;
}

/// transformPoint(x, y) -> x, y
static void transform_point(double x, double y, double *to_x, double *to_y) {
    carry(flattened(), x, y, to_x, to_y);
}

/// inverseTransformPoint(x, y) -> x, y
static void inverse_transform_point(double x, double y, double *to_x, double *to_y) {
    static Matrix inverted = {{{NAN}}}, inverse = {{{NAN}}};
    Matrix matrix = graphics_matrix(graphics.place.affine);
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the same bits have the same inverse.
    if (memcmp(&matrix, &inverted, sizeof matrix) != 0) {
        inverted = matrix;
        inverse = matrix_inverse(&matrix);
    }
    carry(affine_of_matrix(&inverse), x, y, to_x, to_y);
}

/// push(type: StackType = "transform", transform: Transform = nil)
static Outcome push(StackType type, Transform *transform) {
    if (depth == DEEPEST) {
        return fail("Maximum stack depth reached (more pushes than pops?)");
    }
    copy_place(&places[depth], &graphics.place);
    if (type == PUSH_ALL) {
        states[depth] = settings_save();
    }
    types[depth++] = type;
    if (transform) {
        apply_transform(transform);
    }
    return OUTCOME_DONE;
}

/// push(type: StackType = "transform")
static Outcome push_ignoring_the_rest(StackType type) {
    return push(type, NULL);
}

/// pop()
static Outcome pop(void) {
    if (depth == 0) {
        return fail("Minimum stack depth reached (more pops than pushes?)");
    }
    graphics_set_place(&places[--depth]);
    if (types[depth] == PUSH_ALL) {
        settings_restore(&states[depth]);
    }
    return OUTCOME_DONE;
}

/// getStackDepth() -> depth
static int get_stack_depth(void) {
    return depth;
}

#include "api/love/graphics/stack_api.bindings.h"
