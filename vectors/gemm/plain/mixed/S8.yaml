schema: tilecert-gemm/1
group: gemm/plain/mixed/S8
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [S8, S16], shape: [67, 73, 547], tag: exact, digest: 2c719e91b9c57c3b1f104d629375f194}
- {function: TMATMUL_ACC, types: [S8, S16], shape: [64, 64, 128], tag: exact, digest: 1ddddf1b99783c667aca1983fc873549}
- {function: TMATMUL_BIAS, types: [S8, S16], shape: [37, 41, 131], tag: extremes, digest: bf625cb2de0cc384eff53eecd984bf6e}
- {function: TMATMUL, types: [S8, S4X2], shape: [67, 73, 547], tag: exact, digest: ae87a72ff8ceeb4b17239745bd79272b}
- {function: TMATMUL_ACC, types: [S8, S4X2], shape: [64, 64, 128], tag: exact, digest: b84c07e81929a98fd1c2c781bfa34460}
- {function: TMATMUL_BIAS, types: [S8, S4X2], shape: [37, 41, 131], tag: extremes, digest: 91e4fb0a45adb4670f2e2b9af46069be}
