schema: tilecert-gemm/1
group: gemm/mx/E2M1X2-E2M1X2/layers
count: 1
seed: 0
cases:
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [4, 4096, 2048], tag: exact, digest: ef5da9604dacb00b36a91a811f464ec3}
