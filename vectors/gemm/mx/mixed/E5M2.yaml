schema: tilecert-gemm/1
group: gemm/mx/mixed/E5M2
count: 18
seed: 0
cases:
- {function: TMATMUL_MX, types: [E5M2, FP16], shape: [67, 73, 547], tag: exact, digest: 4a5650b718e628cb1095957fd8219271}
- {function: TMATMUL_MX_ACC, types: [E5M2, FP16], shape: [64, 64, 128], tag: exact, digest: a49621510d4951961a05fd745f21cb6f}
- {function: TMATMUL_MX_BIAS, types: [E5M2, FP16], shape: [37, 41, 131], tag: rounding, digest: b91b943ff59030209a43e28026494649}
- {function: TMATMUL_MX, types: [E5M2, BF16], shape: [67, 73, 547], tag: exact, digest: cc985b38b69d31aa388412f2f78cfe41}
- {function: TMATMUL_MX_ACC, types: [E5M2, BF16], shape: [64, 64, 128], tag: exact, digest: f71efbdef0f7cd29667bdc63b4136871}
- {function: TMATMUL_MX_BIAS, types: [E5M2, BF16], shape: [37, 41, 131], tag: rounding, digest: a29851c1cc72a01a6cfbeb8ce976fdd2}
- {function: TMATMUL_MX, types: [E5M2, E4M3], shape: [67, 73, 547], tag: exact, digest: 6613cc22c9ecb271f5da1c4306a21280}
- {function: TMATMUL_MX_ACC, types: [E5M2, E4M3], shape: [64, 64, 128], tag: exact, digest: 1c0605bc0680b2f158356c088eebbd96}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E4M3], shape: [37, 41, 131], tag: rounding, digest: cd2fd617129bb9118c1b04899b1a598c}
- {function: TMATMUL_MX, types: [E5M2, E2M1X2], shape: [67, 73, 547], tag: exact, digest: cc97262866978a2fa1728c78cae245ba}
- {function: TMATMUL_MX_ACC, types: [E5M2, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 5a8aaa46f301fbbb5c5026bcac074f17}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: 05366b12ec97a79477ad2659579d2974}
- {function: TMATMUL_MX, types: [E5M2, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 427f8bae722e11270a65f1773037ba0c}
- {function: TMATMUL_MX_ACC, types: [E5M2, E1M2X2], shape: [64, 64, 128], tag: exact, digest: a328a276e85e50367359abb67390e4a2}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: 2fac96d61195bf23df8eba649eb5dae1}
- {function: TMATMUL_MX, types: [E5M2, HiF4X2], shape: [67, 73, 547], tag: exact, digest: 291b65e531a9f419af54706a752e0264}
- {function: TMATMUL_MX_ACC, types: [E5M2, HiF4X2], shape: [64, 64, 128], tag: exact, digest: 05101c34fddfe927bdbff344f0e4516d}
- {function: TMATMUL_MX_BIAS, types: [E5M2, HiF4X2], shape: [37, 41, 131], tag: rounding, digest: ac76d45ff44109fe6d8b0afbdbd6ba4a}
