schema: tilecert-gemm/1
group: gemm/plain/TF32-TF32/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [TF32, TF32], shape: [1, 2304, 768], tag: exact, digest: 03f0b350bdeb14592dc6a61ab72d29b4}
- {function: TMATMUL, types: [TF32, TF32], shape: [4, 768, 3072], tag: exact, digest: 022d17852588c7a7d7df5520ed691a5c}
- {function: TMATMUL, types: [TF32, TF32], shape: [96, 768, 768], tag: exact, digest: 75909c4f773f8460e925e0c33c830bf5}
- {function: TMATMUL, types: [TF32, TF32], shape: [16, 128, 4096], tag: exact, digest: ed3db9b8720f0af47e0c9e927655e307}
- {function: TMATMUL, types: [TF32, TF32], shape: [2, 64, 11008], tag: exact, digest: cbde06cc44e426b1d77fe3d14f384e1a}
- {function: TMATMUL, types: [TF32, TF32], shape: [197, 197, 64], tag: exact, digest: 7a609f7d93562f5c6211092e97a96a43}
- {function: TMATMUL, types: [TF32, TF32], shape: [197, 64, 197], tag: exact, digest: 9bfb102c9d17a002baa7d8ce6a06569e}
- {function: TGEMV, types: [TF32, TF32], shape: [1, 1031, 1091], tag: exact, digest: 345583c707f13771ca39c7171962becc}
- {function: TGEMV, types: [TF32, TF32], shape: [1, 4133, 67], tag: exact, digest: 8cf561265d2438ff67cd710fef9ea8a8}
- {function: TGEMV, types: [TF32, TF32], shape: [1, 67, 4163], tag: exact, digest: 2888df704bf9115f0ca79d779694b4c1}
- {function: TGEMV, types: [TF32, TF32], shape: [1, 256, 256], tag: exact, digest: 0a6bca2cb2a6f3a8043450d7f32f76e7}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [32, 256, 768], tag: rounding, digest: e654b1522bfb1aba607216c9e69909c4}
