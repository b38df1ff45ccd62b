schema: tilecert-gemm/1
group: gemm/plain/HF32-HF32/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [HF32, HF32], shape: [787, 1031, 1091], tag: exact, digest: 3a2d8726c3a0b718cfd739235b2b61e0}
- {function: TMATMUL, types: [HF32, HF32], shape: [181, 4133, 523], tag: exact, digest: c7b30f559a7ff65a8aac3697faf77862}
