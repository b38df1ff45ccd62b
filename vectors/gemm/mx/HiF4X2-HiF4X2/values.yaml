schema: tilecert-gemm/1
group: gemm/mx/HiF4X2-HiF4X2/values
count: 29
seed: 0
cases:
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [149, 139, 331], tag: least, digest: 08eaf780f17bbe9bee3d319ba1fbd8a1}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [128, 128, 256], tag: least, digest: 02bbd0c9c829be813091bfdcd1869179}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [71, 79, 149], tag: least, digest: 6176377997f21e0f5d2c34f60c8e438a}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [79, 71, 157], tag: least, digest: 637e0c34caf04d8aae017d47a4e21175}
- {function: TGEMV_MX, types: [HiF4X2, HiF4X2], shape: [1, 139, 331], tag: least, digest: b1f4d6997ca3f1be5c85cdccb9614fb3}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [149, 139, 331], tag: codes-of-a, digest: 8b6f5a9d5daa8ebb9aa6867df5b303e3}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [128, 128, 256], tag: codes-of-a, digest: de2169fd0e74327e29d80651b4e2c285}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [71, 79, 149], tag: codes-of-a, digest: 2e20dc7e554998d49d14366377411212}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [79, 71, 157], tag: codes-of-a, digest: cc97036dde0cfa3465a8bbebce0daf8b}
- {function: TGEMV_MX, types: [HiF4X2, HiF4X2], shape: [1, 139, 331], tag: codes-of-a, digest: 252df464d0021db94148cffae97bad63}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [149, 139, 331], tag: codes-of-b, digest: 3705edbb7189edd70f3581c11dd9721a}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [128, 128, 256], tag: codes-of-b, digest: b465f9ce6c0e340d256840267de3392d}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [71, 79, 149], tag: codes-of-b, digest: 8084c45e4ded712dca1674c1f571c619}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [79, 71, 157], tag: codes-of-b, digest: 01c9b33193098ffba73b294179c56d1a}
- {function: TGEMV_MX, types: [HiF4X2, HiF4X2], shape: [1, 139, 331], tag: codes-of-b, digest: a1e58184220996e042c576f6673f93cd}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [149, 139, 331], tag: specials, digest: 306375fcfdff14c72b74e53d57d57293}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [128, 128, 256], tag: specials, digest: 9db0f427bc3df7a72cd97dc699b6efd2}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [71, 79, 149], tag: specials, digest: 5631167d20e6a389be3122f1db2ca108}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [79, 71, 157], tag: specials, digest: c155a41795ffef8ade18689320a996e0}
- {function: TGEMV_MX, types: [HiF4X2, HiF4X2], shape: [1, 139, 331], tag: specials, digest: 27ad047706e117457f51b93efa5983a7}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [149, 139, 331], tag: rounding, digest: 5b2e38844777ddf6039361555c84c1ac}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [128, 128, 256], tag: rounding, digest: 52d969b3aa3ebfb98c17b9959e979fc0}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [71, 79, 149], tag: rounding, digest: 821997200cb9a259e1f0306148821087}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [79, 71, 157], tag: rounding, digest: 63f482dbc038e65c9e8e3ae9f3e2912e}
- {function: TGEMV_MX, types: [HiF4X2, HiF4X2], shape: [1, 139, 331], tag: rounding, digest: 9418d497c78c17a376fb74ae9f4050ba}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [71, 67, 3], tag: rounding, digest: 65b8e75d84c4ce77cb28cfe65107962e}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [37, 41, 2309], tag: rounding, digest: dd77721092bd7b3ca9a21bd3da293e0d}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [37, 41, 2309], tag: rounding, digest: 1683cccaf934004962f3e1693f361545, cscale: true}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [37, 41, 4163], tag: specials, digest: 023ff0fe5aaa4f0de409f0d827ad3570}
