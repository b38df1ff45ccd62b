schema: tilecert-gemm/1
group: gemm/mx/codes/E4M3
count: 26
seed: 0
cases:
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [24, 16, 16], tag: every-code-of-a, digest: b8bcbb5ee3581b5d020733b8e6c1b40c}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [32, 9, 288], tag: every-scale-of-a, digest: 82e9a8034842de712f8c2328b3b7a306}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: e566847e6dbceabaa16b57fac1fdc008}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [9, 32, 288], tag: every-scale-of-b, digest: c2b2b504ba923470934115c7ff4f3b87}
- {function: TMATMUL_MX, types: [E4M3, FP16], shape: [24, 16, 16], tag: every-code-of-a, digest: 52e28a62f6e900bbfc91e0c92ad188a4}
- {function: TMATMUL_MX, types: [E4M3, FP16], shape: [32, 9, 288], tag: every-scale-of-a, digest: 150f74934b527d214e9c269418bc20cc}
- {function: TMATMUL_MX, types: [E4M3, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 41abf3dd1440d4444bc1142a6d9fb457}
- {function: TMATMUL_MX, types: [E4M3, BF16], shape: [24, 16, 16], tag: every-code-of-a, digest: 897f10f514251e51d76424e5011455a9}
- {function: TMATMUL_MX, types: [E4M3, BF16], shape: [32, 9, 288], tag: every-scale-of-a, digest: 804d820ef58cbe37531edd5e848292d1}
- {function: TMATMUL_MX, types: [E4M3, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: c37970f9bd19b2c760b539880149ddbc}
- {function: TMATMUL_MX, types: [E4M3, E5M2], shape: [24, 16, 16], tag: every-code-of-a, digest: 5ce960ce058c4a8aa5255c78d7b5ab9f}
- {function: TMATMUL_MX, types: [E4M3, E5M2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 93a0a9312706d72f700ffa7fb0c93580}
- {function: TMATMUL_MX, types: [E4M3, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 57a919f1bbfa71d3e8afeb938160f3ec}
- {function: TMATMUL_MX, types: [E4M3, E5M2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 9dd93f6ef2b45b292c92add5c390847c}
- {function: TMATMUL_MX, types: [E4M3, E2M1X2], shape: [24, 16, 16], tag: every-code-of-a, digest: db19b6484468b942494d1cccb16fa7ba}
- {function: TMATMUL_MX, types: [E4M3, E2M1X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: d2e68f70c25602b2bca5a77bc8602223}
- {function: TMATMUL_MX, types: [E4M3, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 0a0f044fac071db9b2622f08f0634264}
- {function: TMATMUL_MX, types: [E4M3, E2M1X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: f0046374259bdff6c1723c80a6a151fd}
- {function: TMATMUL_MX, types: [E4M3, E1M2X2], shape: [24, 16, 16], tag: every-code-of-a, digest: 2a1872cf95d6adbf773659fa0165b576}
- {function: TMATMUL_MX, types: [E4M3, E1M2X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: d96a35c5baf33edcb2dd23e2f103d5b2}
- {function: TMATMUL_MX, types: [E4M3, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: f90153e08b9765c210e8c7b2ae12ddba}
- {function: TMATMUL_MX, types: [E4M3, E1M2X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 8f702892eb7e937333aecec3dc542938}
- {function: TMATMUL_MX, types: [E4M3, HiF4X2], shape: [24, 16, 16], tag: every-code-of-a, digest: f99201d2fb17206523f48580ba6ebe22}
- {function: TMATMUL_MX, types: [E4M3, HiF4X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 54d2a17508792d3ec6b03bdd8f20908e}
- {function: TMATMUL_MX, types: [E4M3, HiF4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: ee5dec13b3c4a567908e51ba6fc05cc5}
- {function: TMATMUL_MX, types: [E4M3, HiF4X2], shape: [9, 32, 576], tag: every-scale-of-b, digest: e2bf0837309805d5cf895ad56f756d41}
