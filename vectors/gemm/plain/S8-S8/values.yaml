schema: tilecert-gemm/1
group: gemm/plain/S8-S8/values
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [S8, S8], shape: [149, 139, 331], tag: extremes, digest: 2f12f955b9b318a3052827787ac80706}
- {function: TMATMUL, types: [S8, S8], shape: [128, 128, 256], tag: extremes, digest: 6ab6c64854556fd3aec06b8e2e87ae38}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [71, 79, 149], tag: extremes, digest: 212452fda44765b053557baaaca031f3}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [79, 71, 157], tag: extremes, digest: 446f09c49dbf8d93abd01c6db19a893a}
- {function: TGEMV, types: [S8, S8], shape: [1, 139, 331], tag: extremes, digest: 90b255101f658b67ad1b77828bcfe2af}
- {function: TMATMUL, types: [S8, S8], shape: [37, 41, 4163], tag: extremes, digest: 42f6163a88ae1053a9085ab1c10e9f9a}
