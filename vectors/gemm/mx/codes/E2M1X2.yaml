schema: tilecert-gemm/1
group: gemm/mx/codes/E2M1X2
count: 26
seed: 0
cases:
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [9, 16, 16], tag: every-code-of-a, digest: 975a1c29e886f7fd62b6db2706f5596c}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 47aa63a8ed6578955acbbc454c6a2d3e}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: f792877f63e2f01bd4ebd169b9f17097}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: cf80636c55dea305c6ce7478539e13bb}
- {function: TMATMUL_MX, types: [E2M1X2, FP16], shape: [9, 16, 16], tag: every-code-of-a, digest: dd423d4f9c0d38dc600ba9f30d3853e7}
- {function: TMATMUL_MX, types: [E2M1X2, FP16], shape: [32, 9, 288], tag: every-scale-of-a, digest: ffc70b59f2888bdcfb3acad4168541c9}
- {function: TMATMUL_MX, types: [E2M1X2, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: a67dd0af2e0b2073bfd583d695f804a2}
- {function: TMATMUL_MX, types: [E2M1X2, BF16], shape: [9, 16, 16], tag: every-code-of-a, digest: ccf10a1a306787efcaec03624562c20e}
- {function: TMATMUL_MX, types: [E2M1X2, BF16], shape: [32, 9, 288], tag: every-scale-of-a, digest: f1d5c6c025446ee7417d7f752e4e5551}
- {function: TMATMUL_MX, types: [E2M1X2, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: 15906265587d35e7eb54948ee502b473}
- {function: TMATMUL_MX, types: [E2M1X2, E4M3], shape: [9, 16, 16], tag: every-code-of-a, digest: 1a2edee377e68c5f0f7027e3a8cd17ff}
- {function: TMATMUL_MX, types: [E2M1X2, E4M3], shape: [32, 9, 288], tag: every-scale-of-a, digest: 51cdf13c0ae956865a80b01e62d3812d}
- {function: TMATMUL_MX, types: [E2M1X2, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 5c74e7d6c232a5d377c387eaeecab788}
- {function: TMATMUL_MX, types: [E2M1X2, E4M3], shape: [9, 32, 288], tag: every-scale-of-b, digest: b02efac6463e454ef94182140863624c}
- {function: TMATMUL_MX, types: [E2M1X2, E5M2], shape: [9, 16, 16], tag: every-code-of-a, digest: 29277937c57f901d128de67c72bd556f}
- {function: TMATMUL_MX, types: [E2M1X2, E5M2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 524e75c915b5f274f86348127ac4ac34}
- {function: TMATMUL_MX, types: [E2M1X2, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: fd69e2c7cf266f537cff1ec73a6b28f9}
- {function: TMATMUL_MX, types: [E2M1X2, E5M2], shape: [9, 32, 288], tag: every-scale-of-b, digest: cc2fadc34318ef1b5802124f9aea2cef}
- {function: TMATMUL_MX, types: [E2M1X2, E1M2X2], shape: [9, 16, 16], tag: every-code-of-a, digest: a8054a730cab9ec5f8ef3a66ead5578a}
- {function: TMATMUL_MX, types: [E2M1X2, E1M2X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 8f64b7bbb1f64e0518e11e35041a6a63}
- {function: TMATMUL_MX, types: [E2M1X2, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: c0cf73ab8eaee2fa584bf764aaa6f83a}
- {function: TMATMUL_MX, types: [E2M1X2, E1M2X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 9d24ffb2a179fd0b01d6da079c38c200}
- {function: TMATMUL_MX, types: [E2M1X2, HiF4X2], shape: [9, 16, 16], tag: every-code-of-a, digest: 93b08e9d95d2a7669c41f1d77f13f599}
- {function: TMATMUL_MX, types: [E2M1X2, HiF4X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 911c4d8e4797786859832bd4c2da9224}
- {function: TMATMUL_MX, types: [E2M1X2, HiF4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 78520977f7b20241a5901475d6b3af63}
- {function: TMATMUL_MX, types: [E2M1X2, HiF4X2], shape: [9, 32, 576], tag: every-scale-of-b, digest: 9720e997fa5967ee58682e21d0f37d35}
