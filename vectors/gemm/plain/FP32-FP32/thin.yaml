schema: tilecert-gemm/1
group: gemm/plain/FP32-FP32/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [FP32, FP32], shape: [1, 97, 1091], tag: exact, digest: 74ae53a4fd18983a6d3edb032b0ba1cc}
- {function: TMATMUL, types: [FP32, FP32], shape: [1, 96, 2048], tag: exact, digest: bc9f3fa3fb91f4ce9c94d753985d1b39}
- {function: TMATMUL, types: [FP32, FP32], shape: [1, 32, 1024], tag: exact, digest: 2a3d6d7e609b3206c1028704710c4ad8}
- {function: TMATMUL, types: [FP32, FP32], shape: [1, 4133, 35], tag: exact, digest: 6c29a5c09b68c8b796210b5a9e383890}
- {function: TMATMUL, types: [FP32, FP32], shape: [1, 1, 1056], tag: exact, digest: 79fe2815b37a0b690c09506dfc124142}
- {function: TMATMUL, types: [FP32, FP32], shape: [67, 1, 1091], tag: exact, digest: 583dc833420998d0e4a472a9201e7e21}
- {function: TMATMUL, types: [FP32, FP32], shape: [131, 3, 301], tag: exact, digest: 5b9b3054600d6f2d745d29f04581cf21}
- {function: TMATMUL, types: [FP32, FP32], shape: [283, 7, 96], tag: exact, digest: 253815d596382a19f89013f2cc62dfbe}
- {function: TGEMV, types: [FP32, FP32], shape: [1, 97, 1091], tag: exact, digest: fe5099fdd9ae2a22295b4f06b19b8212}
