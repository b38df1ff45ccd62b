schema: tilecert-gemm/1
group: gemm/plain/mixed/HF32
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [HF32, FP32], shape: [67, 73, 547], tag: exact, digest: 61cf4cd9a429d659e43efcf9b9d4cb99}
- {function: TMATMUL_ACC, types: [HF32, FP32], shape: [64, 64, 128], tag: exact, digest: 8b8155dce30b784d23f1d359337b4a7a}
- {function: TMATMUL_BIAS, types: [HF32, FP32], shape: [37, 41, 131], tag: rounding, digest: c7c1134b6fb80b70d04f34a0a4575201}
- {function: TMATMUL, types: [HF32, TF32], shape: [67, 73, 547], tag: exact, digest: fd057eefa092ae8d46f0c4e14fd12967}
- {function: TMATMUL_ACC, types: [HF32, TF32], shape: [64, 64, 128], tag: exact, digest: 7a59c4425e1df751b18e790a7bf8fe25}
- {function: TMATMUL_BIAS, types: [HF32, TF32], shape: [37, 41, 131], tag: rounding, digest: 31fcfb8d9fa071e138a6552f50d73f0e}
- {function: TMATMUL, types: [HF32, FP16], shape: [67, 73, 547], tag: exact, digest: 172838829e65d1e63f0b3f45cf475553}
- {function: TMATMUL_ACC, types: [HF32, FP16], shape: [64, 64, 128], tag: exact, digest: 577ba0ba0ea4e81e8fd54a4972ab21ac}
- {function: TMATMUL_BIAS, types: [HF32, FP16], shape: [37, 41, 131], tag: rounding, digest: a7626ee927bb6ffaf0bb08a514d783da}
- {function: TMATMUL, types: [HF32, BF16], shape: [67, 73, 547], tag: exact, digest: 38810915d01b843ed76873bb1b0842f1}
- {function: TMATMUL_ACC, types: [HF32, BF16], shape: [64, 64, 128], tag: exact, digest: d6f0ea639561256d907650cce0cefec1}
- {function: TMATMUL_BIAS, types: [HF32, BF16], shape: [37, 41, 131], tag: rounding, digest: ea4e115efcc4a033be66d7936dd78c4d}
- {function: TMATMUL, types: [HF32, HiF8], shape: [67, 73, 547], tag: exact, digest: d0895f2fd3a8a108aabf4f0b081b7864}
- {function: TMATMUL_ACC, types: [HF32, HiF8], shape: [64, 64, 128], tag: exact, digest: 394958843bde520d6cdcfc15ba457b7a}
- {function: TMATMUL_BIAS, types: [HF32, HiF8], shape: [37, 41, 131], tag: rounding, digest: 2f929dc04d193cefc1845a2c0f06378f}
- {function: TMATMUL, types: [HF32, E4M3], shape: [67, 73, 547], tag: exact, digest: ee506f5723a8a9fc1a1d01e8aa24a8f2}
- {function: TMATMUL_ACC, types: [HF32, E4M3], shape: [64, 64, 128], tag: exact, digest: e63e041584eb756912a94e33853787db}
- {function: TMATMUL_BIAS, types: [HF32, E4M3], shape: [37, 41, 131], tag: rounding, digest: 7638cb8695be7a6784a088b83d153cfa}
- {function: TMATMUL, types: [HF32, E5M2], shape: [67, 73, 547], tag: exact, digest: 4c517760a5809ef7f8b69117a453596a}
- {function: TMATMUL_ACC, types: [HF32, E5M2], shape: [64, 64, 128], tag: exact, digest: de19e23497a0d6c744c9c66d0e04dd28}
- {function: TMATMUL_BIAS, types: [HF32, E5M2], shape: [37, 41, 131], tag: rounding, digest: 600f66b9851ce606b56c9d5cda8fdd69}
- {function: TMATMUL, types: [HF32, E3M2], shape: [67, 73, 547], tag: exact, digest: 33ec28a365726ffda964832ca93900e0}
- {function: TMATMUL_ACC, types: [HF32, E3M2], shape: [64, 64, 128], tag: exact, digest: 3bbb8f9dcaafb57bf5c305e9f0b6da9c}
- {function: TMATMUL_BIAS, types: [HF32, E3M2], shape: [37, 41, 131], tag: rounding, digest: ccbc852e83f385a7311c4ca0ae1efecd}
- {function: TMATMUL, types: [HF32, E2M3], shape: [67, 73, 547], tag: exact, digest: cd9f61a6cb325fbc3759c7967f482c04}
- {function: TMATMUL_ACC, types: [HF32, E2M3], shape: [64, 64, 128], tag: exact, digest: 6ee46506f43e6b8a2f670a75a26aaba2}
- {function: TMATMUL_BIAS, types: [HF32, E2M3], shape: [37, 41, 131], tag: rounding, digest: 32be5d85212543e76f10633d7cbdf511}
- {function: TMATMUL, types: [HF32, E2M1X2], shape: [67, 73, 547], tag: exact, digest: 50754df77d80044fdf9a1ea945b1edf8}
- {function: TMATMUL_ACC, types: [HF32, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 0d2d68b2e3d90fbd7817e21609f8f72d}
- {function: TMATMUL_BIAS, types: [HF32, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: 78c9d0ac16533935aead8ecdb4f35fd7}
- {function: TMATMUL, types: [HF32, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 2af3fa02c258aede782954b598c26101}
- {function: TMATMUL_ACC, types: [HF32, E1M2X2], shape: [64, 64, 128], tag: exact, digest: 298648d952eddf0f3931eac9b839ccac}
- {function: TMATMUL_BIAS, types: [HF32, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: cc1cdeb7115d903c10973c6edb4bc250}
