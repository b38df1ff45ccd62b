schema: tilecert-gemm/1
group: gemm/plain/E2M3-E2M3/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [E2M3, E2M3], shape: [4, 4096, 2048], tag: exact, digest: 1bdb592574433eb1af086e3d97538735}
