schema: tilecert-gemm/1
group: gemm/mx/BF16-BF16/waves
count: 3
seed: 0
cases:
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [2179, 2311, 3], tag: exact, digest: 6728cd6e8ce9584c87bb05bb35e02d61}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [40001, 3, 17], tag: exact, digest: 4b06ec2b78ec63f6c34fb00e81ea949e}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [3, 40001, 17], tag: exact, digest: 2f6f06dda9d9f7a0834b69dc4816607e}
