schema: tilecert-gemm/1
group: gemm/mx/FP16-FP16/largest
count: 2
seed: 0
cases:
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [787, 1031, 1091], tag: exact, digest: 83630f674777473bc7d7c5fa56da1d6d}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [181, 4133, 523], tag: exact, digest: b392693882754eda474d0952ac29a3dd}
