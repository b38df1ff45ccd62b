schema: tilecert-gemm/1
group: gemm/plain/TF32-TF32/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [TF32, TF32], shape: [787, 1031, 1091], tag: exact, digest: ea50d93eb447ab4ccd065dca9a5b2680}
- {function: TMATMUL, types: [TF32, TF32], shape: [181, 4133, 523], tag: exact, digest: 2136112eca2fcea5b731c4a1b268f0c0}
