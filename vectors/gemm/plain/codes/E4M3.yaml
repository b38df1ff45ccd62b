schema: tilecert-gemm/1
group: gemm/plain/codes/E4M3
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [E4M3, E4M3], shape: [24, 16, 16], tag: every-code-of-a, digest: f6e0d5100659dfec8eceabcf32e111ed}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 9dbc63248795fa350dc3dd8ff0433f64}
- {function: TMATMUL, types: [E4M3, FP32], shape: [24, 16, 16], tag: every-code-of-a, digest: a893c94fe6177de28deea22e05985974}
- {function: TMATMUL, types: [E4M3, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: 50a46012eb6e90b79642d99d61817851}
- {function: TMATMUL, types: [E4M3, TF32], shape: [24, 16, 16], tag: every-code-of-a, digest: 0b9bca419e527b8207a69e5f2e75241a}
- {function: TMATMUL, types: [E4M3, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 4201117c31a4d10a1bbaca334ebdb2ac}
- {function: TMATMUL, types: [E4M3, HF32], shape: [24, 16, 16], tag: every-code-of-a, digest: db8aeb88f58de17d2b4d082977ab296a}
- {function: TMATMUL, types: [E4M3, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 7657938adfecbf6344dc910480a3d76e}
- {function: TMATMUL, types: [E4M3, FP16], shape: [24, 16, 16], tag: every-code-of-a, digest: 8b4ac504f993b56369f6cc12a5af5715}
- {function: TMATMUL, types: [E4M3, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: fae1105decd3c84ef330cb3e70c647ea}
- {function: TMATMUL, types: [E4M3, BF16], shape: [24, 16, 16], tag: every-code-of-a, digest: a8f5c6bdafa0b336b36656ba6bcb26a6}
- {function: TMATMUL, types: [E4M3, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: 3b6cf48c1d0271a765d85218c5af37d8}
- {function: TMATMUL, types: [E4M3, HiF8], shape: [24, 16, 16], tag: every-code-of-a, digest: ecb2a6b085c7f310d540566d1a6ee06f}
- {function: TMATMUL, types: [E4M3, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: 61b7fee3ec9b09af10806e00807cebcd}
- {function: TMATMUL, types: [E4M3, E5M2], shape: [24, 16, 16], tag: every-code-of-a, digest: c143485bfd581ae245169b79afac8aec}
- {function: TMATMUL, types: [E4M3, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 18c58cdfe7555a8d899bc69be7ab2924}
- {function: TMATMUL, types: [E4M3, E3M2], shape: [24, 16, 16], tag: every-code-of-a, digest: 7924a0fabb5d96aed2cf633492708353}
- {function: TMATMUL, types: [E4M3, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: bf0a4290e77c3b210fdc3121d46a615f}
- {function: TMATMUL, types: [E4M3, E2M3], shape: [24, 16, 16], tag: every-code-of-a, digest: c96c5f7284bcb631e102e6527f57463a}
- {function: TMATMUL, types: [E4M3, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: fc36042a92fa1a5f6b58c2cf1963044d}
- {function: TMATMUL, types: [E4M3, E2M1X2], shape: [24, 16, 16], tag: every-code-of-a, digest: 15689aa7cb204e9be6f37797e3260f5d}
- {function: TMATMUL, types: [E4M3, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 178578d3df43d1065627450a9656cdb0}
- {function: TMATMUL, types: [E4M3, E1M2X2], shape: [24, 16, 16], tag: every-code-of-a, digest: 8bf4dac7942afcb0c330298c3acbd657}
- {function: TMATMUL, types: [E4M3, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: cc7912a8daaec391b560abe54d86fa73}
