schema: tilecert-gemm/1
group: gemm/mx/E4M3-E4M3/thin
count: 9
seed: 0
cases:
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [1, 97, 1091], tag: exact, digest: 6682b4d6d11220fdf3a69de968052bbb}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [1, 96, 2048], tag: exact, digest: f9f600a18376bfc11c44e549e01cdebe}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [1, 32, 1024], tag: exact, digest: fad3801aef7427618b578087967f261b}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [1, 4133, 35], tag: exact, digest: ddb8d693ed9f903d682df346656a0ab7}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [1, 1, 1056], tag: exact, digest: bb70e56861ad3b931bfbeb8bc53566b4}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [67, 1, 1091], tag: exact, digest: 28b3bd0833508dcb12f5dcc5e6f29d22}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [131, 3, 301], tag: exact, digest: 0a75926cb7dc7216859ef745bc0a7534}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [283, 7, 96], tag: exact, digest: 424c86975f86e21d7fc52477fcf04b00}
- {function: TGEMV_MX, types: [E4M3, E4M3], shape: [1, 97, 1091], tag: exact, digest: d6155c45b0294b26709c163de5c47716}
