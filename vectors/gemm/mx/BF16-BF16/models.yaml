schema: tilecert-gemm/1
group: gemm/mx/BF16-BF16/models
count: 12
seed: 0
cases:
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [1, 2304, 768], tag: exact, digest: 9b77dc5e6c4f85dce491222cbdc3c180}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [4, 768, 3072], tag: exact, digest: 2171a3e3e18b29d2edcff12d5e4e112d}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [96, 768, 768], tag: exact, digest: 9bbb10cb265225cee5b375d0e8c186f9}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [16, 128, 4096], tag: exact, digest: b08d136b557894c0ef337b1366fbc523}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [2, 64, 11008], tag: exact, digest: 3756506c513908652303fa7769e10957}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [197, 197, 64], tag: exact, digest: 990ee29e936f020235fcf08d02bd19d1}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [197, 64, 197], tag: exact, digest: b79453b413c151a8d7e29b7799108f6e}
- {function: TGEMV_MX, types: [BF16, BF16], shape: [1, 1031, 1091], tag: exact, digest: 6e40621ffbc10b4d9672e08c2bb818da}
- {function: TGEMV_MX, types: [BF16, BF16], shape: [1, 4133, 67], tag: exact, digest: 2112bbd14c58eac80d9069e7b776bfc0}
- {function: TGEMV_MX, types: [BF16, BF16], shape: [1, 67, 4163], tag: exact, digest: 36875e7f2e4b420fbdbb8bdf960377aa}
- {function: TGEMV_MX, types: [BF16, BF16], shape: [1, 256, 256], tag: exact, digest: 4e075e9f2fe86a941dc5fc19f52faf52}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [32, 256, 768], tag: rounding, digest: c3254fac0f137c0ed256f0b74dce0987}
