schema: tilecert-gemm/1
group: gemm/plain/S16-S16/values
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [S16, S16], shape: [149, 139, 331], tag: extremes, digest: 9f7865e679c7ee98eeb94fecccab2d85}
- {function: TMATMUL, types: [S16, S16], shape: [128, 128, 256], tag: extremes, digest: 4699efcf04d47b1638d3f25948a875e9}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [71, 79, 149], tag: extremes, digest: f4cb4141c1b4ef1eee2c73871b69263a}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [79, 71, 157], tag: extremes, digest: 6940afb9422dc5c2bf8d9782de859c51}
- {function: TGEMV, types: [S16, S16], shape: [1, 139, 331], tag: extremes, digest: 4342e1a5f70118963f73c2ac8d564255}
- {function: TMATMUL, types: [S16, S16], shape: [37, 41, 4163], tag: extremes, digest: 1f6992cf75799127ad4d470789e85412}
