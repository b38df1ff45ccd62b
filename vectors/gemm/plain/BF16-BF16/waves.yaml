schema: tilecert-gemm/1
group: gemm/plain/BF16-BF16/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [BF16, BF16], shape: [2179, 2311, 3], tag: exact, digest: f527f0a18b84f3a257d4002f7686cb6e}
- {function: TMATMUL, types: [BF16, BF16], shape: [40001, 3, 17], tag: exact, digest: 199d5b634276ccb9b84d4b9e4334e7ff}
- {function: TMATMUL, types: [BF16, BF16], shape: [3, 40001, 17], tag: exact, digest: 3deca0f05ebdb0d99ca663a4b5d0a485}
