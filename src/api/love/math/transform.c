#include "api/love/math/transform.h"

const ObjectType transform_type = {.name = "Transform", .parent = &object_type};
