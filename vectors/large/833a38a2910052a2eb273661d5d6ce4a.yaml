schema: tilecert-gemm/1
group: gemm/plain/BF16-BF16/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [BF16, BF16], shape: [4, 4096, 2048], tag: exact, digest: e0079f1e746d0ceec75c6ff94a0c6412}
