schema: tilecert-gemm/1
group: gemm/mx/HiF4X2-HiF4X2/thin
count: 9
seed: 0
cases:
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [1, 97, 1091], tag: exact, digest: f4b6774f3dd2a9108b73ee2eccb83e3a}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [1, 96, 2048], tag: exact, digest: 18155d19b279f4ce04e422a9f8e7487a}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [1, 32, 1024], tag: exact, digest: bd3e0cdc2bb9bf17a008e26b1132a0a3}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [1, 4133, 35], tag: exact, digest: 0743a952a65f2d9b022837ae22f067bd}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [1, 1, 1056], tag: exact, digest: c41b936dac4843378f21400a296e54bf}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [67, 1, 1091], tag: exact, digest: 075f7394873cd723cc2148070201d12e}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [131, 3, 301], tag: exact, digest: 23f1db4c8b30b56eb2aefd8498d51759}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [283, 7, 96], tag: exact, digest: 3c4eaa9203999000c3b75814374895fc}
- {function: TGEMV_MX, types: [HiF4X2, HiF4X2], shape: [1, 97, 1091], tag: exact, digest: 3874860d133735eda7c4d7fa5da15e98}
