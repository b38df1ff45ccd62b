schema: tilecert-gemm/1
group: gemm/plain/S4X2-S4X2/addends
count: 32
seed: 0
cases:
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [197, 263, 523], tag: exact, digest: 3e1afed700709a367637792556107069}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [541, 523, 41], tag: exact, digest: 34eddca7867cbd78689d17a3cb5e23cc}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [256, 256, 512], tag: exact, digest: b1341389ab971cb6ef2c88a5c751b7e1}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [1061, 21, 35], tag: exact, digest: e3b3c925c500d7339c48698472a8a179}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [21, 4133, 35], tag: exact, digest: abf3d6cdf7b643929c3d551ffc726dea}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [35, 37, 4163], tag: exact, digest: ea78940460ad906cfee68fa62a665855}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [64, 64, 64], tag: exact, digest: 015b85ab7739fe461d09e3aa0839d5db}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [34, 60, 94], tag: exact, digest: fa957aefe2d56fbd10d5365f41b4e763}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [41, 89, 105], tag: exact, digest: 09651aa3ec6aef5c4d2cd7fd3a7a70d1}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [48, 70, 68], tag: exact, digest: b83f0f7d89d92e19ca2fe9e25e3e296c}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [55, 51, 79], tag: exact, digest: 299ed76996995511b9ff3f0453649244}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [62, 80, 90], tag: exact, digest: 9ad4b232f27cbbcb44996b0fe17a9632}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [69, 61, 101], tag: exact, digest: 336887d1634b7089465612494e0f0688}
- {function: TMATMUL_ACC, types: [S4X2, S4X2], shape: [76, 90, 112], tag: exact, digest: 544ba8b635c0f00985e0cf6cca38975a}
- {function: TGEMV_ACC, types: [S4X2, S4X2], shape: [1, 4133, 67], tag: exact, digest: 07b52bc3826aa7866e22480c236d8c7c}
- {function: TGEMV_ACC, types: [S4X2, S4X2], shape: [1, 67, 4163], tag: exact, digest: 1a45685fe97ef39576ee30071be839bd}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [197, 263, 523], tag: exact, digest: 81db77fd8ba60dacb056a92e9680bfe9}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [541, 523, 41], tag: exact, digest: e8030929e0d53b8b5870d107b76be04a}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [256, 256, 512], tag: exact, digest: f2b635b02c5be9321cd111c6d3c98329}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [1061, 21, 35], tag: exact, digest: a846b9d60a805c60a9c251a04b694534}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [21, 4133, 35], tag: exact, digest: 0dd11201f8475c2f7fec4e7a316a9d07}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [35, 37, 4163], tag: exact, digest: 208c8d4b3ae4140749186a1bbc7bc41c}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [64, 64, 64], tag: exact, digest: de645f1328ada58d35a424d8238c68a3}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [34, 60, 94], tag: exact, digest: e2d1e338636ceaf9cdbaee73a4dd0e68}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [41, 89, 105], tag: exact, digest: 4ade47a90563c576337c17657e75372a}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [48, 70, 68], tag: exact, digest: 9a5b684c857397f0e44c71e6caf27d2a}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [55, 51, 79], tag: exact, digest: c5334b439b54bfdb32b2fa28005d7524}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [62, 80, 90], tag: exact, digest: fc999f700bdd33770f722bd86c706f5b}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [69, 61, 101], tag: exact, digest: 2e12a79c21b6e28564ca1518f51d9db5}
- {function: TMATMUL_BIAS, types: [S4X2, S4X2], shape: [76, 90, 112], tag: exact, digest: d0e43d9d32110f1718e4344b29b331ea}
- {function: TGEMV_BIAS, types: [S4X2, S4X2], shape: [1, 4133, 67], tag: exact, digest: ab9d438fab8dcaf63184566886031fc7}
- {function: TGEMV_BIAS, types: [S4X2, S4X2], shape: [1, 67, 4163], tag: exact, digest: 74ccbecb8ac7999aabec58c684539571}
