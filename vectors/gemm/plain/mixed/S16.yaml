schema: tilecert-gemm/1
group: gemm/plain/mixed/S16
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [S16, S8], shape: [67, 73, 547], tag: exact, digest: df678dfbf45511e0e95c320b03fb0ff4}
- {function: TMATMUL_ACC, types: [S16, S8], shape: [64, 64, 128], tag: exact, digest: 8319480ac4f20ffa3bbd2b9fb9b5368e}
- {function: TMATMUL_BIAS, types: [S16, S8], shape: [37, 41, 131], tag: extremes, digest: 60041a183f930bc26234e6fb471065a0}
- {function: TMATMUL, types: [S16, S4X2], shape: [67, 73, 547], tag: exact, digest: 1fc6dd8bcfe10406b796910d67f3d8ae}
- {function: TMATMUL_ACC, types: [S16, S4X2], shape: [64, 64, 128], tag: exact, digest: 4e7e978730aa3d209575eccc1a5bd2fd}
- {function: TMATMUL_BIAS, types: [S16, S4X2], shape: [37, 41, 131], tag: extremes, digest: 31db8326143878a0978bfcbaca207b38}
