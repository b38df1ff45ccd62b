schema: tilecert-gemm/1
group: gemm/plain/FP32-FP32/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [197, 263, 523], tag: exact, digest: 42596efec9985261dbf7aa6b415a0f20}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [541, 523, 41], tag: exact, digest: 3d47ae60850ea0b3646fdcf680dac9e6}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [256, 256, 512], tag: exact, digest: c77c2eb379844b7c7896504d7ed8a2ea}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [1061, 21, 35], tag: exact, digest: e08fa8cafa30b12315fcf9da7650ff17}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [21, 4133, 35], tag: exact, digest: f6d7049cfc760129451de0e7d00b7eef}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [35, 37, 4163], tag: exact, digest: ae40a14a12b2ceab08e93c2a3afdcfb6}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [64, 64, 64], tag: exact, digest: c0414dd2d24b9f0eef72db5681508326}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [34, 60, 94], tag: exact, digest: ba0083e1876b7d05323615a2e40b4ee6}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [41, 89, 105], tag: exact, digest: 94864088993de1948241e6f62cc51f7e}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [48, 70, 68], tag: exact, digest: dd320de5f6dbcdeb5d7f97d45484d556}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [55, 51, 79], tag: exact, digest: 6d1e92d348e6b783bc322c0bc2c81b41}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [62, 80, 90], tag: exact, digest: 5cf96284a0b76517b73c2c2a8d585b2a}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [69, 61, 101], tag: exact, digest: 121421982ea94fc8c3666e0597ce389e}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [76, 90, 112], tag: exact, digest: b01272736906090660378e4499f0ca23}
- {function: TGEMV_ACC, types: [FP32, FP32], shape: [1, 4133, 67], tag: exact, digest: 64458f4d41761c033969a203ab9261d4}
- {function: TGEMV_ACC, types: [FP32, FP32], shape: [1, 67, 4163], tag: exact, digest: 9dbe9ae4b42f64091b1dfa7b11fc9a3a}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [197, 263, 523], tag: exact, digest: 2c02290ef7e0b7ed09537baed782c89d}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [541, 523, 41], tag: exact, digest: d4837b6934b6cc563f90748dfb41e503}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [256, 256, 512], tag: exact, digest: 36fa317b144bf9d5d060de6d4fa5e0f0}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [1061, 21, 35], tag: exact, digest: 63293bf6531e7f97add65be96715f39f}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [21, 4133, 35], tag: exact, digest: 49964542802f7b430ac6937b0acad2e7}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [35, 37, 4163], tag: exact, digest: d33202657ea00bcf144686aba03ef686}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [64, 64, 64], tag: exact, digest: 8465257266d5bb668c4192c849ac77e3}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [34, 60, 94], tag: exact, digest: 19c64e787692fbedc682425892a7d672}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [41, 89, 105], tag: exact, digest: 643b87fb1e0108d2b6388e195b56195c}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [48, 70, 68], tag: exact, digest: d2b0215688546326d133c546d96c2ed2}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [55, 51, 79], tag: exact, digest: 28d2c5da90a77bdbe82e13fde0485e12}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [62, 80, 90], tag: exact, digest: 4dd047f2058f2742962d52308765c5aa}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [69, 61, 101], tag: exact, digest: 349b69fb612cc07abea938438de0bb8c}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [76, 90, 112], tag: exact, digest: a5163d43b5a2d840459eb31fb56bb1f9}
- {function: TGEMV_BIAS, types: [FP32, FP32], shape: [1, 4133, 67], tag: exact, digest: 6637343776c444eaf9085308551c0bee}
- {function: TGEMV_BIAS, types: [FP32, FP32], shape: [1, 67, 4163], tag: exact, digest: a9d9be1c3eff921486b45717a7530838}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [283, 91, 301], tag: exact, digest: 0ce66d44219da33c1e4256db975cda9f, cscale: true}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [1061, 21, 35], tag: exact, digest: 97d0346e41ccf2af1b7e170263beef69, cscale: true}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [35, 37, 4163], tag: exact, digest: 21979cd5b3a88ccd293a912ae7ccd722, cscale: true}
