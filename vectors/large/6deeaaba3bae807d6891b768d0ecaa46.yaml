schema: tilecert-gemm/1
group: gemm/plain/E1M2X2-E1M2X2/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [4, 4096, 2048], tag: exact, digest: 49261bd3f69a9e0029ce775ed02f4a6e}
