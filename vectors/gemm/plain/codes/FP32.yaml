schema: tilecert-gemm/1
group: gemm/plain/codes/FP32
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [FP32, FP32], shape: [72, 16, 16], tag: every-code-of-a, digest: 3f588166046d8b1eb906ddcae20e8c4c}
- {function: TMATMUL, types: [FP32, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: 87c0a7c11394eeba37ed2341488d09cb}
- {function: TMATMUL, types: [FP32, TF32], shape: [72, 16, 16], tag: every-code-of-a, digest: 85ad544066a460653288dcb9d9f6b793}
- {function: TMATMUL, types: [FP32, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 2fb9636f5b38b17013094256ac049165}
- {function: TMATMUL, types: [FP32, HF32], shape: [72, 16, 16], tag: every-code-of-a, digest: 7e74e72d602680b1e742f9c4790a0db7}
- {function: TMATMUL, types: [FP32, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 23e622fc67e8fa2214f28c7916b6997c}
- {function: TMATMUL, types: [FP32, FP16], shape: [72, 16, 16], tag: every-code-of-a, digest: 842e957db78d4ad6b84c53173d6b3263}
- {function: TMATMUL, types: [FP32, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: eb5cddd9beffe721ed0fa4d9c50cd003}
- {function: TMATMUL, types: [FP32, BF16], shape: [72, 16, 16], tag: every-code-of-a, digest: a446b9f7b9d92b9aa406af53c45276db}
- {function: TMATMUL, types: [FP32, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: 19afe44e3e79ac611c2c218c516deff7}
- {function: TMATMUL, types: [FP32, HiF8], shape: [72, 16, 16], tag: every-code-of-a, digest: e30e8c36f491755a61cac4c99547ad4a}
- {function: TMATMUL, types: [FP32, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: c05e2222e91f873b717a94a96e7cfb8e}
- {function: TMATMUL, types: [FP32, E4M3], shape: [72, 16, 16], tag: every-code-of-a, digest: 916dc0a801d492f95e1bb3c92931ee1e}
- {function: TMATMUL, types: [FP32, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 9c5558fd8d1d028ab2d8c3aa3519190e}
- {function: TMATMUL, types: [FP32, E5M2], shape: [72, 16, 16], tag: every-code-of-a, digest: 765a1c3c9defb5b8925941115dc09f6c}
- {function: TMATMUL, types: [FP32, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 7e8a406a0d54e0db918a745121d07f13}
- {function: TMATMUL, types: [FP32, E3M2], shape: [72, 16, 16], tag: every-code-of-a, digest: 9c712a02c41a64b967ff8e75f8fdfb0c}
- {function: TMATMUL, types: [FP32, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: 952612572240c071aeb93aa05ad9bc74}
- {function: TMATMUL, types: [FP32, E2M3], shape: [72, 16, 16], tag: every-code-of-a, digest: 73815e388ca1dcb299951463a0c56180}
- {function: TMATMUL, types: [FP32, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: 5c5c90d7656b615009e9aa61471c68f4}
- {function: TMATMUL, types: [FP32, E2M1X2], shape: [72, 16, 16], tag: every-code-of-a, digest: 2420a7817dce2dfac7411dcf0350a765}
- {function: TMATMUL, types: [FP32, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 3b340776b19859e3c554f2a7b3abedf9}
- {function: TMATMUL, types: [FP32, E1M2X2], shape: [72, 16, 16], tag: every-code-of-a, digest: f64c97377cc2c5d29393284dcedbbcc7}
- {function: TMATMUL, types: [FP32, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: e152d98f65e4c6f9005ca1e159fc0495}
