schema: tilecert-gemm/1
group: gemm/plain/S4X2-S4X2/models
count: 11
seed: 0
cases:
- {function: TMATMUL, types: [S4X2, S4X2], shape: [1, 2304, 768], tag: exact, digest: e9a00a9e3117efb876251408edbda39d}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [4, 768, 3072], tag: exact, digest: 025c686ba1adb8ac919ba14360b1bf6f}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [96, 768, 768], tag: exact, digest: 6d5da13c71ce14ae0f0fd68d10a47716}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [16, 128, 4096], tag: exact, digest: fa4bed44ad3f9bee833d9d07d70685ab}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [2, 64, 11008], tag: exact, digest: ce1171a7ba895cf127559ba8f704df48}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [197, 197, 64], tag: exact, digest: 6ba42063c5cc5bb8fe7c6b10b51e5c58}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [197, 64, 197], tag: exact, digest: 6b421ba79e055d3e1fae0e15cb6b3c4c}
- {function: TGEMV, types: [S4X2, S4X2], shape: [1, 1031, 1091], tag: exact, digest: 5f2b99df14d052e3456ddb6f5bfb5b30}
- {function: TGEMV, types: [S4X2, S4X2], shape: [1, 4133, 67], tag: exact, digest: e7fecd87da44952df5267bd7d7771e98}
- {function: TGEMV, types: [S4X2, S4X2], shape: [1, 67, 4163], tag: exact, digest: 54428580e2800d54b2df2ca7456c623c}
- {function: TGEMV, types: [S4X2, S4X2], shape: [1, 256, 256], tag: exact, digest: 0c8f255104776d2b57a4f81ebb59e0d3}
