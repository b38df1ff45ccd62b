schema: tilecert-gemm/1
group: gemm/plain/codes/S8
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [S8, S8], shape: [24, 16, 16], tag: every-code-of-a, digest: a489fbe231fe0b0163f7aa13cde73144}
- {function: TMATMUL, types: [S8, S8], shape: [16, 24, 16], tag: every-code-of-b, digest: 119fbc883decb36532468a38a6b17e28}
- {function: TMATMUL, types: [S8, S16], shape: [24, 16, 16], tag: every-code-of-a, digest: 482eb9b09c2f2eac00934a8c8c2a1ac6}
- {function: TMATMUL, types: [S8, S16], shape: [16, 4104, 16], tag: every-code-of-b, digest: 70876742b10672657876e60583a6058d}
- {function: TMATMUL, types: [S8, S4X2], shape: [24, 16, 16], tag: every-code-of-a, digest: caccba170461692338208794a15c8591}
- {function: TMATMUL, types: [S8, S4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 48fefaad7ed23440231977a2540b87ed}
