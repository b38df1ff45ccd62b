schema: tilecert-gemm/1
group: gemm/mx/E1M2X2-E1M2X2/layers
count: 1
seed: 0
cases:
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [4, 4096, 2048], tag: exact, digest: b4dad91e8e9a121186d27fbe72b39a7c}
