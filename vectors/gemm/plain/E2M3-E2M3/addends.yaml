schema: tilecert-gemm/1
group: gemm/plain/E2M3-E2M3/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [197, 263, 523], tag: exact, digest: 28bd25e45354883bbcf81bddbb969c42}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [541, 523, 41], tag: exact, digest: 1ae2c077427633a4945da7b0ed65b23e}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [256, 256, 512], tag: exact, digest: fcd32a3c8e67c268eb169c53ef4b41a2}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [1061, 21, 35], tag: exact, digest: 23e32d9e233c9451eac931ecd66f2e13}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [21, 4133, 35], tag: exact, digest: 061708da01c0c721df63c8b798c40a86}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [35, 37, 4163], tag: exact, digest: afce39eba369116cfe3284e5afda6e50}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [64, 64, 64], tag: exact, digest: cea47ce7d23ef210e5e4f3ff1251b638}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [34, 60, 94], tag: exact, digest: 8874610fe31541bf1a17013495e52a54}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [41, 89, 105], tag: exact, digest: 1d111d64c20656f781f7e9fec1720f83}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [48, 70, 68], tag: exact, digest: 2bd7cab0c490a90c89b6d27333aefb83}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [55, 51, 79], tag: exact, digest: a0fffd9006f7a3d14ff2ff584ce82a36}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [62, 80, 90], tag: exact, digest: a8d4eea11c25ba7c6984f3aa36599f42}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [69, 61, 101], tag: exact, digest: 2a97e965c7ec0f9af6b1dfae75d8626a}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [76, 90, 112], tag: exact, digest: 3b2dba6d147c87e3eb119ebe57ecb84b}
- {function: TGEMV_ACC, types: [E2M3, E2M3], shape: [1, 4133, 67], tag: exact, digest: 8d4ba4db91566d7443c4765c667dcade}
- {function: TGEMV_ACC, types: [E2M3, E2M3], shape: [1, 67, 4163], tag: exact, digest: 34072333b1b059f277d8688f4f5ef3c7}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [197, 263, 523], tag: exact, digest: 7202e5039da558ffd0082a651f7f36fc}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [541, 523, 41], tag: exact, digest: a13e9683300f2fb468a1cee3ce6143b0}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [256, 256, 512], tag: exact, digest: 43cf7fdb9a4506974ad3fccea384ee15}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [1061, 21, 35], tag: exact, digest: ea50c119684daf9ab818ea687b41c062}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [21, 4133, 35], tag: exact, digest: 8bbd973cee889ad24febbb39fdcfe2fe}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [35, 37, 4163], tag: exact, digest: 5d9456986f1d619e6bc688605dc39814}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [64, 64, 64], tag: exact, digest: e81a26e9eded51215cea60c7250aa883}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [34, 60, 94], tag: exact, digest: 3ac184f8e04c02bd3dd81dadb178c107}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [41, 89, 105], tag: exact, digest: 0a904a1977d1466bcaa29926fba316ad}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [48, 70, 68], tag: exact, digest: 56bb4d42eebc91e8f1003eb2db12068a}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [55, 51, 79], tag: exact, digest: 56e4ef056b98b3c441eb85c32b2b9b84}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [62, 80, 90], tag: exact, digest: 9efb5856c1bb62635904cd77322bd942}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [69, 61, 101], tag: exact, digest: 12cdcb2263be362e74a1843ea483012a}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [76, 90, 112], tag: exact, digest: 334a79f236e813f517283c206ea6b36f}
- {function: TGEMV_BIAS, types: [E2M3, E2M3], shape: [1, 4133, 67], tag: exact, digest: 521b72954c389884f8eea48a3c6f8f43}
- {function: TGEMV_BIAS, types: [E2M3, E2M3], shape: [1, 67, 4163], tag: exact, digest: 78176f5beb80220e06b95f6b942fa97d}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [283, 91, 301], tag: exact, digest: 92150b917ab3d8086d4d07c4cbd2d029, cscale: true}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [1061, 21, 35], tag: exact, digest: 9faa8f051dadf753bdc6731281236ae6, cscale: true}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [35, 37, 4163], tag: exact, digest: 0142387b12333f2d18eaf2dd1064b19e, cscale: true}
