schema: tilecert-gemm/1
group: gemm/plain/codes/E2M3
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [E2M3, E2M3], shape: [12, 16, 16], tag: every-code-of-a, digest: 10d90cd52213d13abb2dce70ed5db7ed}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: 5f00846899325d59e68304d6ca06f93c}
- {function: TMATMUL, types: [E2M3, FP32], shape: [12, 16, 16], tag: every-code-of-a, digest: 50fbc6b02ec7076b6b7d1219d7545b74}
- {function: TMATMUL, types: [E2M3, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: 003528768f4e459e08ae33b6003fbac7}
- {function: TMATMUL, types: [E2M3, TF32], shape: [12, 16, 16], tag: every-code-of-a, digest: 78f4316f364b34abd34be456c78bb139}
- {function: TMATMUL, types: [E2M3, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 6c35133003a0f3526da3cc97effb998f}
- {function: TMATMUL, types: [E2M3, HF32], shape: [12, 16, 16], tag: every-code-of-a, digest: 18078b965da7bb89a205d9e371328717}
- {function: TMATMUL, types: [E2M3, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 9f538768e9e144a90e473f4bef71f33c}
- {function: TMATMUL, types: [E2M3, FP16], shape: [12, 16, 16], tag: every-code-of-a, digest: 97cb082136e0a6eaa13c3c9c452e218d}
- {function: TMATMUL, types: [E2M3, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: add5fde9879e56743e1fc46a247c758f}
- {function: TMATMUL, types: [E2M3, BF16], shape: [12, 16, 16], tag: every-code-of-a, digest: d8750d2a93c5ede70640d0440fb3ca5d}
- {function: TMATMUL, types: [E2M3, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: ae855f59f171fece11b57299bfe780e3}
- {function: TMATMUL, types: [E2M3, HiF8], shape: [12, 16, 16], tag: every-code-of-a, digest: dfd5a3bb41bbc936c4028abd05e9c2c3}
- {function: TMATMUL, types: [E2M3, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: 4e6668bb822dd847b530d956e3f326a2}
- {function: TMATMUL, types: [E2M3, E4M3], shape: [12, 16, 16], tag: every-code-of-a, digest: 954b160d7c54012fe7bf962a4d1a6e13}
- {function: TMATMUL, types: [E2M3, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: f4e7d0bf2b50296bbd3f73445648f01d}
- {function: TMATMUL, types: [E2M3, E5M2], shape: [12, 16, 16], tag: every-code-of-a, digest: 93447cb96e031e03799cf170ed4f4d2b}
- {function: TMATMUL, types: [E2M3, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 1009e3c8b54c39e5997b0992d8423798}
- {function: TMATMUL, types: [E2M3, E3M2], shape: [12, 16, 16], tag: every-code-of-a, digest: 68408eb33db2ee6f953bcf79fa0d93e3}
- {function: TMATMUL, types: [E2M3, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: 175fafb0e5913d6205c87ec56e586395}
- {function: TMATMUL, types: [E2M3, E2M1X2], shape: [12, 16, 16], tag: every-code-of-a, digest: d32e99d50dca49848a71109599fd8dd5}
- {function: TMATMUL, types: [E2M3, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 2a81b672fb41d6fefb8c6a87c20cc787}
- {function: TMATMUL, types: [E2M3, E1M2X2], shape: [12, 16, 16], tag: every-code-of-a, digest: e267808ded1704c203e65badee129a24}
- {function: TMATMUL, types: [E2M3, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: d5422a9cb19139f4fd406f5d182b24a4}
