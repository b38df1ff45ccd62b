schema: tilecert-gemm/1
group: gemm/plain/FP16-FP16/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [FP16, FP16], shape: [4, 4096, 2048], tag: exact, digest: f3d29d1bcb357a6d681611caf13ff11c}
