schema: tilecert-gemm/1
group: gemm/mx/E5M2-E5M2/values
count: 29
seed: 0
cases:
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [149, 139, 331], tag: least, digest: 82d976c63da58161aa455ad68a5e2664}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [128, 128, 256], tag: least, digest: 40955bf808b51414a6da8f00a79305ca}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [71, 79, 149], tag: least, digest: 4280ce6b3b0c092ce9ebbd4f50a1557b}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [79, 71, 157], tag: least, digest: 959dc54f824efa186de966e58b28f40c}
- {function: TGEMV_MX, types: [E5M2, E5M2], shape: [1, 139, 331], tag: least, digest: db8d8a3e9e345a0d2c37b3a6c55a9f06}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [149, 139, 331], tag: codes-of-a, digest: 2bf72c2a6ecd1a469579299cb3e44953}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [128, 128, 256], tag: codes-of-a, digest: a8a7fc4c59bc8f78be429794431ea87a}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [71, 79, 149], tag: codes-of-a, digest: 56094b16a054129f4778cf1a2989ba85}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [79, 71, 157], tag: codes-of-a, digest: 9252decd5318d8cb5430e5f6c4005956}
- {function: TGEMV_MX, types: [E5M2, E5M2], shape: [1, 139, 331], tag: codes-of-a, digest: 7ba210c1f665933123903a55a1144e3e}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [149, 139, 331], tag: codes-of-b, digest: 7336fc5efa96a31bbb5a39e4c92b54ef}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [128, 128, 256], tag: codes-of-b, digest: 98ecc795db41e39faa177ff68f2bc334}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [71, 79, 149], tag: codes-of-b, digest: e598b8b2e01583adb281dafc6812a9b7}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [79, 71, 157], tag: codes-of-b, digest: 61de970cee17a60ed00a4b7f32137e67}
- {function: TGEMV_MX, types: [E5M2, E5M2], shape: [1, 139, 331], tag: codes-of-b, digest: 09cde8a116f755a8a6da7591a64740c1}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [149, 139, 331], tag: specials, digest: 5cf7d35f58e72bee63a7f7148c1bfe70}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [128, 128, 256], tag: specials, digest: f97d9d3306c68a1a51f8113563271cf4}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [71, 79, 149], tag: specials, digest: 93d66d2db18f32f19cc4bfc0364c173f}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [79, 71, 157], tag: specials, digest: 7ff6bd61176164182b961309477b3091}
- {function: TGEMV_MX, types: [E5M2, E5M2], shape: [1, 139, 331], tag: specials, digest: 273915c9bd3b24ab4676875d3ce94074}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [149, 139, 331], tag: rounding, digest: 0d6de83a5059ab524cb9d1edbf85c011}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [128, 128, 256], tag: rounding, digest: 26ae778c3bfe55ad17a891bd621f655d}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [71, 79, 149], tag: rounding, digest: 0e247b891af451b95188d13d5233616d}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [79, 71, 157], tag: rounding, digest: a373b88a2f0cb58a4e3c7536ec0c126a}
- {function: TGEMV_MX, types: [E5M2, E5M2], shape: [1, 139, 331], tag: rounding, digest: 9ae13fa02ec99eddc207ec24d979a418}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [71, 67, 3], tag: rounding, digest: 0ebbe6f47a132a215cbe84662f076b49}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [37, 41, 2309], tag: rounding, digest: 0c573b535e061b57634bd97025c9adff}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [37, 41, 2309], tag: rounding, digest: f6c58407fa32b6249a74171c83b9bfe8, cscale: true}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [37, 41, 4163], tag: specials, digest: c3570f591045189fb04e1cd62a0d30ad}
