schema: tilecert-gemm/1
group: gemm/mx/mixed/HiF4X2
count: 18
seed: 0
cases:
- {function: TMATMUL_MX, types: [HiF4X2, FP16], shape: [67, 73, 547], tag: exact, digest: 2d3e353a3710540ab8b70828a9452833}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, FP16], shape: [64, 64, 128], tag: exact, digest: e7f24b83fd6795e7ed682e5d26665d67}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, FP16], shape: [37, 41, 131], tag: rounding, digest: f89371f927a50583ddbcfe8123a1519b}
- {function: TMATMUL_MX, types: [HiF4X2, BF16], shape: [67, 73, 547], tag: exact, digest: 80484b31e065210fdb3b940644d562aa}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, BF16], shape: [64, 64, 128], tag: exact, digest: 8df97c0fe33ccd37bd7e5ac36ba4dfa1}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, BF16], shape: [37, 41, 131], tag: rounding, digest: d8e56cc7042d97ec564aa8f609a0e737}
- {function: TMATMUL_MX, types: [HiF4X2, E4M3], shape: [67, 73, 547], tag: exact, digest: bf9524ed8a97a857d819b1d77f40c32c}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, E4M3], shape: [64, 64, 128], tag: exact, digest: 2e159ab14e0644a1fa7563bbbbec69e0}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, E4M3], shape: [37, 41, 131], tag: rounding, digest: e9b3484f416c1aa6c6f4231bf464f339}
- {function: TMATMUL_MX, types: [HiF4X2, E5M2], shape: [67, 73, 547], tag: exact, digest: de6b2a53921560ae0b3d18d722a73d1a}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, E5M2], shape: [64, 64, 128], tag: exact, digest: 0fa66bf5e0362bea2d61e4598dd93958}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, E5M2], shape: [37, 41, 131], tag: rounding, digest: b7433aa1d068a04d2329b99fbd242a0e}
- {function: TMATMUL_MX, types: [HiF4X2, E2M1X2], shape: [67, 73, 547], tag: exact, digest: 22ff6563667da3f9e76b2e4b7e53bb87}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 4a8d0ce911e1e06d9815e61fc68c538a}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: 63a48a04329e0d1ca08d56c159431fd9}
- {function: TMATMUL_MX, types: [HiF4X2, E1M2X2], shape: [67, 73, 547], tag: exact, digest: dd6afeeef72447aa1fbb82e0f376e375}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, E1M2X2], shape: [64, 64, 128], tag: exact, digest: 19793fb2b0d454c9f98e74ba40e5554d}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: 0fd857223040640988260743d05bfa9b}
