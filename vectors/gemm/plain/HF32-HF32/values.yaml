schema: tilecert-gemm/1
group: gemm/plain/HF32-HF32/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [HF32, HF32], shape: [149, 139, 331], tag: least, digest: 1b41ef6ed5374f2e980158f5dda5277c}
- {function: TMATMUL, types: [HF32, HF32], shape: [128, 128, 256], tag: least, digest: 14db13022aa7a8f73fca683e47583c4f}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [71, 79, 149], tag: least, digest: 98d038dd958fb2f0e421ab4ac66dc3ff}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [79, 71, 157], tag: least, digest: d781b465506d28d426520f88934da712}
- {function: TGEMV, types: [HF32, HF32], shape: [1, 139, 331], tag: least, digest: 133bd8873b515d47d8ee008ee993fc8e}
- {function: TMATMUL, types: [HF32, HF32], shape: [149, 139, 331], tag: codes-of-a, digest: 664bec6b61794c0a715f87e7a101e106}
- {function: TMATMUL, types: [HF32, HF32], shape: [128, 128, 256], tag: codes-of-a, digest: c07219fd5516c994956d16ff5428779b}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [71, 79, 149], tag: codes-of-a, digest: 5fdef980e6dcc1184bfa87ae00d4bab8}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [79, 71, 157], tag: codes-of-a, digest: cf0db6d43f36cb5c30d4bf688349f5ea}
- {function: TGEMV, types: [HF32, HF32], shape: [1, 139, 331], tag: codes-of-a, digest: 21c14bd59af1421e22c6566e49361fba}
- {function: TMATMUL, types: [HF32, HF32], shape: [149, 139, 331], tag: codes-of-b, digest: 22ac212382c76b816dadee1f627e88d3}
- {function: TMATMUL, types: [HF32, HF32], shape: [128, 128, 256], tag: codes-of-b, digest: dad2ee54810df73e5c42dda294215eab}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [71, 79, 149], tag: codes-of-b, digest: 5201aa14839052c353f318c3050bacb3}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [79, 71, 157], tag: codes-of-b, digest: ba831a806ae283deebf7c7f03bd086da}
- {function: TGEMV, types: [HF32, HF32], shape: [1, 139, 331], tag: codes-of-b, digest: 46ea5ec42bc35187eda70788b20017d0}
- {function: TMATMUL, types: [HF32, HF32], shape: [149, 139, 331], tag: specials, digest: 4fed8c92de2a9acac99f8a7ffab16bf6}
- {function: TMATMUL, types: [HF32, HF32], shape: [128, 128, 256], tag: specials, digest: 5294f341f9eb5feab732d4ef053d7fda}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [71, 79, 149], tag: specials, digest: 04215a36a97d2ef15e6725b87b243aa8}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [79, 71, 157], tag: specials, digest: 5d0a968c310fab384651b4f152d0eadc}
- {function: TGEMV, types: [HF32, HF32], shape: [1, 139, 331], tag: specials, digest: 2b5ccc1ed320ffd2e330cc5faac8a652}
- {function: TMATMUL, types: [HF32, HF32], shape: [149, 139, 331], tag: rounding, digest: 7af5089058349a82d83e130fc5604648}
- {function: TMATMUL, types: [HF32, HF32], shape: [128, 128, 256], tag: rounding, digest: eba6fd2ae19bf865719fe06c6ac01fb7}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [71, 79, 149], tag: rounding, digest: 936fba18e51415965b731894f9f569a7}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [79, 71, 157], tag: rounding, digest: 76fe12784fa241fd59e6c727ee47b741}
- {function: TGEMV, types: [HF32, HF32], shape: [1, 139, 331], tag: rounding, digest: 50693052a0e398b6a1ce2f29f1d6a07e}
- {function: TMATMUL, types: [HF32, HF32], shape: [71, 67, 3], tag: rounding, digest: 9733da1115f8538c230195757aacd835}
- {function: TMATMUL, types: [HF32, HF32], shape: [37, 41, 2309], tag: rounding, digest: fc175d762ec715ebde95e23d31846ff2}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [37, 41, 2309], tag: rounding, digest: 5cba77322c3ea51459bd2e6f82304edb, cscale: true}
- {function: TMATMUL, types: [HF32, HF32], shape: [37, 41, 4163], tag: specials, digest: e8d7734a498a67e40292d29c2c6e2e04}
