schema: tilecert-gemm/1
group: gemm/plain/S4X2-S4X2/values
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [S4X2, S4X2], shape: [149, 139, 331], tag: extremes, digest: ca36ef45a167058ad81bb1bb7b278039}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [128, 128, 256], tag: extremes, digest: a8651456c81ef116b23b193b35697239}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [71, 79, 149], tag: extremes, digest: 518be4dcd8b0573c4d88de2e2b095f26}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [79, 71, 157], tag: extremes, digest: ac68ab4000021c618fe796d99168b4b2}
- {function: TGEMV, types: [S4X2, S4X2], shape: [1, 139, 331], tag: extremes, digest: ca20070119ccddf735e44b761fe2622c}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [37, 41, 4163], tag: extremes, digest: c2f551698a6a99260d66d0c14948a22c}
