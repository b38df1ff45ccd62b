schema: tilecert-gemm/1
group: gemm/plain/S8-S8/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [S8, S8], shape: [2179, 2311, 3], tag: exact, digest: f064c50499ba1c141d2f50288e398caf}
- {function: TMATMUL, types: [S8, S8], shape: [40001, 3, 17], tag: exact, digest: 755578ca24a00d349ae5434deae8bbe2}
- {function: TMATMUL, types: [S8, S8], shape: [3, 40001, 17], tag: exact, digest: 4a3777086bf60e27d7d001002a261b2e}
