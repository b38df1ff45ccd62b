schema: tilecert-gemm/1
group: gemm/plain/TF32-TF32/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [TF32, TF32], shape: [2179, 2311, 3], tag: exact, digest: 9e2cf88f58679f4f00933b88b803b59e}
- {function: TMATMUL, types: [TF32, TF32], shape: [40001, 3, 17], tag: exact, digest: 7752c97e9b9d391778392062c287d43e}
- {function: TMATMUL, types: [TF32, TF32], shape: [3, 40001, 17], tag: exact, digest: e05b6b9b95532cbef31a91b29900167c}
