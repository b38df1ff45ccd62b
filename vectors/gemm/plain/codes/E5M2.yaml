schema: tilecert-gemm/1
group: gemm/plain/codes/E5M2
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [E5M2, E5M2], shape: [24, 16, 16], tag: every-code-of-a, digest: 3374eac98efa0bf1bf979ff3b9708c45}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 710f43020e00bf0f214f22de44a12e92}
- {function: TMATMUL, types: [E5M2, FP32], shape: [24, 16, 16], tag: every-code-of-a, digest: eafb9e4340dcf36a68c344343981f36f}
- {function: TMATMUL, types: [E5M2, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: fb70f81fdcdafbe7a4165da34fd2db0a}
- {function: TMATMUL, types: [E5M2, TF32], shape: [24, 16, 16], tag: every-code-of-a, digest: 7d54ad94d5595f492aa96a100c50770e}
- {function: TMATMUL, types: [E5M2, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: daf80dc7b1d48bb9c2c3fafd9095e10d}
- {function: TMATMUL, types: [E5M2, HF32], shape: [24, 16, 16], tag: every-code-of-a, digest: df94821ad9216a77be44e2a404e5fb8b}
- {function: TMATMUL, types: [E5M2, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 2376054bf3d58d289a1423783db4e91f}
- {function: TMATMUL, types: [E5M2, FP16], shape: [24, 16, 16], tag: every-code-of-a, digest: 5f2f1f4461a22d490ebc0d0efcf71897}
- {function: TMATMUL, types: [E5M2, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 824ca16d763390925ce660b0159a4267}
- {function: TMATMUL, types: [E5M2, BF16], shape: [24, 16, 16], tag: every-code-of-a, digest: 170b6e600b854b8c91f2b04739f9b72f}
- {function: TMATMUL, types: [E5M2, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: 5f10aafb2151a3da4577fa2a703c6468}
- {function: TMATMUL, types: [E5M2, HiF8], shape: [24, 16, 16], tag: every-code-of-a, digest: 3c0cdbd900153eaf458189b2e78092dd}
- {function: TMATMUL, types: [E5M2, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: 64c6c85faad151f3919312be0b641786}
- {function: TMATMUL, types: [E5M2, E4M3], shape: [24, 16, 16], tag: every-code-of-a, digest: ac580f31297c8abd07f9cb19de8e4995}
- {function: TMATMUL, types: [E5M2, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 8a539d402ad793c8b2f782ab040263ef}
- {function: TMATMUL, types: [E5M2, E3M2], shape: [24, 16, 16], tag: every-code-of-a, digest: 4ad341d30119783d0ca7ae755abb4143}
- {function: TMATMUL, types: [E5M2, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: c77637fe3453a3d1b37e361b477b6ef6}
- {function: TMATMUL, types: [E5M2, E2M3], shape: [24, 16, 16], tag: every-code-of-a, digest: 2f69391982b396263c0bec473111ca4f}
- {function: TMATMUL, types: [E5M2, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: 6abe10070284c33cb65f827bed5caee7}
- {function: TMATMUL, types: [E5M2, E2M1X2], shape: [24, 16, 16], tag: every-code-of-a, digest: 2c24b95e41031086d488f635073c57e7}
- {function: TMATMUL, types: [E5M2, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: d5de4a037482270e53ee47d2377969d7}
- {function: TMATMUL, types: [E5M2, E1M2X2], shape: [24, 16, 16], tag: every-code-of-a, digest: ec9f5332eddc1ae4362dc37bd2de605e}
- {function: TMATMUL, types: [E5M2, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 83f09ff70d71b5a5d7b16c71eb8ffa9a}
