schema: tilecert-gemm/1
group: gemm/plain/codes/S4X2
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [S4X2, S4X2], shape: [9, 16, 16], tag: every-code-of-a, digest: e8ce3b51e3fa15f4cba2fdfd8f857f31}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: f02e851402926ba56083d6d2868ae86d}
- {function: TMATMUL, types: [S4X2, S16], shape: [9, 16, 16], tag: every-code-of-a, digest: ed706a1be11123045d553deea85387b5}
- {function: TMATMUL, types: [S4X2, S16], shape: [16, 4104, 16], tag: every-code-of-b, digest: 360615fcd70a0b7fae60927b142bcf55}
- {function: TMATMUL, types: [S4X2, S8], shape: [9, 16, 16], tag: every-code-of-a, digest: 66c494cb32c2babf64c3363ce40a007e}
- {function: TMATMUL, types: [S4X2, S8], shape: [16, 24, 16], tag: every-code-of-b, digest: a25cb38371d27dfac30f7a370e288b96}
