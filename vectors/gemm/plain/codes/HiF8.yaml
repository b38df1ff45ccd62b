schema: tilecert-gemm/1
group: gemm/plain/codes/HiF8
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [HiF8, HiF8], shape: [24, 16, 16], tag: every-code-of-a, digest: a53d691d4e828e21c32fcb3762222643}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: 69345bf9de585e8e6df39fa0f61d5a7c}
- {function: TMATMUL, types: [HiF8, FP32], shape: [24, 16, 16], tag: every-code-of-a, digest: dc495520a4ac53df05942a99452662dc}
- {function: TMATMUL, types: [HiF8, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: ebb8778c3711100733d576952f9ce580}
- {function: TMATMUL, types: [HiF8, TF32], shape: [24, 16, 16], tag: every-code-of-a, digest: 936b9066e90f036aa9fc8be5939bf1ad}
- {function: TMATMUL, types: [HiF8, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 4c2fe771fe23b8abd84a5870804b3edb}
- {function: TMATMUL, types: [HiF8, HF32], shape: [24, 16, 16], tag: every-code-of-a, digest: 205b9aba8c6530db39d27043a9366262}
- {function: TMATMUL, types: [HiF8, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: f109d1d20b0c7aeb7a1abd1c491a867a}
- {function: TMATMUL, types: [HiF8, FP16], shape: [24, 16, 16], tag: every-code-of-a, digest: 8193dc537114eaee9986f5ec8791e75c}
- {function: TMATMUL, types: [HiF8, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 0344b45f4f015ffd86854da2d974926e}
- {function: TMATMUL, types: [HiF8, BF16], shape: [24, 16, 16], tag: every-code-of-a, digest: 70a51ef909001f700d23cc5c13c03cfa}
- {function: TMATMUL, types: [HiF8, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: 6eaf13177f8f1ec29bc58017baa0122a}
- {function: TMATMUL, types: [HiF8, E4M3], shape: [24, 16, 16], tag: every-code-of-a, digest: 26463959cb3f0ac84d06895328ac42c5}
- {function: TMATMUL, types: [HiF8, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 0cc71c6eb9478a361e544cd987543ee5}
- {function: TMATMUL, types: [HiF8, E5M2], shape: [24, 16, 16], tag: every-code-of-a, digest: 3a0bd2d92c8f08628b272d1fbfe6a533}
- {function: TMATMUL, types: [HiF8, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 9e10da3a88010eae99ce63df691b6c94}
- {function: TMATMUL, types: [HiF8, E3M2], shape: [24, 16, 16], tag: every-code-of-a, digest: 607c0c1395cc20ca3d39cf7056fa9dad}
- {function: TMATMUL, types: [HiF8, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: 09115bf5144ac03113445de054197b29}
- {function: TMATMUL, types: [HiF8, E2M3], shape: [24, 16, 16], tag: every-code-of-a, digest: 9eea7324e02dc98bc8ee43d5cca267c8}
- {function: TMATMUL, types: [HiF8, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: 20768f7de40dd98c4a0729dda18b8312}
- {function: TMATMUL, types: [HiF8, E2M1X2], shape: [24, 16, 16], tag: every-code-of-a, digest: 2f77d6675cc2980d260ca8f37b886676}
- {function: TMATMUL, types: [HiF8, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 241cfc99f3846a82f7ebf759cc61d105}
- {function: TMATMUL, types: [HiF8, E1M2X2], shape: [24, 16, 16], tag: every-code-of-a, digest: 4aa25a839198adb5b03c42f4f17c4265}
- {function: TMATMUL, types: [HiF8, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 3b56387f7caee627f4ae9392d7911016}
