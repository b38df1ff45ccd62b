schema: tilecert-gemm/1
group: gemm/plain/S16-S16/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [S16, S16], shape: [4, 4096, 2048], tag: exact, digest: 220336e9bae2579571e9e95ecc2c6b9d}
