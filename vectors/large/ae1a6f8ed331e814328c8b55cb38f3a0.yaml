schema: tilecert-gemm/1
group: gemm/plain/U8-U8/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [U8, U8], shape: [4, 4096, 2048], tag: exact, digest: 177ea5f95e590a42bae59ff039959344}
