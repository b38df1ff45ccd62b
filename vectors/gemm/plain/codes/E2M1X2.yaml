schema: tilecert-gemm/1
group: gemm/plain/codes/E2M1X2
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [9, 16, 16], tag: every-code-of-a, digest: d5d08e60db36f641cb3618b3d2937156}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: c701e018e6b29175411e4c5aff53b93a}
- {function: TMATMUL, types: [E2M1X2, FP32], shape: [9, 16, 16], tag: every-code-of-a, digest: 32ea3c375214bc6e46395fb881965e60}
- {function: TMATMUL, types: [E2M1X2, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: 79bb393c5839415803ddccdf67e7fda4}
- {function: TMATMUL, types: [E2M1X2, TF32], shape: [9, 16, 16], tag: every-code-of-a, digest: 4353ea565a600cca589f1ca65de18895}
- {function: TMATMUL, types: [E2M1X2, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: f4e73f22522c9c81e31293ef670cb825}
- {function: TMATMUL, types: [E2M1X2, HF32], shape: [9, 16, 16], tag: every-code-of-a, digest: def3587f372d03076acc98da0ed3bf3e}
- {function: TMATMUL, types: [E2M1X2, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 69a9d276bb2868082ea968d6037802fa}
- {function: TMATMUL, types: [E2M1X2, FP16], shape: [9, 16, 16], tag: every-code-of-a, digest: 663db2b5a0858f4abc1a7dadc2562dc5}
- {function: TMATMUL, types: [E2M1X2, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 8692641b419852fdcb8ba1f000d9cdf2}
- {function: TMATMUL, types: [E2M1X2, BF16], shape: [9, 16, 16], tag: every-code-of-a, digest: c727028d38e9cd3817e981e7411fa03a}
- {function: TMATMUL, types: [E2M1X2, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: 71e2d5c0aed61ca98e4eff2a74afbc41}
- {function: TMATMUL, types: [E2M1X2, HiF8], shape: [9, 16, 16], tag: every-code-of-a, digest: f2a822887cc55784de73ce9815166d9a}
- {function: TMATMUL, types: [E2M1X2, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: a261f4022c431467be5925bfd973f1be}
- {function: TMATMUL, types: [E2M1X2, E4M3], shape: [9, 16, 16], tag: every-code-of-a, digest: 8068d5e346bc6b09ddb66e5999b67c17}
- {function: TMATMUL, types: [E2M1X2, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 5073c8a1fbccf23f08be8b21b7afbf38}
- {function: TMATMUL, types: [E2M1X2, E5M2], shape: [9, 16, 16], tag: every-code-of-a, digest: 13dbf8390ff673a59cf393e7de6059b6}
- {function: TMATMUL, types: [E2M1X2, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 81d840a9f5c8cb36d3844286d088458c}
- {function: TMATMUL, types: [E2M1X2, E3M2], shape: [9, 16, 16], tag: every-code-of-a, digest: 22da9d8f76b5a3fbe9188b994e9c80ea}
- {function: TMATMUL, types: [E2M1X2, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: 43684c4ffdb2efd6b7774a7d64d51ef9}
- {function: TMATMUL, types: [E2M1X2, E2M3], shape: [9, 16, 16], tag: every-code-of-a, digest: 02362c479b56f2b7c988ab98ae81eb9e}
- {function: TMATMUL, types: [E2M1X2, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: 53fe3d350915986e58900efaf1e29f5a}
- {function: TMATMUL, types: [E2M1X2, E1M2X2], shape: [9, 16, 16], tag: every-code-of-a, digest: 9dbf1e5a1f2a99121392335bec9fcd25}
- {function: TMATMUL, types: [E2M1X2, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 466de6e768021756087570fad91a3c92}
