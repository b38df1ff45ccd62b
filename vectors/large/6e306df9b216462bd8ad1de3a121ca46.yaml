schema: tilecert-gemm/1
group: gemm/plain/FP32-FP32/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [FP32, FP32], shape: [4, 4096, 2048], tag: exact, digest: 3a984704a621bf571ffae6a02ba244e6}
