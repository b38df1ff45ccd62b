schema: tilecert-gemm/1
group: gemm/plain/mixed/FP16
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [FP16, FP32], shape: [67, 73, 547], tag: exact, digest: e110a4882867ac232d87026b3ec766b4}
- {function: TMATMUL_ACC, types: [FP16, FP32], shape: [64, 64, 128], tag: exact, digest: 88222f93cb2e80046a604b85ec5757cb}
- {function: TMATMUL_BIAS, types: [FP16, FP32], shape: [37, 41, 131], tag: rounding, digest: fd190f4e458bb7fec88dd08ca126ecdd}
- {function: TMATMUL, types: [FP16, TF32], shape: [67, 73, 547], tag: exact, digest: af824b4db56764fe5cee83046aca9a9d}
- {function: TMATMUL_ACC, types: [FP16, TF32], shape: [64, 64, 128], tag: exact, digest: 0feb5999d1c6a5d281405b98e5440efd}
- {function: TMATMUL_BIAS, types: [FP16, TF32], shape: [37, 41, 131], tag: rounding, digest: 05f2b7755e591375d3d89a1128f46de9}
- {function: TMATMUL, types: [FP16, HF32], shape: [67, 73, 547], tag: exact, digest: d56288306bdecd6ad2820e1ce317f27f}
- {function: TMATMUL_ACC, types: [FP16, HF32], shape: [64, 64, 128], tag: exact, digest: 7e72a58a7bf22c998c020df5d919f682}
- {function: TMATMUL_BIAS, types: [FP16, HF32], shape: [37, 41, 131], tag: rounding, digest: ee8ae18364f987e22f69f0582b97e2af}
- {function: TMATMUL, types: [FP16, BF16], shape: [67, 73, 547], tag: exact, digest: 8a83590c57873d5e8e1bb303270d38c8}
- {function: TMATMUL_ACC, types: [FP16, BF16], shape: [64, 64, 128], tag: exact, digest: dd21162ea1f863cb217a8afbb9802e11}
- {function: TMATMUL_BIAS, types: [FP16, BF16], shape: [37, 41, 131], tag: rounding, digest: f909bd321ce5f59f055f3136db35dd8a}
- {function: TMATMUL, types: [FP16, HiF8], shape: [67, 73, 547], tag: exact, digest: d9801b497db5b7a4f75f8b4b0ac7c70d}
- {function: TMATMUL_ACC, types: [FP16, HiF8], shape: [64, 64, 128], tag: exact, digest: b2aaa58764911a7f50020b067147b3b4}
- {function: TMATMUL_BIAS, types: [FP16, HiF8], shape: [37, 41, 131], tag: rounding, digest: 5c30de8aaf7c748d219238e1419fa8cc}
- {function: TMATMUL, types: [FP16, E4M3], shape: [67, 73, 547], tag: exact, digest: 0483929dc3bb0a7cc8883328c0dec611}
- {function: TMATMUL_ACC, types: [FP16, E4M3], shape: [64, 64, 128], tag: exact, digest: 0527e6809c3e4ce22537eefb9333b46a}
- {function: TMATMUL_BIAS, types: [FP16, E4M3], shape: [37, 41, 131], tag: rounding, digest: 40396f752df9cd60791c637795bdb121}
- {function: TMATMUL, types: [FP16, E5M2], shape: [67, 73, 547], tag: exact, digest: c7e965b46b85a42dcc2a32ac9a58aa59}
- {function: TMATMUL_ACC, types: [FP16, E5M2], shape: [64, 64, 128], tag: exact, digest: edd91f0c48961a6b946e2bfc0185e3cd}
- {function: TMATMUL_BIAS, types: [FP16, E5M2], shape: [37, 41, 131], tag: rounding, digest: 8689759e93c506aab8fdb7ca874e1500}
- {function: TMATMUL, types: [FP16, E3M2], shape: [67, 73, 547], tag: exact, digest: c59f29e77d5de23a2724708f75d70eb5}
- {function: TMATMUL_ACC, types: [FP16, E3M2], shape: [64, 64, 128], tag: exact, digest: 323f1f8ff1c4fd3de02bc4ec57198298}
- {function: TMATMUL_BIAS, types: [FP16, E3M2], shape: [37, 41, 131], tag: rounding, digest: f5fe45f4f13b686b59841742e20d885c}
- {function: TMATMUL, types: [FP16, E2M3], shape: [67, 73, 547], tag: exact, digest: ef6ac510399a3f1d4af783646714c8f4}
- {function: TMATMUL_ACC, types: [FP16, E2M3], shape: [64, 64, 128], tag: exact, digest: 20e8f6eeebdb02a99c74d1e431294d68}
- {function: TMATMUL_BIAS, types: [FP16, E2M3], shape: [37, 41, 131], tag: rounding, digest: 148c55941a9b66df99f40d1a74bba7af}
- {function: TMATMUL, types: [FP16, E2M1X2], shape: [67, 73, 547], tag: exact, digest: 82fb90a69a7326532f1ec74bccd18d58}
- {function: TMATMUL_ACC, types: [FP16, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 690bfb7c13c2139bf3576b06f05c7eed}
- {function: TMATMUL_BIAS, types: [FP16, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: 37c8160f067292d9796d59dce9a74cdf}
- {function: TMATMUL, types: [FP16, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 8cbbb0e1cd669399725f8a19f023fe60}
- {function: TMATMUL_ACC, types: [FP16, E1M2X2], shape: [64, 64, 128], tag: exact, digest: 212b243141e98c4486c4c2a97388db24}
- {function: TMATMUL_BIAS, types: [FP16, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: 4970b2a640783754f7b8065bf6453232}
