schema: tilecert-gemm/1
group: gemm/plain/FP32-FP32/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [FP32, FP32], shape: [2179, 2311, 3], tag: exact, digest: f11611a0cf798e12627cbdd3fcbcdf91}
- {function: TMATMUL, types: [FP32, FP32], shape: [40001, 3, 17], tag: exact, digest: 1ce78b4cd975a0a631809e6a0a4d86be}
- {function: TMATMUL, types: [FP32, FP32], shape: [3, 40001, 17], tag: exact, digest: 3931cbdddf7fb5bce04017da33ab7fa8}
