#include "api/love/math/matrix.h"

bool matrix_is_affine(const Matrix *matrix) {
    const float *x = matrix->column[0], *y = matrix->column[1], *z = matrix->column[2], *w = matrix->column[3];
    const float tolerance = 1e-5f;
    return fabsf(x[2] + x[3] + y[2] + y[3] + z[0] + z[1] + z[3] + w[2]) < tolerance &&
           fabsf(z[2] + w[3] - 2) < tolerance;
}

Matrix matrix_product(const Matrix *outer, const Matrix *inner) {
    const float(*axis)[4] = outer->column;
    Matrix product;
    for (int column = 0; column < 4; column++) {
        const float *weight = inner->column[column];
        for (int row = 0; row < 4; row++) {
            product.column[column][row] = (weight[0] * axis[0][row] + weight[1] * axis[1][row]) +
                                          (weight[2] * axis[2][row] + weight[3] * axis[3][row]);
        }
    }
    return product;
}

static float cofactor(const Matrix *matrix, int column, int row) {
    static const int others[4][3] = {{1, 2, 3}, {0, 2, 3}, {0, 1, 3}, {0, 1, 2}};
    const float *a = matrix->column[others[column][0]], *b = matrix->column[others[column][1]],
                *c = matrix->column[others[column][2]];
    int i = others[row][0], j = others[row][1], k = others[row][2];
    float sign = (column + row) % 2 ? -1 : 1, ai = sign * a[i], bi = sign * b[i], ci = sign * c[i];
    return ai * b[j] * c[k] - ai * b[k] * c[j] - bi * a[j] * c[k] + bi * a[k] * c[j] + ci * a[j] * b[k] -
           ci * a[k] * b[j];
}

Matrix matrix_inverse(const Matrix *matrix) {
    Matrix inverse;
    float determinant = 0;
#pragma GCC unroll 16
    for (int i = 0; i < 16; i++) {
        inverse.column[i / 4][i % 4] = cofactor(matrix, i % 4, i / 4);
    }
    for (int i = 0; i < 4; i++) {
        determinant += matrix->column[0][i] * inverse.column[i][0];
    }
    for (int i = 0; i < 16; i++) {
        inverse.column[i / 4][i % 4] *= 1 / determinant;
    }
    return inverse;
}
