#pragma once

#include "api/love/math/matrix.h"
#include "api/love/object.h"

typedef struct {
    Object object;
    Matrix matrix;
    Matrix inverse;
    bool inverse_is_current;
} Transform;

extern const ObjectType transform_type;
