schema: tilecert-gemm/1
group: gemm/plain/mixed/FP32
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [FP32, TF32], shape: [67, 73, 547], tag: exact, digest: 113dd5ad2f93f2b511191b0cdc95bfe8}
- {function: TMATMUL_ACC, types: [FP32, TF32], shape: [64, 64, 128], tag: exact, digest: 748ec39ce4f463677691067667e73e16}
- {function: TMATMUL_BIAS, types: [FP32, TF32], shape: [37, 41, 131], tag: rounding, digest: d3168ab02aa3dfd6ec5828de0c6d2fde}
- {function: TMATMUL, types: [FP32, HF32], shape: [67, 73, 547], tag: exact, digest: 32888c6e277a5298c8ce6c1757021c68}
- {function: TMATMUL_ACC, types: [FP32, HF32], shape: [64, 64, 128], tag: exact, digest: 89e7695757fc73a2e79b9e2ac02c401d}
- {function: TMATMUL_BIAS, types: [FP32, HF32], shape: [37, 41, 131], tag: rounding, digest: d333af77e90a2232b4e9fd1ca623d534}
- {function: TMATMUL, types: [FP32, FP16], shape: [67, 73, 547], tag: exact, digest: 4fea3bc8feb8ea5c1c2c7c117905583a}
- {function: TMATMUL_ACC, types: [FP32, FP16], shape: [64, 64, 128], tag: exact, digest: 84fdde5d8ee9bd32d9dccd33dd9f1097}
- {function: TMATMUL_BIAS, types: [FP32, FP16], shape: [37, 41, 131], tag: rounding, digest: 1bd6ba1c914b44b79d9ba20e78fcf69d}
- {function: TMATMUL, types: [FP32, BF16], shape: [67, 73, 547], tag: exact, digest: 5794b491dd850385ad85ed8711c441c6}
- {function: TMATMUL_ACC, types: [FP32, BF16], shape: [64, 64, 128], tag: exact, digest: 6402be46ed9d398eda0383ed613c789b}
- {function: TMATMUL_BIAS, types: [FP32, BF16], shape: [37, 41, 131], tag: rounding, digest: 5216293b613a56e2343769669291911e}
- {function: TMATMUL, types: [FP32, HiF8], shape: [67, 73, 547], tag: exact, digest: 8693d65e0c804c2678a6f8e911e1a59a}
- {function: TMATMUL_ACC, types: [FP32, HiF8], shape: [64, 64, 128], tag: exact, digest: 6839d2987e24fdb80c11da379319bc2a}
- {function: TMATMUL_BIAS, types: [FP32, HiF8], shape: [37, 41, 131], tag: rounding, digest: ab914726503078b325b76527958184ec}
- {function: TMATMUL, types: [FP32, E4M3], shape: [67, 73, 547], tag: exact, digest: 88df691e5e7a7b150357ecf2ca11cf5c}
- {function: TMATMUL_ACC, types: [FP32, E4M3], shape: [64, 64, 128], tag: exact, digest: a2f8a44f2957a17b233036fca5044db0}
- {function: TMATMUL_BIAS, types: [FP32, E4M3], shape: [37, 41, 131], tag: rounding, digest: 7b19b846631dc7b6a08471a22c941a57}
- {function: TMATMUL, types: [FP32, E5M2], shape: [67, 73, 547], tag: exact, digest: 2302c8164903f5522cd1af2da20461e9}
- {function: TMATMUL_ACC, types: [FP32, E5M2], shape: [64, 64, 128], tag: exact, digest: 2e1ae7ce5be169a4987c4a80149b69b0}
- {function: TMATMUL_BIAS, types: [FP32, E5M2], shape: [37, 41, 131], tag: rounding, digest: 4535ad1f6ddda663f306ddb06d4253d2}
- {function: TMATMUL, types: [FP32, E3M2], shape: [67, 73, 547], tag: exact, digest: 4c67731398dd3523b7e2a97bb07bda8e}
- {function: TMATMUL_ACC, types: [FP32, E3M2], shape: [64, 64, 128], tag: exact, digest: 91984016f53c24f531ff4600c6a97034}
- {function: TMATMUL_BIAS, types: [FP32, E3M2], shape: [37, 41, 131], tag: rounding, digest: 5e2f61ce861c1467ca148298a418cedf}
- {function: TMATMUL, types: [FP32, E2M3], shape: [67, 73, 547], tag: exact, digest: b345eb311393b19c05bcee164aa9f555}
- {function: TMATMUL_ACC, types: [FP32, E2M3], shape: [64, 64, 128], tag: exact, digest: e39880caf15bfe891fa28f86d0cd4821}
- {function: TMATMUL_BIAS, types: [FP32, E2M3], shape: [37, 41, 131], tag: rounding, digest: 8d5d3eda13379ad11c4b677ab31de367}
- {function: TMATMUL, types: [FP32, E2M1X2], shape: [67, 73, 547], tag: exact, digest: ab68f9635b4f8b296f2aa335093ccc79}
- {function: TMATMUL_ACC, types: [FP32, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 3c7412dbdfb73600c062a11c56abc997}
- {function: TMATMUL_BIAS, types: [FP32, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: 7eae6c8c12c75401dc9d0766c6ff520e}
- {function: TMATMUL, types: [FP32, E1M2X2], shape: [67, 73, 547], tag: exact, digest: e7921b983a21cacbe3fa3b113624d42c}
- {function: TMATMUL_ACC, types: [FP32, E1M2X2], shape: [64, 64, 128], tag: exact, digest: 6eba15567c259be91715aa09d9bea7eb}
- {function: TMATMUL_BIAS, types: [FP32, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: 68d4b3baf1ac12ab4f3e453fdfea53b9}
