schema: tilecert-gemm/1
group: gemm/plain/mixed/U16
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [U16, U8], shape: [67, 73, 547], tag: exact, digest: 1c0212cfae0b2ce2e45ee9440b0856f6}
- {function: TMATMUL_ACC, types: [U16, U8], shape: [64, 64, 128], tag: exact, digest: 3703e9123ca2889d2e66663101be4226}
- {function: TMATMUL_BIAS, types: [U16, U8], shape: [37, 41, 131], tag: extremes, digest: a3c3b74e9ccbbc1600cf3545c458eeb8}
- {function: TMATMUL, types: [U16, U4X2], shape: [67, 73, 547], tag: exact, digest: 2147ff8a36230a924f9bfbf54b67c790}
- {function: TMATMUL_ACC, types: [U16, U4X2], shape: [64, 64, 128], tag: exact, digest: 7826c1efbc32e71c85d1393f1db2ce25}
- {function: TMATMUL_BIAS, types: [U16, U4X2], shape: [37, 41, 131], tag: extremes, digest: b0a27d4bd000113705cbf616baeabbd7}
