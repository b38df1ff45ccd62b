schema: tilecert-gemm/1
group: gemm/mx/mixed/E4M3
count: 18
seed: 0
cases:
- {function: TMATMUL_MX, types: [E4M3, FP16], shape: [67, 73, 547], tag: exact, digest: 11c395ddd70994d54e71e7a3ba9a841d}
- {function: TMATMUL_MX_ACC, types: [E4M3, FP16], shape: [64, 64, 128], tag: exact, digest: 224e3534deef7250b2ac3d86c95defc9}
- {function: TMATMUL_MX_BIAS, types: [E4M3, FP16], shape: [37, 41, 131], tag: rounding, digest: 114a249a07af418e14146f928be4d2b7}
- {function: TMATMUL_MX, types: [E4M3, BF16], shape: [67, 73, 547], tag: exact, digest: f0565883f319072b2fbc41af0d5565d8}
- {function: TMATMUL_MX_ACC, types: [E4M3, BF16], shape: [64, 64, 128], tag: exact, digest: cb77a86088956a4613ddbf3f8594ee6c}
- {function: TMATMUL_MX_BIAS, types: [E4M3, BF16], shape: [37, 41, 131], tag: rounding, digest: 7e83f656c518f73f6fa9e3a7637f1362}
- {function: TMATMUL_MX, types: [E4M3, E5M2], shape: [67, 73, 547], tag: exact, digest: 1a769bebc619736a22831c2c784a5b93}
- {function: TMATMUL_MX_ACC, types: [E4M3, E5M2], shape: [64, 64, 128], tag: exact, digest: b163a5652c5a97ffb795881cf0d551bb}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E5M2], shape: [37, 41, 131], tag: rounding, digest: 51b67b2039d8fe0c03e535c6fb830a11}
- {function: TMATMUL_MX, types: [E4M3, E2M1X2], shape: [67, 73, 547], tag: exact, digest: b96c56bf3a60a45fb74c2a61180b98cd}
- {function: TMATMUL_MX_ACC, types: [E4M3, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 345d57a3441e9d35956d597d95f24527}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: 331b3a9d9566e794786a065c9cedce93}
- {function: TMATMUL_MX, types: [E4M3, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 2ea9b9b54db495704bfca110fa892941}
- {function: TMATMUL_MX_ACC, types: [E4M3, E1M2X2], shape: [64, 64, 128], tag: exact, digest: 6eb36f33a23b7e889bebfc13cdf08029}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: d3d979cb66bf3886be57f086ec760b8b}
- {function: TMATMUL_MX, types: [E4M3, HiF4X2], shape: [67, 73, 547], tag: exact, digest: 1e4e96647df9103cf1455f3ddf80c286}
- {function: TMATMUL_MX_ACC, types: [E4M3, HiF4X2], shape: [64, 64, 128], tag: exact, digest: 10029ee67b6ec8e64541ad453b5795db}
- {function: TMATMUL_MX_BIAS, types: [E4M3, HiF4X2], shape: [37, 41, 131], tag: rounding, digest: aa02678311435ff357b130d380bd51d5}
