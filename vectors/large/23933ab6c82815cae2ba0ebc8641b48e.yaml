schema: tilecert-gemm/1
group: gemm/mx/E5M2-E5M2/layers
count: 1
seed: 0
cases:
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [4, 4096, 2048], tag: exact, digest: 162230bd802225b48e91a369ea9c5aed}
