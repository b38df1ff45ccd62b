schema: tilecert-gemm/1
group: gemm/mx/codes/BF16
count: 19
seed: 0
cases:
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [4336, 16, 16], tag: every-code-of-a, digest: 940ec8c7b502200cc9f1ef85628dbf34}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: a42f5912558755da571c87dfdf0bf41d}
- {function: TMATMUL_MX, types: [BF16, FP16], shape: [4336, 16, 16], tag: every-code-of-a, digest: 234f07c1f8cd4dde626b8e8e8c954953}
- {function: TMATMUL_MX, types: [BF16, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 6ba9269fc3ff0e9e58f1446cceee3c09}
- {function: TMATMUL_MX, types: [BF16, E4M3], shape: [4336, 16, 16], tag: every-code-of-a, digest: 299221dfa1ce840290973790edb642ef}
- {function: TMATMUL_MX, types: [BF16, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 3435e6d9bcf9d7deebe50a72185fa05a}
- {function: TMATMUL_MX, types: [BF16, E4M3], shape: [9, 32, 288], tag: every-scale-of-b, digest: 580c27adc8c1a850377a61fef71412d8}
- {function: TMATMUL_MX, types: [BF16, E5M2], shape: [4336, 16, 16], tag: every-code-of-a, digest: 7030cf34bfd8ff7306799668781c8175}
- {function: TMATMUL_MX, types: [BF16, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 2a8fa5f16c149218e21c633e8f8b5926}
- {function: TMATMUL_MX, types: [BF16, E5M2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 47c24ec35668d2dab2828c7b86f5e2d5}
- {function: TMATMUL_MX, types: [BF16, E2M1X2], shape: [4336, 16, 16], tag: every-code-of-a, digest: 72d2a7e7d8565c9ad60329e99c1d7164}
- {function: TMATMUL_MX, types: [BF16, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 2178e9ee9b4ece90f6b7cc859573b89a}
- {function: TMATMUL_MX, types: [BF16, E2M1X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 78f3db03fb992486fb60edbad2f5e54f}
- {function: TMATMUL_MX, types: [BF16, E1M2X2], shape: [4336, 16, 16], tag: every-code-of-a, digest: e697f19129ca954af97e9577df5efefe}
- {function: TMATMUL_MX, types: [BF16, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: d60a41ed070c9ff662f127d9208dbb4e}
- {function: TMATMUL_MX, types: [BF16, E1M2X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 04444a692616f04b28cde3c6163d5d84}
- {function: TMATMUL_MX, types: [BF16, HiF4X2], shape: [4336, 16, 16], tag: every-code-of-a, digest: 3b83ae6833b6af7635d59b7df82f1657}
- {function: TMATMUL_MX, types: [BF16, HiF4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 2ca86a07bce393f0cee283f237160164}
- {function: TMATMUL_MX, types: [BF16, HiF4X2], shape: [9, 32, 576], tag: every-scale-of-b, digest: f38fed7cbe0e2e7685544f34c8301d69}
