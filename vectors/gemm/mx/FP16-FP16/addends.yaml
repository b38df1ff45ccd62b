schema: tilecert-gemm/1
group: gemm/mx/FP16-FP16/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [197, 263, 523], tag: exact, digest: 2d1843c7fce1b5055f2c2b01df2aa02b}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [541, 523, 41], tag: exact, digest: d70a504656b2c7347913a3696abfc239}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [256, 256, 512], tag: exact, digest: b32f8a077ff777335f8c50aff4789ca0}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [1061, 21, 35], tag: exact, digest: ec1ffa8e6b623631e17aa9fcc7387c09}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [21, 4133, 35], tag: exact, digest: 6c97d545d83d56767607bf8abd9a3b39}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [35, 37, 4163], tag: exact, digest: 6e093be60e35f353c0b88bbaee61399d}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [64, 64, 64], tag: exact, digest: 0571143a21158718d51bf032a1fe8359}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [34, 60, 94], tag: exact, digest: bae307cf11f8637af822a411ba208984}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [41, 89, 105], tag: exact, digest: 42c8e8de6802b3e7fffe7e5eb38f37f5}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [48, 70, 68], tag: exact, digest: 66e530284a24d5a4b7c09b3eeb2cf4e0}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [55, 51, 79], tag: exact, digest: bd1caa6b3e27ac50555092864e6bda93}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [62, 80, 90], tag: exact, digest: b8a94e8b250cbfcdfffaaf87cd90d3ae}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [69, 61, 101], tag: exact, digest: bc6a2d9246058b34aadd1a96e9338cf6}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [76, 90, 112], tag: exact, digest: 68ea05d2b9ed2d36539f95d1531ebe21}
- {function: TGEMV_MX_ACC, types: [FP16, FP16], shape: [1, 4133, 67], tag: exact, digest: 19052a09f065d76854173661bd96e0b8}
- {function: TGEMV_MX_ACC, types: [FP16, FP16], shape: [1, 67, 4163], tag: exact, digest: 255fb0a9812af5884b0a9b8f639657bf}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [197, 263, 523], tag: exact, digest: e99ceace26f74c764930bd1f83f46b6d}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [541, 523, 41], tag: exact, digest: 227b2a1aae097236ea53bb32cc44b08c}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [256, 256, 512], tag: exact, digest: 60de9865141f76e0525e92c7acb41ac1}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [1061, 21, 35], tag: exact, digest: 8f1db4370fe94d8bc0cdb350b3633987}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [21, 4133, 35], tag: exact, digest: dc4967e19d99e2f0c0831e51528c645b}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [35, 37, 4163], tag: exact, digest: 603abbc8ea775cc422ba08793a9d6023}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [64, 64, 64], tag: exact, digest: a88b5d680b6edbfea7b57830354e9d04}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [34, 60, 94], tag: exact, digest: 1758299b62303951922be19a25f62ec5}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [41, 89, 105], tag: exact, digest: 907110b5cc62752a0ecb78c6055b5a8c}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [48, 70, 68], tag: exact, digest: 3abcfa59736663e98884ea0a942bbb31}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [55, 51, 79], tag: exact, digest: ca2b4b39e45e8d81572486f225f5c9d3}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [62, 80, 90], tag: exact, digest: d8c9223e8abd9060800c7954c4695a7e}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [69, 61, 101], tag: exact, digest: 52cdff52ab7cc8760662bcfc4fa7a074}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [76, 90, 112], tag: exact, digest: f07037601c6beef2144380eaf8db7604}
- {function: TGEMV_MX_BIAS, types: [FP16, FP16], shape: [1, 4133, 67], tag: exact, digest: 086eb87b30c34d5eec71299f127b2bd7}
- {function: TGEMV_MX_BIAS, types: [FP16, FP16], shape: [1, 67, 4163], tag: exact, digest: 2f6965e316b3d8ea21d2a2b4f7fdc331}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [283, 91, 301], tag: exact, digest: e07240b68137ca1f09fb2baa333ea12b, cscale: true}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [1061, 21, 35], tag: exact, digest: 11fe2a75df7d3b14fe3d98223631661d, cscale: true}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [35, 37, 4163], tag: exact, digest: eb09a499d516260373f8997a9cc83ffe, cscale: true}
