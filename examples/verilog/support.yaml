# What dot_s8 and its bench can run.
functions: [TMATMUL, TMATMUL_BIAS, TMATMUL_ACC, TGEMV, TGEMV_BIAS, TGEMV_ACC]
types: [S8]
placements: [local]
