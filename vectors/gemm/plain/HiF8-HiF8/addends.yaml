schema: tilecert-gemm/1
group: gemm/plain/HiF8-HiF8/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [197, 263, 523], tag: exact, digest: c0d6c9adfd753e43ddda4ce7060a201c}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [541, 523, 41], tag: exact, digest: 36930df8f43a219895681c25a2103e7d}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [256, 256, 512], tag: exact, digest: 491a9efa9ed3646ddce1d13ec59a5084}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [1061, 21, 35], tag: exact, digest: 25eb0cdf47adfd73679884607112f26c}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [21, 4133, 35], tag: exact, digest: fe73b3f7898a9b5d86201a4aab74dd94}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [35, 37, 4163], tag: exact, digest: 908215cfea02fc77c84166c1b9c1d22c}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [64, 64, 64], tag: exact, digest: 6b2105c5024897cbb68e32b04dcf69ec}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [34, 60, 94], tag: exact, digest: 189c6945aa83cd131fbb2d192f81536c}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [41, 89, 105], tag: exact, digest: 27ac068d67d4e9bcd8da06839c0fc30f}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [48, 70, 68], tag: exact, digest: aab319471faf9656a54c3119fe8eba82}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [55, 51, 79], tag: exact, digest: d13712da66238f821e1bc75f9622b7d2}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [62, 80, 90], tag: exact, digest: c1dc61f88abc65e8dac58b1e0295129d}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [69, 61, 101], tag: exact, digest: 009b8a18e72bfdcb65cfce432a8db76c}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [76, 90, 112], tag: exact, digest: 0fab3a1ca7d38f87abd200b748b91192}
- {function: TGEMV_ACC, types: [HiF8, HiF8], shape: [1, 4133, 67], tag: exact, digest: a0bbd6f3b8a7d92ee08fee302c5437a3}
- {function: TGEMV_ACC, types: [HiF8, HiF8], shape: [1, 67, 4163], tag: exact, digest: 20d6cd3898ad002bde85224473deb162}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [197, 263, 523], tag: exact, digest: 30c95d689904f9ed00c2d1846a2ac5ee}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [541, 523, 41], tag: exact, digest: f592782ec32af900b57738bbb488d150}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [256, 256, 512], tag: exact, digest: c6381e329eefede1696948559286135c}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [1061, 21, 35], tag: exact, digest: f0d38fa78999905ec6787a92030e29f3}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [21, 4133, 35], tag: exact, digest: f4a3681d5a788ed8afd33d3588e74a77}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [35, 37, 4163], tag: exact, digest: d52ff12c2902999751fdd0e7ff7fe9ea}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [64, 64, 64], tag: exact, digest: 4b77b24c560f73d010513e20a8ff832e}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [34, 60, 94], tag: exact, digest: d9144500df84ed915e0538fb785127ac}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [41, 89, 105], tag: exact, digest: e5e54039d2b03a2513a22e9f09339857}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [48, 70, 68], tag: exact, digest: 92c09940f9b2e505717ad8e174bd9b5a}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [55, 51, 79], tag: exact, digest: 4d4fab99d38c0c3802a39fc8edba5a3a}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [62, 80, 90], tag: exact, digest: 1a41cdc8b1ed3a52f6757655f737acae}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [69, 61, 101], tag: exact, digest: e1ffa74acc87ad8a27416d981cc6f99e}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [76, 90, 112], tag: exact, digest: 531d5efc40a2b1c6d531b043c0be475b}
- {function: TGEMV_BIAS, types: [HiF8, HiF8], shape: [1, 4133, 67], tag: exact, digest: be27ac8acfd2ac44634a99637e249c25}
- {function: TGEMV_BIAS, types: [HiF8, HiF8], shape: [1, 67, 4163], tag: exact, digest: 45fd12b51213e1d51e2eb24b3e5d8c33}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [283, 91, 301], tag: exact, digest: 1a6cf275734e2ed6f35c432c862c6e50, cscale: true}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [1061, 21, 35], tag: exact, digest: 84c02f1631b0c227378f77d94c5bb542, cscale: true}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [35, 37, 4163], tag: exact, digest: 5392dfa9e338c788161afa5aad3f2b97, cscale: true}
