schema: tilecert-gemm/1
group: gemm/plain/mixed/E2M3
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [E2M3, FP32], shape: [67, 73, 547], tag: exact, digest: 51d38bb9c42fdc05ae49e3455c123a50}
- {function: TMATMUL_ACC, types: [E2M3, FP32], shape: [64, 64, 128], tag: exact, digest: 8322c87b432db0c674b3dec92899468e}
- {function: TMATMUL_BIAS, types: [E2M3, FP32], shape: [37, 41, 131], tag: rounding, digest: a2fea435f2f2047b93047b1328cff234}
- {function: TMATMUL, types: [E2M3, TF32], shape: [67, 73, 547], tag: exact, digest: 609896aeb37b31446167f5f490355203}
- {function: TMATMUL_ACC, types: [E2M3, TF32], shape: [64, 64, 128], tag: exact, digest: 16159076866b555a81aa73c897a54e98}
- {function: TMATMUL_BIAS, types: [E2M3, TF32], shape: [37, 41, 131], tag: rounding, digest: a087d6b500b3fc2bcfcbcf10d56c5370}
- {function: TMATMUL, types: [E2M3, HF32], shape: [67, 73, 547], tag: exact, digest: 98e149145829d41fb0d5976f67fc5752}
- {function: TMATMUL_ACC, types: [E2M3, HF32], shape: [64, 64, 128], tag: exact, digest: c278b088a5cf4c446218b10eba14cf75}
- {function: TMATMUL_BIAS, types: [E2M3, HF32], shape: [37, 41, 131], tag: rounding, digest: 04ef819b1e7cf50ee1cfab83a430d4e3}
- {function: TMATMUL, types: [E2M3, FP16], shape: [67, 73, 547], tag: exact, digest: f0aba7efcc8c8c89cd595b25f6722420}
- {function: TMATMUL_ACC, types: [E2M3, FP16], shape: [64, 64, 128], tag: exact, digest: c9635b97379870ebabe193664b289f5d}
- {function: TMATMUL_BIAS, types: [E2M3, FP16], shape: [37, 41, 131], tag: rounding, digest: b4b31b34f966dd1ab198e56b53901dac}
- {function: TMATMUL, types: [E2M3, BF16], shape: [67, 73, 547], tag: exact, digest: 037341a788a00a74f12e97ffa95af132}
- {function: TMATMUL_ACC, types: [E2M3, BF16], shape: [64, 64, 128], tag: exact, digest: 848c3dfe741a8db39c808f53aac72e41}
- {function: TMATMUL_BIAS, types: [E2M3, BF16], shape: [37, 41, 131], tag: rounding, digest: 4a1e700f24140190e0b1754cd51d4035}
- {function: TMATMUL, types: [E2M3, HiF8], shape: [67, 73, 547], tag: exact, digest: 6c249fdfd0d9cd96dea564801187c0d4}
- {function: TMATMUL_ACC, types: [E2M3, HiF8], shape: [64, 64, 128], tag: exact, digest: 1f4c4b52f073862bd602b1e63ed5ba2b}
- {function: TMATMUL_BIAS, types: [E2M3, HiF8], shape: [37, 41, 131], tag: rounding, digest: 563a0f83bc1e9f79f32ab999982261b0}
- {function: TMATMUL, types: [E2M3, E4M3], shape: [67, 73, 547], tag: exact, digest: e608ef69ff67555f130b7faa99832a2e}
- {function: TMATMUL_ACC, types: [E2M3, E4M3], shape: [64, 64, 128], tag: exact, digest: fddb90bfb1d0336f8da3708e4953af29}
- {function: TMATMUL_BIAS, types: [E2M3, E4M3], shape: [37, 41, 131], tag: rounding, digest: 5b9399d2686a7b89f7c6734c44098b33}
- {function: TMATMUL, types: [E2M3, E5M2], shape: [67, 73, 547], tag: exact, digest: 01df9508c7e22c18da46c043d258e5bb}
- {function: TMATMUL_ACC, types: [E2M3, E5M2], shape: [64, 64, 128], tag: exact, digest: 3636c1f290ec6320ed85455b0973aff0}
- {function: TMATMUL_BIAS, types: [E2M3, E5M2], shape: [37, 41, 131], tag: rounding, digest: d91f7311799264c24696256e1cfe4e3e}
- {function: TMATMUL, types: [E2M3, E3M2], shape: [67, 73, 547], tag: exact, digest: 35af95ba140b62a02600ba486b771b75}
- {function: TMATMUL_ACC, types: [E2M3, E3M2], shape: [64, 64, 128], tag: exact, digest: e22330a76a63e040d69ec81d6b0fd19c}
- {function: TMATMUL_BIAS, types: [E2M3, E3M2], shape: [37, 41, 131], tag: rounding, digest: 6313b962ec3a66cff6691e2878a9cc5f}
- {function: TMATMUL, types: [E2M3, E2M1X2], shape: [67, 73, 547], tag: exact, digest: 0ef4360c1e9b2c936b433e0839942bdf}
- {function: TMATMUL_ACC, types: [E2M3, E2M1X2], shape: [64, 64, 128], tag: exact, digest: f51766919773505f05f4517d7e54ca4e}
- {function: TMATMUL_BIAS, types: [E2M3, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: e4dc6ff6c95b62de34c2391e3e48cba5}
- {function: TMATMUL, types: [E2M3, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 7168e64cc5883525513d5feda8857b84}
- {function: TMATMUL_ACC, types: [E2M3, E1M2X2], shape: [64, 64, 128], tag: exact, digest: 897ea5f54d4f900cae52075ce66404ce}
- {function: TMATMUL_BIAS, types: [E2M3, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: b6335bcfacaf763aabff60e0c85c37f4}
