schema: tilecert-gemm/1
group: gemm/plain/U8-U8/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [U8, U8], shape: [787, 1031, 1091], tag: exact, digest: 29115957928b5040c4288b34f9839a2d}
- {function: TMATMUL, types: [U8, U8], shape: [181, 4133, 523], tag: exact, digest: 13948aab461cd8a5d726ce2f76baa4c2}
