schema: tilecert-gemm/1
group: gemm/mx/codes/FP16
count: 19
seed: 0
cases:
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [6016, 16, 16], tag: every-code-of-a, digest: 1de54fc8dd947e52ca568369bcb93396}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 155cc256d783b4b3e6b2a361f5e38a6f}
- {function: TMATMUL_MX, types: [FP16, BF16], shape: [6016, 16, 16], tag: every-code-of-a, digest: 30943531e5992fc3d307f79ebedfd217}
- {function: TMATMUL_MX, types: [FP16, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: f3a3a1697e979e8b6842c12f182cc048}
- {function: TMATMUL_MX, types: [FP16, E4M3], shape: [6016, 16, 16], tag: every-code-of-a, digest: c0fc70109a2241bcaa578486433298be}
- {function: TMATMUL_MX, types: [FP16, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 3bd40145deca26e9ca2a340dcfdfe885}
- {function: TMATMUL_MX, types: [FP16, E4M3], shape: [9, 32, 288], tag: every-scale-of-b, digest: 181392dec4b1bc48d9adae0d27fc721a}
- {function: TMATMUL_MX, types: [FP16, E5M2], shape: [6016, 16, 16], tag: every-code-of-a, digest: e30723a8feb37645f99fb52aadfcf3db}
- {function: TMATMUL_MX, types: [FP16, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 937e620f3d6a33baac5d0f170555e6bf}
- {function: TMATMUL_MX, types: [FP16, E5M2], shape: [9, 32, 288], tag: every-scale-of-b, digest: d125b500f5058d913426582323ae04d3}
- {function: TMATMUL_MX, types: [FP16, E2M1X2], shape: [6016, 16, 16], tag: every-code-of-a, digest: 388497c5e5ce16d6a07a2913ed18e292}
- {function: TMATMUL_MX, types: [FP16, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 11512a8ea18554af711a7baf2e82042f}
- {function: TMATMUL_MX, types: [FP16, E2M1X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 774d6c05c91604a645b933438322a7fb}
- {function: TMATMUL_MX, types: [FP16, E1M2X2], shape: [6016, 16, 16], tag: every-code-of-a, digest: e0285a0e2bd473f1c2b60b84b2dd8c65}
- {function: TMATMUL_MX, types: [FP16, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 7d28ce269d113b5d8e31048440793e94}
- {function: TMATMUL_MX, types: [FP16, E1M2X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: de2ba82f443fe38689e9ee053dac9f2f}
- {function: TMATMUL_MX, types: [FP16, HiF4X2], shape: [6016, 16, 16], tag: every-code-of-a, digest: c594b0cc674e2f59e7768c5e6ba6ebce}
- {function: TMATMUL_MX, types: [FP16, HiF4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: f9fc303da82c1b90f26357bfd1068b95}
- {function: TMATMUL_MX, types: [FP16, HiF4X2], shape: [9, 32, 576], tag: every-scale-of-b, digest: a7c711146a256c7ddb79037704d90152}
