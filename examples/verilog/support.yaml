# What dot_s8 and its bench can run.
functions: [TMATMUL, TMATMUL_BIAS, TMATMUL_ACC, TGEMV, TGEMV_BIAS, TGEMV_ACC]
types: [S8]
placements: [local]
# An event simulator is slow, so this leaves out the largest tiles.
max_m: 32
max_n: 64
max_k: 128
