schema: tilecert-gemm/1
group: gemm/mx/E4M3-E4M3/layers
count: 1
seed: 0
cases:
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [4, 4096, 2048], tag: exact, digest: e4d29484aa74e0aac5177db9a05daee8}
