schema: tilecert-gemm/1
group: gemm/plain/E2M1X2-E2M1X2/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [4, 4096, 2048], tag: exact, digest: 2980d39f3a130c1beb30d52a76f006b9}
