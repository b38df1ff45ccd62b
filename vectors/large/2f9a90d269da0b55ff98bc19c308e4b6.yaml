schema: tilecert-gemm/1
group: gemm/mx/BF16-BF16/layers
count: 1
seed: 0
cases:
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [4, 4096, 2048], tag: exact, digest: dde33450f6c61a6b7f6a290cfa8556f4}
