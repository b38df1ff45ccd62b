schema: tilecert-gemm/1
group: gemm/plain/E3M2-E3M2/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [E3M2, E3M2], shape: [4, 4096, 2048], tag: exact, digest: 0622a196b0b50fac5ad7382b652f97e0}
