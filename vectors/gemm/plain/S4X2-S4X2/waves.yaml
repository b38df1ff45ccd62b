schema: tilecert-gemm/1
group: gemm/plain/S4X2-S4X2/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [S4X2, S4X2], shape: [2179, 2311, 3], tag: exact, digest: 7cb405262fec116cba537ebfd7a1e0ee}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [40001, 3, 17], tag: exact, digest: 29472c5adb11e9e21ab678d09f581713}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [3, 40001, 17], tag: exact, digest: 6f7869e95202b13a449a7a00886b44d4}
