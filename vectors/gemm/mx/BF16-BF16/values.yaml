schema: tilecert-gemm/1
group: gemm/mx/BF16-BF16/values
count: 29
seed: 0
cases:
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [149, 139, 331], tag: least, digest: 4e2b9da084f6ea6fb71e4976103ebe0b}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [128, 128, 256], tag: least, digest: 4211f308662c1349602cda310fcd3977}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [71, 79, 149], tag: least, digest: 2054e65e06a9a5448927f2fe2a728548}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [79, 71, 157], tag: least, digest: 83c6d55e1185ef786a28ae0e8db9616a}
- {function: TGEMV_MX, types: [BF16, BF16], shape: [1, 139, 331], tag: least, digest: 7a76933f98a40c52f41acfa39092fcd5}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [149, 139, 331], tag: codes-of-a, digest: 6421926c9f639c47aef15452fcc667ed}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [128, 128, 256], tag: codes-of-a, digest: ee7ff890e8d41cbf8a085e94a1a85aea}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [71, 79, 149], tag: codes-of-a, digest: 48512a7300b7b8039088616d38cdf270}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [79, 71, 157], tag: codes-of-a, digest: 2ab5b40351aa74a36ce19f99d391c74b}
- {function: TGEMV_MX, types: [BF16, BF16], shape: [1, 139, 331], tag: codes-of-a, digest: a6c4595844219ad6fcdd5fb26edaa84c}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [149, 139, 331], tag: codes-of-b, digest: edb079bb0174f252b122c37f20a1c2f9}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [128, 128, 256], tag: codes-of-b, digest: 2d872aced300e9fda1861e6e9e66e4e0}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [71, 79, 149], tag: codes-of-b, digest: d3abb01bd9f0cc919e9678af6949990c}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [79, 71, 157], tag: codes-of-b, digest: 58033ccf8d609a17a850ed21798ed291}
- {function: TGEMV_MX, types: [BF16, BF16], shape: [1, 139, 331], tag: codes-of-b, digest: 056bcae2db6a0e8862ad945cf304357f}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [149, 139, 331], tag: specials, digest: 7cb362493ed548e72c06f84a55c3c261}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [128, 128, 256], tag: specials, digest: a1f4a1e88d2f9604d3a3217c1d2f892b}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [71, 79, 149], tag: specials, digest: 8c87bf4823217dc8bff59271e6240a99}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [79, 71, 157], tag: specials, digest: 4b2aeacf7ca602ad12f9f7cf5d685225}
- {function: TGEMV_MX, types: [BF16, BF16], shape: [1, 139, 331], tag: specials, digest: 5e8f0b968b0aceb396aa416632cb5231}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [149, 139, 331], tag: rounding, digest: 6cd5544e52dd6e10860fb527e7bcc89f}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [128, 128, 256], tag: rounding, digest: 96bd37d26a99d2df962964796d41c1db}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [71, 79, 149], tag: rounding, digest: 2ed01331e905ab190c56150029eee7ad}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [79, 71, 157], tag: rounding, digest: c6696e07ebd1f7cfd32243adc7320c8e}
- {function: TGEMV_MX, types: [BF16, BF16], shape: [1, 139, 331], tag: rounding, digest: 002862e658127546a05b1819df5c23eb}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [71, 67, 3], tag: rounding, digest: 812eb96152f8160fc861a0b1172479e8}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [37, 41, 2309], tag: rounding, digest: 82990697ce39323d2bc8f5317f3a2dc7}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [37, 41, 2309], tag: rounding, digest: 98b2db28d2273ea1c524b0132ec13cdf, cscale: true}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [37, 41, 4163], tag: specials, digest: d05afc68a5064870a2a909d62a7684f6}
