schema: tilecert-gemm/1
group: gemm/plain/TF32-TF32/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [197, 263, 523], tag: exact, digest: dae3eb08b92553487b45a1cab11ce04c}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [541, 523, 41], tag: exact, digest: fbf16a82531f58b54dbb23ea7c207b19}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [256, 256, 512], tag: exact, digest: f5ade5ff5edcf7a0883d9d025daf2d83}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [1061, 21, 35], tag: exact, digest: 9f1a417dcab20dd2183697a49974c303}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [21, 4133, 35], tag: exact, digest: 155e318ddef09bfd695524cc72fd4453}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [35, 37, 4163], tag: exact, digest: d078b77b8b7864428763d6bdb1f46b83}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [64, 64, 64], tag: exact, digest: 0c1c92f603d54ab124611084fde734ca}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [34, 60, 94], tag: exact, digest: fb6fa0bb0a84f42f794ef1465044548f}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [41, 89, 105], tag: exact, digest: 2ca40adf3dbb586b93b23b584c9adef1}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [48, 70, 68], tag: exact, digest: 89794a0235aa51d51d6c6087327c7b26}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [55, 51, 79], tag: exact, digest: 597fef52b2b5e974597bb4189a9ea192}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [62, 80, 90], tag: exact, digest: f538fbc665451ffe99b80707c84ed4f1}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [69, 61, 101], tag: exact, digest: 3b923cc3bb58cdf66e6843233f1b6bc5}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [76, 90, 112], tag: exact, digest: 716187d2a03ed2b81982a1b76ad81403}
- {function: TGEMV_ACC, types: [TF32, TF32], shape: [1, 4133, 67], tag: exact, digest: 1bdcd1e4c3dba3ea21abacd38dc7db1e}
- {function: TGEMV_ACC, types: [TF32, TF32], shape: [1, 67, 4163], tag: exact, digest: e6752c11e5e942bbe8a851a9c83f3608}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [197, 263, 523], tag: exact, digest: 57935ea7d78c54b6fcc7b8bd2be8a8a8}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [541, 523, 41], tag: exact, digest: 52916a894d4123bf7a0829e8010bc413}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [256, 256, 512], tag: exact, digest: feedc965690bb834f419aff40215ad4e}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [1061, 21, 35], tag: exact, digest: 78200330ed366bae224f3f0b84d7029b}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [21, 4133, 35], tag: exact, digest: 1a4c1867ee2664786eb59291da06dee9}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [35, 37, 4163], tag: exact, digest: 12fef58e8f8a6d1dd0cc1bcb73c69c09}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [64, 64, 64], tag: exact, digest: 9a3c3f5cbacb4058b48e5a2cb59502a2}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [34, 60, 94], tag: exact, digest: fa7e58c914270c080b0204a7c5a37876}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [41, 89, 105], tag: exact, digest: d641d4f4b217ef9a4c0753a740062e26}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [48, 70, 68], tag: exact, digest: 6d3200dacb1c32f14217debe61c09484}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [55, 51, 79], tag: exact, digest: 9c6cbf6fe301a3ef17965935f77aded4}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [62, 80, 90], tag: exact, digest: 621bea242bca4b4552b55b508ab95887}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [69, 61, 101], tag: exact, digest: 4862e4110df15a5a72395ba34ea61378}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [76, 90, 112], tag: exact, digest: 00520773710eaceffbb1b2bb356c8616}
- {function: TGEMV_BIAS, types: [TF32, TF32], shape: [1, 4133, 67], tag: exact, digest: 29473cf0760f7865c94f857996368673}
- {function: TGEMV_BIAS, types: [TF32, TF32], shape: [1, 67, 4163], tag: exact, digest: 2856ce862e201e4d664ba5631e88b4b9}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [283, 91, 301], tag: exact, digest: 7f51a2105178e7c527d98cc26601a758, cscale: true}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [1061, 21, 35], tag: exact, digest: e3d04b284d95d81ae91bb0561ee5b2e2, cscale: true}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [35, 37, 4163], tag: exact, digest: 3d02fd104703495038e8c5d5f3060551, cscale: true}
