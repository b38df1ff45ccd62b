schema: tilecert-gemm/1
group: gemm/plain/S4X2-S4X2/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [S4X2, S4X2], shape: [787, 1031, 1091], tag: exact, digest: c447ed76776a71b8fa4d380029a2b417}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [181, 4133, 523], tag: exact, digest: 2712ffca282d063d60fb30f3f281b723}
