schema: tilecert-gemm/1
group: gemm/plain/mixed/S4X2
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [S4X2, S16], shape: [67, 73, 547], tag: exact, digest: 8e9eb4eed41e29927e0595b8bc1cd42c}
- {function: TMATMUL_ACC, types: [S4X2, S16], shape: [64, 64, 128], tag: exact, digest: ba7e87dbf40ec8de98f22caf4deb72d5}
- {function: TMATMUL_BIAS, types: [S4X2, S16], shape: [37, 41, 131], tag: extremes, digest: 146d7b67401d28f2f900b71dcdc78ac9}
- {function: TMATMUL, types: [S4X2, S8], shape: [67, 73, 547], tag: exact, digest: 5e0a3a75a0cb73f790eabd5ade96da2e}
- {function: TMATMUL_ACC, types: [S4X2, S8], shape: [64, 64, 128], tag: exact, digest: 943759a160a9875cb9807d4568060aef}
- {function: TMATMUL_BIAS, types: [S4X2, S8], shape: [37, 41, 131], tag: extremes, digest: 0c077444f006d0e820c0a3d2aef48b91}
