schema: tilecert-gemm/1
group: gemm/plain/BF16-BF16/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [197, 263, 523], tag: exact, digest: f0500fc122b96e09d686b01406a33345}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [541, 523, 41], tag: exact, digest: 2329d75ff69c4b898aa807a1f14c8c47}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [256, 256, 512], tag: exact, digest: 740585dec55eecd870619a3013efb15b}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [1061, 21, 35], tag: exact, digest: 377e853f39734daa53e47bfc19ad921f}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [21, 4133, 35], tag: exact, digest: aaeeefcd4c4aec9830a87c6d0ade5100}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [35, 37, 4163], tag: exact, digest: 0cdb3f4ea7f6da5ba05b1dfe4ed967b6}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [64, 64, 64], tag: exact, digest: c785d5339374692303cadb3615fde0b1}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [34, 60, 94], tag: exact, digest: dffd3428fee72de7113f3930f29f055a}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [41, 89, 105], tag: exact, digest: 992b7fa1029f2351a3f8a2eae5fecd0e}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [48, 70, 68], tag: exact, digest: 2c767c6c5d50afde61773c3c65c1b93c}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [55, 51, 79], tag: exact, digest: ec3a7d795b4d51c37c6c13b66ee84a8a}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [62, 80, 90], tag: exact, digest: 764626b732e6bda07afa0b705af4380f}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [69, 61, 101], tag: exact, digest: 0e69edc6988dbff8e0bca5717de7dbbf}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [76, 90, 112], tag: exact, digest: 421ca48e31dd267ff0dcf61c3eac90af}
- {function: TGEMV_ACC, types: [BF16, BF16], shape: [1, 4133, 67], tag: exact, digest: 58110a42f0ef92a0ca93f9529d3ef6ed}
- {function: TGEMV_ACC, types: [BF16, BF16], shape: [1, 67, 4163], tag: exact, digest: 11514d10c20660a79ae957f1ec734268}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [197, 263, 523], tag: exact, digest: edacc8fc4db14b64e973294951fb0923}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [541, 523, 41], tag: exact, digest: 9e75ff2ea0d5d2f22482131fe708a1b8}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [256, 256, 512], tag: exact, digest: 38956bc9cb3ec9e15aad159dfa1e070b}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [1061, 21, 35], tag: exact, digest: 8bac08612d0f971f616a85822c8c1796}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [21, 4133, 35], tag: exact, digest: bb41c8ddac942b8df103f8f7d88698a2}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [35, 37, 4163], tag: exact, digest: 03cfa80471441512b8dd570b296d69ab}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [64, 64, 64], tag: exact, digest: 8f643d046e2d267cc4f2ca37f3e0483d}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [34, 60, 94], tag: exact, digest: abaec7b81930aa5735f53d9ce4129529}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [41, 89, 105], tag: exact, digest: a3b4b94c20296cb34edca0971bc49dc7}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [48, 70, 68], tag: exact, digest: e5e2a5bd97613aa0887859c65e10cddd}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [55, 51, 79], tag: exact, digest: 025d8cab1917e1e3154631c0f993735d}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [62, 80, 90], tag: exact, digest: 467b42faacc9de8de87c32add495085e}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [69, 61, 101], tag: exact, digest: c80d7550896991e894ff714401e84ab7}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [76, 90, 112], tag: exact, digest: 71cf09507c9d21d09e95e2fe125856de}
- {function: TGEMV_BIAS, types: [BF16, BF16], shape: [1, 4133, 67], tag: exact, digest: d35f302ddd79a75e4b51e0a714d853f2}
- {function: TGEMV_BIAS, types: [BF16, BF16], shape: [1, 67, 4163], tag: exact, digest: a6257805b7e17049e3f415253d6f299f}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [283, 91, 301], tag: exact, digest: cce394fdab314f0408214e205c7ac65f, cscale: true}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [1061, 21, 35], tag: exact, digest: fe2e77b87e17f38b6da5c944445a2c59, cscale: true}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [35, 37, 4163], tag: exact, digest: 0b872d3927191a807ac1729844380330, cscale: true}
