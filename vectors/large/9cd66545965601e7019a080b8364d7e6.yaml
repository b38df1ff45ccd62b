schema: tilecert-gemm/1
group: gemm/plain/S4X2-S4X2/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [S4X2, S4X2], shape: [4, 4096, 2048], tag: exact, digest: 2192f2184624b1416f2abe9dfd5c6537}
