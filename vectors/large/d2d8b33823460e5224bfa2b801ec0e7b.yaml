schema: tilecert-gemm/1
group: gemm/plain/E5M2-E5M2/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [E5M2, E5M2], shape: [4, 4096, 2048], tag: exact, digest: 60173f5737ea1d7533882cf1e8be5b92}
