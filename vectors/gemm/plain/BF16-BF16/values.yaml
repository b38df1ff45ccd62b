schema: tilecert-gemm/1
group: gemm/plain/BF16-BF16/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [BF16, BF16], shape: [149, 139, 331], tag: least, digest: d963cc0fe6e0fa16b0668fd3cebc6a76}
- {function: TMATMUL, types: [BF16, BF16], shape: [128, 128, 256], tag: least, digest: 769cfa1e4ae8cbdcfe3ac2ca69db4499}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [71, 79, 149], tag: least, digest: 7221bfa65a3c1c4c764446f3bcdb86d0}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [79, 71, 157], tag: least, digest: d2a552a5b310d91e2be48c692d25b49a}
- {function: TGEMV, types: [BF16, BF16], shape: [1, 139, 331], tag: least, digest: 4907af106ecfc0280a317466566eaa80}
- {function: TMATMUL, types: [BF16, BF16], shape: [149, 139, 331], tag: codes-of-a, digest: 2d90f89e316b6334e86ec7b6f42433b8}
- {function: TMATMUL, types: [BF16, BF16], shape: [128, 128, 256], tag: codes-of-a, digest: 59d8d4504f99c8129d89c0ab19e95479}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [71, 79, 149], tag: codes-of-a, digest: 6eaca523f0a597b7d671b430507bd801}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [79, 71, 157], tag: codes-of-a, digest: 7b96649deb198c3de4be28567285306d}
- {function: TGEMV, types: [BF16, BF16], shape: [1, 139, 331], tag: codes-of-a, digest: c9626f9c59f92a2385a578c107915a0e}
- {function: TMATMUL, types: [BF16, BF16], shape: [149, 139, 331], tag: codes-of-b, digest: 8c7a80e5b294628de785341f61e57cb1}
- {function: TMATMUL, types: [BF16, BF16], shape: [128, 128, 256], tag: codes-of-b, digest: 4233bb9982eaa37f82cfd6bd467528d2}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [71, 79, 149], tag: codes-of-b, digest: ab9b17e8cb298e54f9baa12cc372e736}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [79, 71, 157], tag: codes-of-b, digest: cfab9d87947a6293ed3ff0bdc9d38b8a}
- {function: TGEMV, types: [BF16, BF16], shape: [1, 139, 331], tag: codes-of-b, digest: 1c3a14a48fa36358cc8bea1a87fac7eb}
- {function: TMATMUL, types: [BF16, BF16], shape: [149, 139, 331], tag: specials, digest: c2351e9335e26d967e980f1858496d40}
- {function: TMATMUL, types: [BF16, BF16], shape: [128, 128, 256], tag: specials, digest: e25b39e16172f9168817969e9840038a}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [71, 79, 149], tag: specials, digest: b911a1ec92ab84de66a96cc01555e48c}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [79, 71, 157], tag: specials, digest: d028a4d18992c7c4fea4f8e88fe6c92e}
- {function: TGEMV, types: [BF16, BF16], shape: [1, 139, 331], tag: specials, digest: da1805d54470303d96cc8b64587ef8f9}
- {function: TMATMUL, types: [BF16, BF16], shape: [149, 139, 331], tag: rounding, digest: 2ecaf4cc24d264bb848742819a403bbe}
- {function: TMATMUL, types: [BF16, BF16], shape: [128, 128, 256], tag: rounding, digest: 4e0ee2f29ed173bad4d14e171df75c77}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [71, 79, 149], tag: rounding, digest: e60ba122a956fc9e83caf847d7886a14}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [79, 71, 157], tag: rounding, digest: 13a8cedcfa0ab1bdfa4ce2dc245bd54a}
- {function: TGEMV, types: [BF16, BF16], shape: [1, 139, 331], tag: rounding, digest: d69979093ed7b579fba7109929a5670c}
- {function: TMATMUL, types: [BF16, BF16], shape: [71, 67, 3], tag: rounding, digest: b7844784b2fb28e4d81ef86fed40c138}
- {function: TMATMUL, types: [BF16, BF16], shape: [37, 41, 2309], tag: rounding, digest: 02d6ade437f83fb08c66d9b2cd49677b}
- {function: TMATMUL_ACC, types: [BF16, BF16], shape: [37, 41, 2309], tag: rounding, digest: 666829c9bac79bc3a9aca51ebd958b5a, cscale: true}
- {function: TMATMUL, types: [BF16, BF16], shape: [37, 41, 4163], tag: specials, digest: 13a733d0f7558ad9519ca2120e766e51}
