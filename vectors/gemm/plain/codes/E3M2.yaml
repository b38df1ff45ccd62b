schema: tilecert-gemm/1
group: gemm/plain/codes/E3M2
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [E3M2, E3M2], shape: [12, 16, 16], tag: every-code-of-a, digest: 96647f1cf83af6f27cd6dd94622a17bb}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: 57e0f67e62ced9f222673eee09d2e2fc}
- {function: TMATMUL, types: [E3M2, FP32], shape: [12, 16, 16], tag: every-code-of-a, digest: a206ae30743d501d795ae1ef5204a62d}
- {function: TMATMUL, types: [E3M2, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: b06259d4da8ee4e85cb1563cfe10be0d}
- {function: TMATMUL, types: [E3M2, TF32], shape: [12, 16, 16], tag: every-code-of-a, digest: 1468d019743de433758732c1d182d379}
- {function: TMATMUL, types: [E3M2, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: f7dfd7ac1059807f73c9cf521c4959af}
- {function: TMATMUL, types: [E3M2, HF32], shape: [12, 16, 16], tag: every-code-of-a, digest: df6c004406e43a54dfc8b5a7431b1474}
- {function: TMATMUL, types: [E3M2, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: ffb65dc277052affd768374d804d2403}
- {function: TMATMUL, types: [E3M2, FP16], shape: [12, 16, 16], tag: every-code-of-a, digest: 5140fc7ff53a690fb9b2aaffb05360fb}
- {function: TMATMUL, types: [E3M2, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 69488eadde3c5be9716a1fb79a1c244c}
- {function: TMATMUL, types: [E3M2, BF16], shape: [12, 16, 16], tag: every-code-of-a, digest: b05ef043b03fa5174d0534124aa0a8a7}
- {function: TMATMUL, types: [E3M2, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: 5a9a679d35264375778156701bd8d3d1}
- {function: TMATMUL, types: [E3M2, HiF8], shape: [12, 16, 16], tag: every-code-of-a, digest: c954673fbd8b15b88c662b8344801f67}
- {function: TMATMUL, types: [E3M2, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: c7dfdee6aafb3aaf6548b997accf38cf}
- {function: TMATMUL, types: [E3M2, E4M3], shape: [12, 16, 16], tag: every-code-of-a, digest: 795d8c516b45db502479973079451677}
- {function: TMATMUL, types: [E3M2, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: dcd5c0a6dc4de026a3a2cfda9f08b235}
- {function: TMATMUL, types: [E3M2, E5M2], shape: [12, 16, 16], tag: every-code-of-a, digest: 0675fd5e3e80307af62192b405d22c1c}
- {function: TMATMUL, types: [E3M2, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 647fe4e4015af8840ab359b62f1dc766}
- {function: TMATMUL, types: [E3M2, E2M3], shape: [12, 16, 16], tag: every-code-of-a, digest: b02841c988b49047b5527aa1e4a235fc}
- {function: TMATMUL, types: [E3M2, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: eef881d940ff3d11aa18a0f810b72aeb}
- {function: TMATMUL, types: [E3M2, E2M1X2], shape: [12, 16, 16], tag: every-code-of-a, digest: 182e4f2c6a4a41756073027a6b4a35ee}
- {function: TMATMUL, types: [E3M2, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 999d0263ee828e0d1c4a01a8f2de2f1e}
- {function: TMATMUL, types: [E3M2, E1M2X2], shape: [12, 16, 16], tag: every-code-of-a, digest: f23f2fa5d718546590870e470870cb47}
- {function: TMATMUL, types: [E3M2, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 7b5ab075ec392c42af4918d9903565a2}
