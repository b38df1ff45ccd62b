schema: tilecert-gemm/1
group: gemm/plain/HiF8-HiF8/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [HiF8, HiF8], shape: [1, 2304, 768], tag: exact, digest: 81ff200582aee024adcd52a2e45f3a9e}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [4, 768, 3072], tag: exact, digest: c6f5f4723b8961593932757e05189f52}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [96, 768, 768], tag: exact, digest: e2b23c8ef9dcca950863b20584be5df8}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [16, 128, 4096], tag: exact, digest: b22e753804a902499841326068ad0785}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [2, 64, 11008], tag: exact, digest: cb42c3b7a324902c6d222fd572152616}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [197, 197, 64], tag: exact, digest: 1d4d1f0166cee2de12fe0997c67d30ec}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [197, 64, 197], tag: exact, digest: 8573ca7c64b744ebf448ea2fc47139ef}
- {function: TGEMV, types: [HiF8, HiF8], shape: [1, 1031, 1091], tag: exact, digest: 99157b8b951b7bcb51e1f17171e316de}
- {function: TGEMV, types: [HiF8, HiF8], shape: [1, 4133, 67], tag: exact, digest: e83e4fb69bbf65c425ffe0f389974c04}
- {function: TGEMV, types: [HiF8, HiF8], shape: [1, 67, 4163], tag: exact, digest: 6edddd62110010f44320fdeca3acee16}
- {function: TGEMV, types: [HiF8, HiF8], shape: [1, 256, 256], tag: exact, digest: a21f7eaaa35c73636405f24807d02126}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [32, 256, 768], tag: rounding, digest: 5c806ca85b486d83756b77f89262fd8c}
