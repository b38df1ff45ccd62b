schema: tilecert-gemm/1
group: gemm/plain/E2M1X2-E2M1X2/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [787, 1031, 1091], tag: exact, digest: d812b825ffe49d6bf2d1209b4adee5a3}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [181, 4133, 523], tag: exact, digest: 1e3b3d09435c86f8f947c42b69c5c9f7}
