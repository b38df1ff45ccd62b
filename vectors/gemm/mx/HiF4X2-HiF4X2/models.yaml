schema: tilecert-gemm/1
group: gemm/mx/HiF4X2-HiF4X2/models
count: 12
seed: 0
cases:
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [1, 2304, 768], tag: exact, digest: 0f6746aab9bc200f9b027dbb0b915eda}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [4, 768, 3072], tag: exact, digest: ee53b049bd37a64538d2069ff9c4705d}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [96, 768, 768], tag: exact, digest: 0be67db20dbeba79afd66a1bf83da5dc}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [16, 128, 4096], tag: exact, digest: b03dc2334c08a67a38e143e771ea83f2}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [2, 64, 11008], tag: exact, digest: 70008b5eaa2501dac1fb13166683f244}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [197, 197, 64], tag: exact, digest: 1adf453c39b6bda611cfd2efd18c1e22}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [197, 64, 197], tag: exact, digest: ee56d47ed9a74fab26dc8f728dd98262}
- {function: TGEMV_MX, types: [HiF4X2, HiF4X2], shape: [1, 1031, 1091], tag: exact, digest: 24060050a75ab29e5c25f429edc86496}
- {function: TGEMV_MX, types: [HiF4X2, HiF4X2], shape: [1, 4133, 67], tag: exact, digest: 24390f3135258c4be6e883af4a4e5b68}
- {function: TGEMV_MX, types: [HiF4X2, HiF4X2], shape: [1, 67, 4163], tag: exact, digest: 4759109e98d4755cf8d57296ca4b892e}
- {function: TGEMV_MX, types: [HiF4X2, HiF4X2], shape: [1, 256, 256], tag: exact, digest: 91a827d5bf654277687ad52ec1be7021}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [32, 256, 768], tag: rounding, digest: e18e1df22f5492dba979ff01fdf5ecee}
