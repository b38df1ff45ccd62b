schema: tilecert-gemm/1
group: gemm/plain/mixed/HiF8
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [HiF8, FP32], shape: [67, 73, 547], tag: exact, digest: 593ee2bff3b90ae24b3707f97093f87e}
- {function: TMATMUL_ACC, types: [HiF8, FP32], shape: [64, 64, 128], tag: exact, digest: f9ccfe6c0803a93cde101b663504001e}
- {function: TMATMUL_BIAS, types: [HiF8, FP32], shape: [37, 41, 131], tag: rounding, digest: 08dd438627d0fe1e4500fb4714875a58}
- {function: TMATMUL, types: [HiF8, TF32], shape: [67, 73, 547], tag: exact, digest: efb892706921a6a1bff1a0887f695ce6}
- {function: TMATMUL_ACC, types: [HiF8, TF32], shape: [64, 64, 128], tag: exact, digest: c29d5671c88661b8c36b2d8748d196bd}
- {function: TMATMUL_BIAS, types: [HiF8, TF32], shape: [37, 41, 131], tag: rounding, digest: ee2162b3cf51a1ac4d6c4eee7e4d8cf9}
- {function: TMATMUL, types: [HiF8, HF32], shape: [67, 73, 547], tag: exact, digest: e7e7c2127cc544db0de38beb39f806ef}
- {function: TMATMUL_ACC, types: [HiF8, HF32], shape: [64, 64, 128], tag: exact, digest: 3447876018929f2739171464d68dc385}
- {function: TMATMUL_BIAS, types: [HiF8, HF32], shape: [37, 41, 131], tag: rounding, digest: d8e70c7be72303d5ec6f79a4c5326c8f}
- {function: TMATMUL, types: [HiF8, FP16], shape: [67, 73, 547], tag: exact, digest: d99591d3561d4637119706105a30aa21}
- {function: TMATMUL_ACC, types: [HiF8, FP16], shape: [64, 64, 128], tag: exact, digest: b70dfc6bca7e85646c3df2457bd7f708}
- {function: TMATMUL_BIAS, types: [HiF8, FP16], shape: [37, 41, 131], tag: rounding, digest: a5d010ec6db2fb969ff261a54f6227af}
- {function: TMATMUL, types: [HiF8, BF16], shape: [67, 73, 547], tag: exact, digest: 30fef5782b83a611246a7508458d8412}
- {function: TMATMUL_ACC, types: [HiF8, BF16], shape: [64, 64, 128], tag: exact, digest: f71f5a27d45982aadbed25577f7427ed}
- {function: TMATMUL_BIAS, types: [HiF8, BF16], shape: [37, 41, 131], tag: rounding, digest: d762d0ebafa6daa6cfa89bdbe2953752}
- {function: TMATMUL, types: [HiF8, E4M3], shape: [67, 73, 547], tag: exact, digest: 6270400ec87b67986fdc78ac054f40fb}
- {function: TMATMUL_ACC, types: [HiF8, E4M3], shape: [64, 64, 128], tag: exact, digest: 47e04c53163360a09567548305c54f7d}
- {function: TMATMUL_BIAS, types: [HiF8, E4M3], shape: [37, 41, 131], tag: rounding, digest: 180b1ca6ba39d840ceaa571137a5a990}
- {function: TMATMUL, types: [HiF8, E5M2], shape: [67, 73, 547], tag: exact, digest: 98a2865b69e9fc3ba5c9a83d56a2f2f2}
- {function: TMATMUL_ACC, types: [HiF8, E5M2], shape: [64, 64, 128], tag: exact, digest: 7b9e6dd415a4861b37849cececd523ba}
- {function: TMATMUL_BIAS, types: [HiF8, E5M2], shape: [37, 41, 131], tag: rounding, digest: e9b852657b41d686c874b150e4318df1}
- {function: TMATMUL, types: [HiF8, E3M2], shape: [67, 73, 547], tag: exact, digest: 5c6cbed5dde3cebfc1ded6039609bb19}
- {function: TMATMUL_ACC, types: [HiF8, E3M2], shape: [64, 64, 128], tag: exact, digest: 94010f7e3493e1750c53e9592deb83a2}
- {function: TMATMUL_BIAS, types: [HiF8, E3M2], shape: [37, 41, 131], tag: rounding, digest: 8c4c83051af896ef9d8f2354f133eeba}
- {function: TMATMUL, types: [HiF8, E2M3], shape: [67, 73, 547], tag: exact, digest: dab43c9df59688c2366531d26e1a3ee4}
- {function: TMATMUL_ACC, types: [HiF8, E2M3], shape: [64, 64, 128], tag: exact, digest: 0a82fec5df15a353af14122fed22ecca}
- {function: TMATMUL_BIAS, types: [HiF8, E2M3], shape: [37, 41, 131], tag: rounding, digest: 9bcf17489b238b4ae6a13fa1805ad36f}
- {function: TMATMUL, types: [HiF8, E2M1X2], shape: [67, 73, 547], tag: exact, digest: 5268c78f2f5037fb807525feac82c6b2}
- {function: TMATMUL_ACC, types: [HiF8, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 1977270bc60faf6f5767ce9b7938ae45}
- {function: TMATMUL_BIAS, types: [HiF8, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: ac00d9fd3776f4987e9f77657fc1f832}
- {function: TMATMUL, types: [HiF8, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 742eeaa182919ca4b6e47a8566c8103d}
- {function: TMATMUL_ACC, types: [HiF8, E1M2X2], shape: [64, 64, 128], tag: exact, digest: b800393690fe6505c9c3785d5bdf2181}
- {function: TMATMUL_BIAS, types: [HiF8, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: e16ae36b74e7421aa21cb5fd141a9ce1}
