schema: tilecert-gemm/1
group: gemm/mx/mixed/BF16
count: 18
seed: 0
cases:
- {function: TMATMUL_MX, types: [BF16, FP16], shape: [67, 73, 547], tag: exact, digest: a85ff9fa5d297f41cb0a3dc50f5473b5}
- {function: TMATMUL_MX_ACC, types: [BF16, FP16], shape: [64, 64, 128], tag: exact, digest: 0ddcea027d423664c94868c27042564e}
- {function: TMATMUL_MX_BIAS, types: [BF16, FP16], shape: [37, 41, 131], tag: rounding, digest: 89bfb7ad564e57d50c33a4c361c176bc}
- {function: TMATMUL_MX, types: [BF16, E4M3], shape: [67, 73, 547], tag: exact, digest: b6d6684760d52a3932a69e884a5a6a26}
- {function: TMATMUL_MX_ACC, types: [BF16, E4M3], shape: [64, 64, 128], tag: exact, digest: e0bdcdbd284ae069d8fd5cb006d02878}
- {function: TMATMUL_MX_BIAS, types: [BF16, E4M3], shape: [37, 41, 131], tag: rounding, digest: 06c613c43935af385d45f01be1be9b38}
- {function: TMATMUL_MX, types: [BF16, E5M2], shape: [67, 73, 547], tag: exact, digest: b6195c3a90374b0367b82b8c03233277}
- {function: TMATMUL_MX_ACC, types: [BF16, E5M2], shape: [64, 64, 128], tag: exact, digest: 87ad09093cb79665c8a3bd4b4de7021a}
- {function: TMATMUL_MX_BIAS, types: [BF16, E5M2], shape: [37, 41, 131], tag: rounding, digest: 8e74ef882548a87f79a3dd0c4e0a3e0a}
- {function: TMATMUL_MX, types: [BF16, E2M1X2], shape: [67, 73, 547], tag: exact, digest: 4682bd8dc36a655e7ce7690b7fa2fb0c}
- {function: TMATMUL_MX_ACC, types: [BF16, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 7dd76e96985b1624b0ab2a31455ac428}
- {function: TMATMUL_MX_BIAS, types: [BF16, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: 4ec2e0ec124e08bedabb7a036834a49f}
- {function: TMATMUL_MX, types: [BF16, E1M2X2], shape: [67, 73, 547], tag: exact, digest: d375f7576636cd8bddadb9927eb92507}
- {function: TMATMUL_MX_ACC, types: [BF16, E1M2X2], shape: [64, 64, 128], tag: exact, digest: 1d54798ba3e584e6e7949031aad2dbbd}
- {function: TMATMUL_MX_BIAS, types: [BF16, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: 4c6a0edd5c97cddd88881cf153eaac0f}
- {function: TMATMUL_MX, types: [BF16, HiF4X2], shape: [67, 73, 547], tag: exact, digest: af83956f17f4861edabb1eb6930a6152}
- {function: TMATMUL_MX_ACC, types: [BF16, HiF4X2], shape: [64, 64, 128], tag: exact, digest: c9011bfcb20fca664442bd64823609dd}
- {function: TMATMUL_MX_BIAS, types: [BF16, HiF4X2], shape: [37, 41, 131], tag: rounding, digest: 36004874b3bfaa7aafa57f28e5726e60}
