schema: tilecert-gemm/1
group: gemm/plain/FP32-FP32/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [FP32, FP32], shape: [787, 1031, 1091], tag: exact, digest: 1e4751645d1dc76e6d921b4aca94c876}
- {function: TMATMUL, types: [FP32, FP32], shape: [181, 4133, 523], tag: exact, digest: 39286769bee9ec1fcc6143e93bb349c7}
