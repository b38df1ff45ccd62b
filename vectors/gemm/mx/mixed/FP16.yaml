schema: tilecert-gemm/1
group: gemm/mx/mixed/FP16
count: 18
seed: 0
cases:
- {function: TMATMUL_MX, types: [FP16, BF16], shape: [67, 73, 547], tag: exact, digest: d78726ce033aa6e246213cedb824f79c}
- {function: TMATMUL_MX_ACC, types: [FP16, BF16], shape: [64, 64, 128], tag: exact, digest: 401e0e0cc1d6298b5fbc080c0ff85a57}
- {function: TMATMUL_MX_BIAS, types: [FP16, BF16], shape: [37, 41, 131], tag: rounding, digest: 9ccf61de9f1d3ed5f69acc23af05125a}
- {function: TMATMUL_MX, types: [FP16, E4M3], shape: [67, 73, 547], tag: exact, digest: 1bc3d91069f82667ca36a5c076803f4d}
- {function: TMATMUL_MX_ACC, types: [FP16, E4M3], shape: [64, 64, 128], tag: exact, digest: d13cf488ded45944939c21b1e73c2893}
- {function: TMATMUL_MX_BIAS, types: [FP16, E4M3], shape: [37, 41, 131], tag: rounding, digest: bf2cb12195786f32157cc2ddcc13a4a0}
- {function: TMATMUL_MX, types: [FP16, E5M2], shape: [67, 73, 547], tag: exact, digest: af8372bb8430c8d88a3c7b158fbaafdf}
- {function: TMATMUL_MX_ACC, types: [FP16, E5M2], shape: [64, 64, 128], tag: exact, digest: 154c5f5b2525cd6442c895bdbb72560e}
- {function: TMATMUL_MX_BIAS, types: [FP16, E5M2], shape: [37, 41, 131], tag: rounding, digest: ee6f482a6c7212611eca96d9b7ccfa9d}
- {function: TMATMUL_MX, types: [FP16, E2M1X2], shape: [67, 73, 547], tag: exact, digest: c5dca769e4183034145ffe75229e7cc7}
- {function: TMATMUL_MX_ACC, types: [FP16, E2M1X2], shape: [64, 64, 128], tag: exact, digest: ba53044798121dd9e0025496fb3aae72}
- {function: TMATMUL_MX_BIAS, types: [FP16, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: a0625368ce1f4075234ce704c35ace60}
- {function: TMATMUL_MX, types: [FP16, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 37eaf0108a7d6276e0f949217fbb3406}
- {function: TMATMUL_MX_ACC, types: [FP16, E1M2X2], shape: [64, 64, 128], tag: exact, digest: b725b58470d4373cb1e42a7080c47202}
- {function: TMATMUL_MX_BIAS, types: [FP16, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: 3baa7d6c67fe4ff5a1eff3ef28c31367}
- {function: TMATMUL_MX, types: [FP16, HiF4X2], shape: [67, 73, 547], tag: exact, digest: bc36951a1cec8e679a4d66ed6dcb071a}
- {function: TMATMUL_MX_ACC, types: [FP16, HiF4X2], shape: [64, 64, 128], tag: exact, digest: e885abe28524ca8e96e0d6324be27617}
- {function: TMATMUL_MX_BIAS, types: [FP16, HiF4X2], shape: [37, 41, 131], tag: rounding, digest: 8f7977e960176f3d4b5f14bc2e70e3d4}
