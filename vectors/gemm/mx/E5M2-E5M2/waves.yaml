schema: tilecert-gemm/1
group: gemm/mx/E5M2-E5M2/waves
count: 3
seed: 0
cases:
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [2179, 2311, 3], tag: exact, digest: cff1675c528b853314f328a5340ca0b7}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [40001, 3, 17], tag: exact, digest: dd48f780aa64d29f008c142a18ff5ad6}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [3, 40001, 17], tag: exact, digest: 732d41841bc0524b6c61a1d457cb03df}
