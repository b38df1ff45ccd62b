schema: tilecert-gemm/1
group: gemm/plain/E4M3-E4M3/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [E4M3, E4M3], shape: [4, 4096, 2048], tag: exact, digest: 0a17e778f0393c06b84e16c11a9c8bfe}
