schema: tilecert-gemm/1
group: gemm/plain/codes/S16
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [S16, S16], shape: [4104, 16, 16], tag: every-code-of-a, digest: 642af534c96a2c7a6ed048060cbd1d38}
- {function: TMATMUL, types: [S16, S16], shape: [16, 4104, 16], tag: every-code-of-b, digest: 450f3469b219983f9a1e3894d679f0bb}
- {function: TMATMUL, types: [S16, S8], shape: [4104, 16, 16], tag: every-code-of-a, digest: a18d8f2d267e2b7267066e353b44c9e3}
- {function: TMATMUL, types: [S16, S8], shape: [16, 24, 16], tag: every-code-of-b, digest: 75acf7933144e232ef2acfaec0a396f2}
- {function: TMATMUL, types: [S16, S4X2], shape: [4104, 16, 16], tag: every-code-of-a, digest: 73610b50494f7f950eb9dc48dc28b397}
- {function: TMATMUL, types: [S16, S4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: dc036770ea7d324b60aa157e49c87263}
