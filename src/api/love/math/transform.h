#pragma once

#include "api/love/enum.h"
#include "api/love/math/matrix.h"
#include "api/love/object.h"

typedef struct {
    Object object;
    Matrix matrix;
    Matrix inverse;
    bool inverse_is_current;
} Transform;

extern const ObjectType transform_type;

enum { ROW_BY_ROW, COLUMN_BY_COLUMN };
extern const Enum matrix_layout_enum;
