schema: tilecert-gemm/1
group: gemm/plain/U8-U8/addends
count: 32
seed: 0
cases:
- {function: TMATMUL_ACC, types: [U8, U8], shape: [197, 263, 523], tag: exact, digest: 19a5beb40fb5325d8ad895f59ab602fe}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [541, 523, 41], tag: exact, digest: c8eab01366c5c9073ddb154b18db475f}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [256, 256, 512], tag: exact, digest: 263e39d4e9b0d954b94270b2e157c9ef}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [1061, 21, 35], tag: exact, digest: 5a973186b83c0cd988d4b5d515c03adb}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [21, 4133, 35], tag: exact, digest: 769d018bb58b9472589591e13cf89e63}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [35, 37, 4163], tag: exact, digest: c23887003b31efac3afca08d1b10dc6b}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [64, 64, 64], tag: exact, digest: aba4f2101957cc0ee1aaacdf0a6ec8cf}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [34, 60, 94], tag: exact, digest: dd4a9c9ac0ed4c973b7e2effc84a4468}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [41, 89, 105], tag: exact, digest: 9609f85dfb8dba46a2f6ad64df01c3b4}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [48, 70, 68], tag: exact, digest: 382bda7dd6a167662ba8bfdb9e305e1e}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [55, 51, 79], tag: exact, digest: 5006d5a14ea743ac715f711f17c64ab4}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [62, 80, 90], tag: exact, digest: d5cd8805ad66467c3b087ec274cd8695}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [69, 61, 101], tag: exact, digest: e840dc2cee527baa4a2398b129dced8a}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [76, 90, 112], tag: exact, digest: 71ba0f4f9cb73740f5a9a571441289af}
- {function: TGEMV_ACC, types: [U8, U8], shape: [1, 4133, 67], tag: exact, digest: 11c42fe9a73124bd661e12358a2107c4}
- {function: TGEMV_ACC, types: [U8, U8], shape: [1, 67, 4163], tag: exact, digest: dec6157175f28f172776acdd0c617f0d}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [197, 263, 523], tag: exact, digest: 2298a1130705fb918a78dc88e36bea15}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [541, 523, 41], tag: exact, digest: 26f6595e73028a67a25dbc0bd56ebf59}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [256, 256, 512], tag: exact, digest: cdd69787fd0baa0c88ae95114e222f2f}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [1061, 21, 35], tag: exact, digest: 25df407e8a9afabab5194b0ccf6a9fba}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [21, 4133, 35], tag: exact, digest: 6ab09ac9c19b8febe0280a53adec26bb}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [35, 37, 4163], tag: exact, digest: c4e3b97d8b554c9a1fa883654ffff3ae}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [64, 64, 64], tag: exact, digest: 7d658f1e35e74775d5c38a352edd2a8c}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [34, 60, 94], tag: exact, digest: 1c04efff29ffe72ca5f92f89d6086b97}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [41, 89, 105], tag: exact, digest: 09e1326fab5488df03599f8c65b97a90}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [48, 70, 68], tag: exact, digest: 1f0d5bb949e936f6e38f8a3650ea2e47}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [55, 51, 79], tag: exact, digest: b20217b62239c3b6721b5ee09d3a48ff}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [62, 80, 90], tag: exact, digest: 17198dff87a0a5ef7bc39cdd53b8c3d0}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [69, 61, 101], tag: exact, digest: 6e6027fcb456915438d61ff03fbda44f}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [76, 90, 112], tag: exact, digest: 1945753800e835c7d10ab3dc9d1cae78}
- {function: TGEMV_BIAS, types: [U8, U8], shape: [1, 4133, 67], tag: exact, digest: 7c491230ee233b80ea829390ae81bc32}
- {function: TGEMV_BIAS, types: [U8, U8], shape: [1, 67, 4163], tag: exact, digest: d6a72f1a607168cf7b013abbc6604a09}
