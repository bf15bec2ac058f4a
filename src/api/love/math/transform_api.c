#include "api/love/binding.h"
#include "api/love/math/transform.h"
#include "api/love/math/vector.h"

const ObjectType transform_type = {.name = "Transform", .parent = &object_type};

const Enum matrix_layout_enum = ENUM("matrix layout", "row", "column");

bool unread_affine(const Arguments *arguments, int index, int angle_index, Affine *affine) {
    enum { X, Y, ANGLE, SX, SY, OX, OY, KX, KY, COUNT };
    double n[COUNT];
#pragma GCC unroll 9
    for (int i = X; i < COUNT; i++) {
        int place = i < ANGLE ? index + i : angle_index + i - ANGLE;
        n[i] = i == SY ? n[SX] : i == SX;
        if (!unread_optional_number(arguments, unread_at(arguments, place), place, &n[i])) {
            return false;
        }
    }
    *affine = affine_placement(n[X], n[Y], n[ANGLE], n[SX], n[SY], n[OX], n[OY], n[KX], n[KY]);
    return true;
}

Affine love_check_affine(lua_State *L, int index, int angle_index) {
    Affine affine = {0};
    unread_affine(UNREAD(L, index), index, angle_index, &affine);
    return affine;
}

Matrix love_check_placement(lua_State *L, int index, int angle_index) {
    if (love_is(L, index, &transform_type)) {
        return ((const Transform *)love_check(L, index, &transform_type))->matrix;
    }
    return matrix_of_affine(love_check_affine(L, index, angle_index));
}

static Transform *create_transform(Matrix matrix) {
    Transform *transform = NEW_OBJECT(Transform, &transform_type);
    transform->matrix = matrix;
    return transform;
}

static void set_matrix(Transform *transform, Matrix matrix) {
    transform->matrix = matrix;
    transform->inverse_is_current = false;
}

// The product with a matrix that is mostly zeros.
static inline void apply(Transform *transform, Affine inner) {
    float(*column)[4] = transform->matrix.column;
    for (int row = 0; row < 4; row++) {
        float x = column[0][row], y = column[1][row];
        column[0][row] = inner.a * x + inner.b * y;
        column[1][row] = inner.c * x + inner.d * y;
        column[3][row] += inner.tx * x + inner.ty * y;
    }
    transform->inverse_is_current = false;
}

static const Matrix *inverse_of(Transform *transform) {
    if (!transform->inverse_is_current) {
        transform->inverse = matrix_inverse(&transform->matrix);
        transform->inverse_is_current = true;
    }
    return &transform->inverse;
}

static void transform_point(const Matrix *matrix, Vector point, double *x, double *y) {
    point = vector_transformed(point, affine_of_matrix(matrix));
    *x = point.x;
    *y = point.y;
}

/// newTransform(x = 0, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0) -> transform: Transform
static Transform *new_transform(float x, float y, float angle, float sx, float sy, float ox, float oy, float kx,
                                float ky) {
    return create_transform(matrix_of_affine(affine_placement(x, y, angle, sx, sy, ox, oy, kx, ky)));
}

/// Transform:clone() -> copy: Transform
static Transform *transform_clone(Transform *transform) {
    return create_transform(transform->matrix);
}

/// Transform:inverse() -> inverse: any
static void transform_inverse(lua_State *L, Transform *transform) {
    love_push_new(L, create_transform(*inverse_of(transform)));
}

/// Transform:__mul(other: Transform) -> product: any
static void transform_multiply(lua_State *L, Transform *transform, Transform *other) {
    love_push_new(L, create_transform(matrix_product(&transform->matrix, &other->matrix)));
}

/// Transform:apply(other: Transform) -> self
static void transform_apply(Transform *transform, Transform *other) {
    set_matrix(transform, matrix_product(&transform->matrix, &other->matrix));
}

/// Transform:isAffine2DTransform() -> affine: boolean
static bool transform_is_affine(Transform *transform) {
    return matrix_is_affine(&transform->matrix);
}

/// Transform:translate(dx, dy) -> self
static void transform_translate(Transform *transform, float dx, float dy) {
    apply(transform, affine_translation(dx, dy));
}

/// Transform:rotate(angle) -> self
static void transform_rotate(Transform *transform, float angle) {
    float cosine = cosf(angle), sine = sinf(angle);
    apply(transform, (Affine){cosine, sine, -sine, cosine, 0, 0});
}

/// Transform:scale(sx, sy = sx) -> self
static void transform_scale(Transform *transform, float sx, float sy) {
    apply(transform, (Affine){sx, 0, 0, sy, 0, 0});
}

/// Transform:shear(kx, ky) -> self
static void transform_shear(Transform *transform, float kx, float ky) {
    apply(transform, (Affine){1, ky, kx, 1, 0, 0});
}

/// Transform:reset() -> self
static void transform_reset(Transform *transform) {
    set_matrix(transform, matrix_identity());
}

/// Transform:setTransformation(x = 0, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0) -> self
static void transform_set_transformation(Transform *transform, float x, float y, float angle, float sx, float sy,
                                         float ox, float oy, float kx, float ky) {
    set_matrix(transform, matrix_of_affine(affine_placement(x, y, angle, sx, sy, ox, oy, kx, ky)));
}

// The sixteen numbers are arguments from `first` on, or a table there, or a table of four tables.
static float check_element(lua_State *L, int first, int position) {
    if (!lua_istable(L, first)) {
        return luaL_checknumber(L, first + position);
    }
    int top = lua_gettop(L);
    lua_rawgeti(L, first, position / 4 + 1);
    if (lua_istable(L, -1)) {
        lua_rawgeti(L, -1, position % 4 + 1);
    } else {
        lua_rawgeti(L, first, position + 1);
    }
    float element = luaL_checknumber(L, -1);
    lua_settop(L, top);
    return element;
}

/// Transform:setMatrix(...)
static int transform_set_matrix(lua_State *L) {
    Transform *transform = love_check(L, 1, &transform_type);
    bool has_layout = lua_type(L, 2) == LUA_TSTRING;
    bool by_column = has_layout && love_check_enum(L, 2, &matrix_layout_enum) == COLUMN_BY_COLUMN;
    Matrix matrix;
    for (int i = 0; i < 16; i++) {
        matrix.column[by_column ? i / 4 : i % 4][by_column ? i % 4 : i / 4] = check_element(L, 2 + has_layout, i);
    }
    set_matrix(transform, matrix);
    lua_settop(L, 1);
    return 1;
}

/// Transform:getMatrix(...)
static int transform_get_matrix(lua_State *L) {
    const Transform *transform = love_check(L, 1, &transform_type);
    for (int i = 0; i < 16; i++) {
        lua_pushnumber(L, transform->matrix.column[i % 4][i / 4]);
    }
    return 16;
}

/// Transform:transformPoint(x, y) -> x, y
static void transform_forwards(Transform *transform, float from_x, float from_y, double *x, double *y) {
    transform_point(&transform->matrix, (Vector){from_x, from_y}, x, y);
}

/// Transform:inverseTransformPoint(x, y) -> x, y
static void transform_backwards(Transform *transform, float from_x, float from_y, double *x, double *y) {
    transform_point(inverse_of(transform), (Vector){from_x, from_y}, x, y);
}

#include "api/love/math/transform_api.bindings.h"
