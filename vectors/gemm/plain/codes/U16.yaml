schema: tilecert-gemm/1
group: gemm/plain/codes/U16
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [U16, U16], shape: [4104, 16, 16], tag: every-code-of-a, digest: 414789dab70ab035242fc866e1e8bd2d}
- {function: TMATMUL, types: [U16, U16], shape: [16, 4104, 16], tag: every-code-of-b, digest: 8af138e1645b49d6bcaa89c83fc9439e}
- {function: TMATMUL, types: [U16, U8], shape: [4104, 16, 16], tag: every-code-of-a, digest: f8b49996e6d444a75f05bb4fa5d4a132}
- {function: TMATMUL, types: [U16, U8], shape: [16, 24, 16], tag: every-code-of-b, digest: 7c5d00d957acd25df91511092df1c1ec}
- {function: TMATMUL, types: [U16, U4X2], shape: [4104, 16, 16], tag: every-code-of-a, digest: e03e8a902cbf7e90de3db24458f88914}
- {function: TMATMUL, types: [U16, U4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 0b8c94f39900be258a6e090d6bd5e827}
