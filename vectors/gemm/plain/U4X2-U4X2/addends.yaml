schema: tilecert-gemm/1
group: gemm/plain/U4X2-U4X2/addends
count: 32
seed: 0
cases:
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [197, 263, 523], tag: exact, digest: 07c533f3c6d7d2f8a488510e41f281c6}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [541, 523, 41], tag: exact, digest: 46c0f3f716c8c6a03095b12d1a24c5a3}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [256, 256, 512], tag: exact, digest: a0cfc61d5be3e8f00c6c3ed04447462d}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [1061, 21, 35], tag: exact, digest: bf1030fac63ae6fc4e89a0d65da483d2}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [21, 4133, 35], tag: exact, digest: aa392b94dacbed88e12d81ff757a3021}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [35, 37, 4163], tag: exact, digest: 3ba4c20ae03b5342484180df09aab1da}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [64, 64, 64], tag: exact, digest: cfeeb305db757ed530739cf50705a4fa}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [34, 60, 94], tag: exact, digest: 40f29982ddebb002c7b9862c4baad5e1}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [41, 89, 105], tag: exact, digest: e3a1e3f6b7f85ea89c075a5a622935d1}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [48, 70, 68], tag: exact, digest: b5070e9657ac4b86c622637afa60327d}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [55, 51, 79], tag: exact, digest: dce3fee720f4a7c9a3eb745d9675f09a}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [62, 80, 90], tag: exact, digest: f65cd370d284faabf070ec5868196db2}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [69, 61, 101], tag: exact, digest: d9617af256021384b932496ed5e3aee7}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [76, 90, 112], tag: exact, digest: 102b7b2a3231da07447f7e3fe545a14c}
- {function: TGEMV_ACC, types: [U4X2, U4X2], shape: [1, 4133, 67], tag: exact, digest: 814ec874fae2065e80ebad74b384a7ed}
- {function: TGEMV_ACC, types: [U4X2, U4X2], shape: [1, 67, 4163], tag: exact, digest: 9d930e54cf4f06d638d537be97e35292}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [197, 263, 523], tag: exact, digest: a0d7c575a2a00e13939206f2e3f43847}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [541, 523, 41], tag: exact, digest: 31369962cbb965df964f801c7c881ac8}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [256, 256, 512], tag: exact, digest: 34c48d2c6b74751a2ea52df3e642b4cf}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [1061, 21, 35], tag: exact, digest: 3aff58881d3eb582cbda465c6dae13b0}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [21, 4133, 35], tag: exact, digest: 450ef9b7d3b796e649bb684eab098759}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [35, 37, 4163], tag: exact, digest: a0806b4145d3ada194b2df6ada0f6ca7}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [64, 64, 64], tag: exact, digest: 731552fd95d10662a8cba8d68adb221c}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [34, 60, 94], tag: exact, digest: 099821158c57932d1cbcf580ca323f9f}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [41, 89, 105], tag: exact, digest: dc6d1c83234d113ef2ccee2dd2bd93ec}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [48, 70, 68], tag: exact, digest: 36cd0f470272e19ebb0ca2b84cb82eac}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [55, 51, 79], tag: exact, digest: b0e8acd5090003eb3cddfa0d4795b40a}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [62, 80, 90], tag: exact, digest: edb990c81c017f51470bb2b21820834f}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [69, 61, 101], tag: exact, digest: a28c13a34db58745e626917469fd2f11}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [76, 90, 112], tag: exact, digest: baa71a415aaabd9d68a4a2fddb398e28}
- {function: TGEMV_BIAS, types: [U4X2, U4X2], shape: [1, 4133, 67], tag: exact, digest: 741f7113ac0b1a8c382a9737c7ee973f}
- {function: TGEMV_BIAS, types: [U4X2, U4X2], shape: [1, 67, 4163], tag: exact, digest: baa697c526d459ec4a73ce992b6167b2}
