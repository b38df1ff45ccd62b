schema: tilecert-gemm/1
group: gemm/plain/codes/BF16
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [BF16, BF16], shape: [4336, 16, 16], tag: every-code-of-a, digest: bbe1a2d67c29b8eccf02c7c6207684ba}
- {function: TMATMUL, types: [BF16, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: 7c0e35a35eb875ccf13eef0198b95b93}
- {function: TMATMUL, types: [BF16, FP32], shape: [4336, 16, 16], tag: every-code-of-a, digest: 4ea3f1476e9d603b0a1c3b4b9c43154f}
- {function: TMATMUL, types: [BF16, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: 99e73c27ea189b62868ac00a1f8b8e33}
- {function: TMATMUL, types: [BF16, TF32], shape: [4336, 16, 16], tag: every-code-of-a, digest: 9bb72622e51ebb273a44c7d5f50cbdce}
- {function: TMATMUL, types: [BF16, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 4666879bd68128e06b70702f40d0438a}
- {function: TMATMUL, types: [BF16, HF32], shape: [4336, 16, 16], tag: every-code-of-a, digest: 71d007f5c9f5175a517fb29f7606bbd3}
- {function: TMATMUL, types: [BF16, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 69216d4292e5d4c38bd634d512f422d6}
- {function: TMATMUL, types: [BF16, FP16], shape: [4336, 16, 16], tag: every-code-of-a, digest: a8194ad2bf01aa5de7841fa324511cf7}
- {function: TMATMUL, types: [BF16, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 7700a0e33ead46c393ced5d9c74e5655}
- {function: TMATMUL, types: [BF16, HiF8], shape: [4336, 16, 16], tag: every-code-of-a, digest: 975aa02c27bdff3f559a5fc3563eff8e}
- {function: TMATMUL, types: [BF16, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: a82936aef05004dca75fc56bf1cacba5}
- {function: TMATMUL, types: [BF16, E4M3], shape: [4336, 16, 16], tag: every-code-of-a, digest: 1b69ae8c254f08da13db95a161dabe44}
- {function: TMATMUL, types: [BF16, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 2e792fd35130c16f70ee73e8a9375dcc}
- {function: TMATMUL, types: [BF16, E5M2], shape: [4336, 16, 16], tag: every-code-of-a, digest: 35fec625bacc33a1b8eb9bfedf52e0fe}
- {function: TMATMUL, types: [BF16, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 72dd9090dbb593d6b7c8610f721effe3}
- {function: TMATMUL, types: [BF16, E3M2], shape: [4336, 16, 16], tag: every-code-of-a, digest: b10ee26a19c1f49e7d7c3781878abdc4}
- {function: TMATMUL, types: [BF16, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: a5c6a13e36621aedc2941484c2c926bb}
- {function: TMATMUL, types: [BF16, E2M3], shape: [4336, 16, 16], tag: every-code-of-a, digest: ac1c4446c8e117ebc6a4f762536a3ecd}
- {function: TMATMUL, types: [BF16, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: c22d4d8eb14b920e67a7f9b9628a8700}
- {function: TMATMUL, types: [BF16, E2M1X2], shape: [4336, 16, 16], tag: every-code-of-a, digest: 02d72ff7fbf248163a22973e1163b73d}
- {function: TMATMUL, types: [BF16, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 544a562f8d2ded4242f2b731bdc498cc}
- {function: TMATMUL, types: [BF16, E1M2X2], shape: [4336, 16, 16], tag: every-code-of-a, digest: 1977f1c756febebed63941c799bced0a}
- {function: TMATMUL, types: [BF16, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 6102b9e08a8dddae998eb4ffd45c4d10}
