schema: tilecert-gemm/1
group: gemm/plain/E5M2-E5M2/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [E5M2, E5M2], shape: [1, 2304, 768], tag: exact, digest: f71099fce0cc224cd27321d528ca8c2c}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [4, 768, 3072], tag: exact, digest: e7bb6555738b52732608b6342c3c278f}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [96, 768, 768], tag: exact, digest: e2a924af2d0d345e58b82a7c30ca72f9}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [16, 128, 4096], tag: exact, digest: db422d09ee842b734715a2d576716daf}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [2, 64, 11008], tag: exact, digest: c2c1cfbdcf34f24bd9f92961c113232f}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [197, 197, 64], tag: exact, digest: 1a5efb8cc8affa0e0debd927610cacb8}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [197, 64, 197], tag: exact, digest: 636ab7fe07c2c9d20889f73eb04531ed}
- {function: TGEMV, types: [E5M2, E5M2], shape: [1, 1031, 1091], tag: exact, digest: 9c0252069dc676d40147eb645efae7d4}
- {function: TGEMV, types: [E5M2, E5M2], shape: [1, 4133, 67], tag: exact, digest: f484d6123da6c9114860afd5292fbc7a}
- {function: TGEMV, types: [E5M2, E5M2], shape: [1, 67, 4163], tag: exact, digest: 2d89e8312049b789507c4bcf06cf0ed9}
- {function: TGEMV, types: [E5M2, E5M2], shape: [1, 256, 256], tag: exact, digest: 2b19cd88a23f331bd7a39e6373cd0163}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [32, 256, 768], tag: rounding, digest: a1da4fd162fa8fa01ea749d3085742eb}
