schema: tilecert-gemm/1
group: gemm/plain/codes/FP16
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [FP16, FP16], shape: [6016, 16, 16], tag: every-code-of-a, digest: 605ac83089f6f33252b91e82117319bd}
- {function: TMATMUL, types: [FP16, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: a384f723341f183d23f3e2c4d8e7d113}
- {function: TMATMUL, types: [FP16, FP32], shape: [6016, 16, 16], tag: every-code-of-a, digest: 3a127b5c0751b163f8f038934615f89a}
- {function: TMATMUL, types: [FP16, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: f504d84768d71a7225dac885b446396b}
- {function: TMATMUL, types: [FP16, TF32], shape: [6016, 16, 16], tag: every-code-of-a, digest: 24ecbea9008c96f6909bff70fce1c8c3}
- {function: TMATMUL, types: [FP16, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: a4ff1dbb538c431d54536158861c1d7c}
- {function: TMATMUL, types: [FP16, HF32], shape: [6016, 16, 16], tag: every-code-of-a, digest: 9ad72c0e559ac0727e1b1918948efe55}
- {function: TMATMUL, types: [FP16, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 3935ccf8e3a7f020abc312c8b4e59076}
- {function: TMATMUL, types: [FP16, BF16], shape: [6016, 16, 16], tag: every-code-of-a, digest: 29b6e9ece17b88a8f07ef151b193c92e}
- {function: TMATMUL, types: [FP16, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: 208acc70d4b31c627e57f1db1a79d264}
- {function: TMATMUL, types: [FP16, HiF8], shape: [6016, 16, 16], tag: every-code-of-a, digest: 81ab50a0ff663cd18a5c35746e6c854a}
- {function: TMATMUL, types: [FP16, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: 2a443afdda159175e406ac83e3d1340a}
- {function: TMATMUL, types: [FP16, E4M3], shape: [6016, 16, 16], tag: every-code-of-a, digest: ed9692cabce3d042d52560765977c85f}
- {function: TMATMUL, types: [FP16, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 908c5a4849efd9a807f80ace33205d8c}
- {function: TMATMUL, types: [FP16, E5M2], shape: [6016, 16, 16], tag: every-code-of-a, digest: b1a6c76c0943158b7e436bec4bc9be93}
- {function: TMATMUL, types: [FP16, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: d6a9ef3502ab11885756d12357b3c167}
- {function: TMATMUL, types: [FP16, E3M2], shape: [6016, 16, 16], tag: every-code-of-a, digest: 4604abfdae69347fccb0900d5f6dbd97}
- {function: TMATMUL, types: [FP16, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: 806b6de9957e468023a9da2d721aadaa}
- {function: TMATMUL, types: [FP16, E2M3], shape: [6016, 16, 16], tag: every-code-of-a, digest: e7d5680c2b901f7d4a074fd7d3b46b8e}
- {function: TMATMUL, types: [FP16, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: 092d6fed585ef854b9dbcabc0a8124e4}
- {function: TMATMUL, types: [FP16, E2M1X2], shape: [6016, 16, 16], tag: every-code-of-a, digest: 71ee5e0fb2459dab30d0b1e3b5e302c6}
- {function: TMATMUL, types: [FP16, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 6c02d68cd5d3b1aa8fc62c58af5f0fe2}
- {function: TMATMUL, types: [FP16, E1M2X2], shape: [6016, 16, 16], tag: every-code-of-a, digest: fab8e174d5d5baaff43be8604324398f}
- {function: TMATMUL, types: [FP16, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 5809dabf08175539cde5d12f8fe0c8f8}
