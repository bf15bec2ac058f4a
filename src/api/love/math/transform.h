#pragma once

#include "api/love/enum.h"
#include "api/love/math/matrix.h"
#include "api/love/unread.h"

typedef struct {
    Object object;
    Matrix matrix;
    Matrix inverse;
    bool inverse_is_current;
} Transform;

extern const ObjectType transform_type;

// A Transform at `index`, or else x and y from there on, and the other seven numbers from `angle_index` on.
Matrix love_check_placement(lua_State *L, int index, int angle_index);
// The same, but only the numbers.
Affine love_check_affine(lua_State *L, int index, int angle_index);
bool unread_affine(const Arguments *arguments, int index, int angle_index, Affine *affine);

enum { ROW_BY_ROW, COLUMN_BY_COLUMN };
extern const Enum matrix_layout_enum;
