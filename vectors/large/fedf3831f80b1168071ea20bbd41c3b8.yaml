schema: tilecert-gemm/1
group: gemm/plain/U4X2-U4X2/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [U4X2, U4X2], shape: [4, 4096, 2048], tag: exact, digest: 2a5cdc7d1fd0abe6ceb689b0bc170b84}
