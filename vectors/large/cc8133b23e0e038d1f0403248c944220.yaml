schema: tilecert-gemm/1
group: gemm/mx/FP16-FP16/layers
count: 1
seed: 0
cases:
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [4, 4096, 2048], tag: exact, digest: 0320ab7fab98f6674da3175ab6707a94}
