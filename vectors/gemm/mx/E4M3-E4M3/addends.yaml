schema: tilecert-gemm/1
group: gemm/mx/E4M3-E4M3/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [197, 263, 523], tag: exact, digest: 9c006034c56c067c1ea531fa7075e83a}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [541, 523, 41], tag: exact, digest: 8bad2054b9249b74b49e120624948fd1}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [256, 256, 512], tag: exact, digest: d1d04a974e419bff501a7a6b6b8975b2}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [1061, 21, 35], tag: exact, digest: 5e8531fc99ad386b5ef7f7968e2b2faa}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [21, 4133, 35], tag: exact, digest: b519fb583f6fcd9c556ee5b4c8a52ca5}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [35, 37, 4163], tag: exact, digest: 284f911882d38260e706133d0b693b13}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [64, 64, 64], tag: exact, digest: c3bdc8c5af0b0f57b93d97fa6506302f}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [34, 60, 94], tag: exact, digest: 4c87f1ff365eec3d2a340a28ce888691}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [41, 89, 105], tag: exact, digest: da9688f8c7d8b77c71eb8522250328a8}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [48, 70, 68], tag: exact, digest: f3e10403eb87633cbb6eab39d223c73f}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [55, 51, 79], tag: exact, digest: c120f2271b8a15aa11fe5f0947b80a9d}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [62, 80, 90], tag: exact, digest: ef2715946e96e23ab67f1a260dfbe319}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [69, 61, 101], tag: exact, digest: 5d8f0153e0ee8ad65e604ea954495a38}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [76, 90, 112], tag: exact, digest: 52debb82565f7902fb3b9d7c6dc5e750}
- {function: TGEMV_MX_ACC, types: [E4M3, E4M3], shape: [1, 4133, 67], tag: exact, digest: b543d538f0c7d78ccd8bf16d731c61f9}
- {function: TGEMV_MX_ACC, types: [E4M3, E4M3], shape: [1, 67, 4163], tag: exact, digest: 49873a62ef45d9c15d2eff24abfb0b2a}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [197, 263, 523], tag: exact, digest: e5b6c1effcea18d75b02b622ca099686}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [541, 523, 41], tag: exact, digest: 016a434b104713ba1be7c2c27d632482}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [256, 256, 512], tag: exact, digest: d6a4cc847cfdb9402dcb988ac388187d}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [1061, 21, 35], tag: exact, digest: e4cb8a98d20d41cf0d6f3bea292060ae}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [21, 4133, 35], tag: exact, digest: 09c5c4877a3208550c974533a9db2355}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [35, 37, 4163], tag: exact, digest: 675c2771850776036cae47de411be58f}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [64, 64, 64], tag: exact, digest: b0c796f17af6e079b806feeb64b47e11}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [34, 60, 94], tag: exact, digest: aa8434523b9c491330e1f29245881047}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [41, 89, 105], tag: exact, digest: a0785638b013ab38220fd1c97e1ce482}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [48, 70, 68], tag: exact, digest: 7ce9838e605e12466f9d10424fb7721c}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [55, 51, 79], tag: exact, digest: 400f95c3413cda24fb3912fd06a0b199}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [62, 80, 90], tag: exact, digest: 1e66a3c79becabfdb884477850d82881}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [69, 61, 101], tag: exact, digest: 1d66f23e1effe71d5ceaea63380e964e}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [76, 90, 112], tag: exact, digest: 1c0813c91f8bde5928afdeb2636d9193}
- {function: TGEMV_MX_BIAS, types: [E4M3, E4M3], shape: [1, 4133, 67], tag: exact, digest: 3b368761e9b3c7953f804cff5442bfe5}
- {function: TGEMV_MX_BIAS, types: [E4M3, E4M3], shape: [1, 67, 4163], tag: exact, digest: 0d95a707dfb3b4f9a49005516800dcfb}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [283, 91, 301], tag: exact, digest: eff7e5eba871115ba1267126d33e91f9, cscale: true}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [1061, 21, 35], tag: exact, digest: 71f2e8dbc0907d2489f0b921b3ed3651, cscale: true}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [35, 37, 4163], tag: exact, digest: 14535624d1c7352f6cb8c5e74355f9c9, cscale: true}
