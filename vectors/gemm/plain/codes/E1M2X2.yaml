schema: tilecert-gemm/1
group: gemm/plain/codes/E1M2X2
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [9, 16, 16], tag: every-code-of-a, digest: b0ef0c7d1db31d2039ff4fde0b4de057}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 163e30d4d2041a6ad61174b6acf9649a}
- {function: TMATMUL, types: [E1M2X2, FP32], shape: [9, 16, 16], tag: every-code-of-a, digest: ccc921e6f200883e2c2e6b9efa56f59f}
- {function: TMATMUL, types: [E1M2X2, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: ad06794496acd49dab785d7641991bc4}
- {function: TMATMUL, types: [E1M2X2, TF32], shape: [9, 16, 16], tag: every-code-of-a, digest: e2f5636ad84a978ebb3a9f582a44ee2a}
- {function: TMATMUL, types: [E1M2X2, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 8041b2230a837ab14f3adb3ed3450ab8}
- {function: TMATMUL, types: [E1M2X2, HF32], shape: [9, 16, 16], tag: every-code-of-a, digest: 8d2bd76f67a782e1ef8785c5f3f7836b}
- {function: TMATMUL, types: [E1M2X2, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 5eebf9813ab2271a1218df55daba495e}
- {function: TMATMUL, types: [E1M2X2, FP16], shape: [9, 16, 16], tag: every-code-of-a, digest: 0875be677b6d270f001521902daf1b1d}
- {function: TMATMUL, types: [E1M2X2, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: ca0262a5ff83f17f3451d848bfd9815f}
- {function: TMATMUL, types: [E1M2X2, BF16], shape: [9, 16, 16], tag: every-code-of-a, digest: d3933a1111e6299182f92bc088018e5f}
- {function: TMATMUL, types: [E1M2X2, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: fec75871f58d73baff521d27ad43dcb1}
- {function: TMATMUL, types: [E1M2X2, HiF8], shape: [9, 16, 16], tag: every-code-of-a, digest: 5b88401c6753e7e6827cd021ccdf6dd4}
- {function: TMATMUL, types: [E1M2X2, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: 9e67bba34ec9bbe4d07af9673a8b7e97}
- {function: TMATMUL, types: [E1M2X2, E4M3], shape: [9, 16, 16], tag: every-code-of-a, digest: 947203bd66bb9e9a3fb433923f8d9487}
- {function: TMATMUL, types: [E1M2X2, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 19557f97168e0419060244058b392d86}
- {function: TMATMUL, types: [E1M2X2, E5M2], shape: [9, 16, 16], tag: every-code-of-a, digest: 5cc4e3da3c1fd3c49eff5f76ae9f7d3b}
- {function: TMATMUL, types: [E1M2X2, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 47aa05fb89bcefca9b533b2463994bd7}
- {function: TMATMUL, types: [E1M2X2, E3M2], shape: [9, 16, 16], tag: every-code-of-a, digest: 3ccbfe239f0d08b434f483753436f7a5}
- {function: TMATMUL, types: [E1M2X2, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: 1a590aa30c4191bce0d566dafb4c427d}
- {function: TMATMUL, types: [E1M2X2, E2M3], shape: [9, 16, 16], tag: every-code-of-a, digest: 78d64ccbf0f2d0584a11b0310e5cba0d}
- {function: TMATMUL, types: [E1M2X2, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: 7425c66f71de7159d9d4afd3c08ff604}
- {function: TMATMUL, types: [E1M2X2, E2M1X2], shape: [9, 16, 16], tag: every-code-of-a, digest: c5c7b1226e46112291b138d37cb192c7}
- {function: TMATMUL, types: [E1M2X2, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 3d81231e8e676f150d58c057a1145f26}
