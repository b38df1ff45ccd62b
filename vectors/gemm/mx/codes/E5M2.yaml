schema: tilecert-gemm/1
group: gemm/mx/codes/E5M2
count: 26
seed: 0
cases:
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [24, 16, 16], tag: every-code-of-a, digest: c08042f29b0c0e5d62ade3c5679c0766}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 8a344796aff803110e39dac824a1bcd0}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: b77a4ffc31491f28ce90b5688b6cdc79}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [9, 32, 288], tag: every-scale-of-b, digest: b726a2957aea9cf78e9b64106155e287}
- {function: TMATMUL_MX, types: [E5M2, FP16], shape: [24, 16, 16], tag: every-code-of-a, digest: 46a85f3bbd69deef5991c9bfc8a9b9a7}
- {function: TMATMUL_MX, types: [E5M2, FP16], shape: [32, 9, 288], tag: every-scale-of-a, digest: d36d7d60f8293d00ca3e0f0e0b0bfb14}
- {function: TMATMUL_MX, types: [E5M2, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 3d34a521caf02a8c41f569b31d9c6301}
- {function: TMATMUL_MX, types: [E5M2, BF16], shape: [24, 16, 16], tag: every-code-of-a, digest: 1a3fbb04c43561e4a10b258d7e4b43b8}
- {function: TMATMUL_MX, types: [E5M2, BF16], shape: [32, 9, 288], tag: every-scale-of-a, digest: 4d52237394191e699574f491904238b5}
- {function: TMATMUL_MX, types: [E5M2, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: f4c5cac4344fa3c91e37a7878ad9bf45}
- {function: TMATMUL_MX, types: [E5M2, E4M3], shape: [24, 16, 16], tag: every-code-of-a, digest: de14ae71f22d038c24c9362ff7391550}
- {function: TMATMUL_MX, types: [E5M2, E4M3], shape: [32, 9, 288], tag: every-scale-of-a, digest: c7041c4a5921b606d3310e4e7ee0362c}
- {function: TMATMUL_MX, types: [E5M2, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: d39d36e2bf922121bfdb0be4012142cc}
- {function: TMATMUL_MX, types: [E5M2, E4M3], shape: [9, 32, 288], tag: every-scale-of-b, digest: 5d20ebb80be887c6b9bf8068d980dfaf}
- {function: TMATMUL_MX, types: [E5M2, E2M1X2], shape: [24, 16, 16], tag: every-code-of-a, digest: bff424c45913e189528bdafcf3d0d1d5}
- {function: TMATMUL_MX, types: [E5M2, E2M1X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: c288d5b7aee618ab8d563312d8aae6bc}
- {function: TMATMUL_MX, types: [E5M2, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 0dbe2ed26b9214fc88dc6294fb9d2e92}
- {function: TMATMUL_MX, types: [E5M2, E2M1X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: d3f2475ebfe9ae5f84e063c74ccb4a5b}
- {function: TMATMUL_MX, types: [E5M2, E1M2X2], shape: [24, 16, 16], tag: every-code-of-a, digest: 628146b5134f466679e279128dab5b0c}
- {function: TMATMUL_MX, types: [E5M2, E1M2X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 8c9c1021a3d09b1af216cd84d0bbb100}
- {function: TMATMUL_MX, types: [E5M2, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: c856fe418a1624b73e8d1ab257a00d87}
- {function: TMATMUL_MX, types: [E5M2, E1M2X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 8435248acc277eb03905822d4567b0b9}
- {function: TMATMUL_MX, types: [E5M2, HiF4X2], shape: [24, 16, 16], tag: every-code-of-a, digest: 7cb4ff161bd9784d57aa823648e9226c}
- {function: TMATMUL_MX, types: [E5M2, HiF4X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 694137779905818b3f22805a8830a5b8}
- {function: TMATMUL_MX, types: [E5M2, HiF4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 806bb4f73879caa2e3f29c639cd2a541}
- {function: TMATMUL_MX, types: [E5M2, HiF4X2], shape: [9, 32, 576], tag: every-scale-of-b, digest: a5ffae72dafb7624cdf91b62a19c252e}
