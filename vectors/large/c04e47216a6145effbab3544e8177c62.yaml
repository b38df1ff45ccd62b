schema: tilecert-gemm/1
group: gemm/plain/S8-S8/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [S8, S8], shape: [4, 4096, 2048], tag: exact, digest: e34653598cdd2e8160009ded072dfd12}
