schema: tilecert-gemm/1
group: gemm/plain/HF32-HF32/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [HF32, HF32], shape: [1, 2304, 768], tag: exact, digest: 37a76fee3c8518731ecf3be22e749120}
- {function: TMATMUL, types: [HF32, HF32], shape: [4, 768, 3072], tag: exact, digest: a40ffcd2261da3e9f6cbdc3d2783e18c}
- {function: TMATMUL, types: [HF32, HF32], shape: [96, 768, 768], tag: exact, digest: 63772da9e7a98301a6e6191cc08d1306}
- {function: TMATMUL, types: [HF32, HF32], shape: [16, 128, 4096], tag: exact, digest: bdb1b4a38f1b8d3dc73bf3cfb118f1cc}
- {function: TMATMUL, types: [HF32, HF32], shape: [2, 64, 11008], tag: exact, digest: 172c552acdf81787fe4530ef8f7aeb01}
- {function: TMATMUL, types: [HF32, HF32], shape: [197, 197, 64], tag: exact, digest: 1f81f5eeec711051514755c5b293726a}
- {function: TMATMUL, types: [HF32, HF32], shape: [197, 64, 197], tag: exact, digest: 8d99b57daa28a38d48c8f31210786ff5}
- {function: TGEMV, types: [HF32, HF32], shape: [1, 1031, 1091], tag: exact, digest: 6cddf3d6a239f04632321ea033af5dc6}
- {function: TGEMV, types: [HF32, HF32], shape: [1, 4133, 67], tag: exact, digest: c4bab4446ae85f89e4c83ee193033c17}
- {function: TGEMV, types: [HF32, HF32], shape: [1, 67, 4163], tag: exact, digest: 10d50c14a06be216edae782b0051d0d1}
- {function: TGEMV, types: [HF32, HF32], shape: [1, 256, 256], tag: exact, digest: d08e07cc389bfd41c51b1c8ded45a679}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [32, 256, 768], tag: rounding, digest: 99f5ab3cdab0e6ef6844026380130551}
