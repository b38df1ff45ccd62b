schema: tilecert-gemm/1
group: gemm/plain/U16-U16/addends
count: 32
seed: 0
cases:
- {function: TMATMUL_ACC, types: [U16, U16], shape: [197, 263, 523], tag: exact, digest: 7243ed18966acc56ac2b4401ce30bd8e}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [541, 523, 41], tag: exact, digest: 8e18392e3b6ffc3daeee8b3114d2f272}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [256, 256, 512], tag: exact, digest: 12fed248d2929bae325bf0fc05d2f91a}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [1061, 21, 35], tag: exact, digest: ee7ed1127fb6cdd7f243c47319b73d1f}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [21, 4133, 35], tag: exact, digest: c45bcb774477703522a43d444dc6dbf0}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [35, 37, 4163], tag: exact, digest: e58cebfa6ae705ebc5879c8c883e3689}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [64, 64, 64], tag: exact, digest: 3dbe1d4f8e650fb8ad5b2e7f21ec328c}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [34, 60, 94], tag: exact, digest: c1eb3f49e8b4baa91b22c72bb89eb9f7}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [41, 89, 105], tag: exact, digest: 99f47e84d2d98f90ebf849ba76ba8d4e}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [48, 70, 68], tag: exact, digest: a694de33cece81b2d549be34f95a8345}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [55, 51, 79], tag: exact, digest: 61b5eb3a0dc253b1171d1afc37012f48}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [62, 80, 90], tag: exact, digest: 63ce23cba3fffc22dfd2cdfdf4f9ea76}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [69, 61, 101], tag: exact, digest: 47c3bfac200539a9daa1c1b2974cbcb9}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [76, 90, 112], tag: exact, digest: 3680a60c2eac796661b720cf2b2a9e10}
- {function: TGEMV_ACC, types: [U16, U16], shape: [1, 4133, 67], tag: exact, digest: fb02c72123b16d353ac65b2b6ccbded0}
- {function: TGEMV_ACC, types: [U16, U16], shape: [1, 67, 4163], tag: exact, digest: 93f5fc848bc65b43e5e4ffa98918f275}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [197, 263, 523], tag: exact, digest: f4ee811b16fd334252040d7abe10529c}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [541, 523, 41], tag: exact, digest: 5e359122a304c301825ed64c7099a4b6}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [256, 256, 512], tag: exact, digest: 3b1072c493b2e1d155ae82ba68d61499}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [1061, 21, 35], tag: exact, digest: 388a239d4cffd24133359f07815e1f5b}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [21, 4133, 35], tag: exact, digest: ba5b7515cae682f00305d8b794670510}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [35, 37, 4163], tag: exact, digest: a8a5b04406683485348a14bb1a0a6b39}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [64, 64, 64], tag: exact, digest: 0254bf84ade6a00e75d1cdca5e384cdc}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [34, 60, 94], tag: exact, digest: a1a72623548fa5650f44403290675fb8}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [41, 89, 105], tag: exact, digest: 9a76367021477f1ad1ec3cca74774b6f}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [48, 70, 68], tag: exact, digest: 72e214884548df5c0be42c7dc6b95385}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [55, 51, 79], tag: exact, digest: 4fb8462eb340576443a0e795c6ae7c24}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [62, 80, 90], tag: exact, digest: b24f0b6ad2b7e8c94b75edecda12d338}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [69, 61, 101], tag: exact, digest: 345aebcc76d5c057d2b59bdfd497cd93}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [76, 90, 112], tag: exact, digest: 15613b6c0f30bbccbd448379d43f1787}
- {function: TGEMV_BIAS, types: [U16, U16], shape: [1, 4133, 67], tag: exact, digest: 01cc2525cd971854e7162e03956bf369}
- {function: TGEMV_BIAS, types: [U16, U16], shape: [1, 67, 4163], tag: exact, digest: 2eddb334395d0dbdcd73d5a0ed2e6fe7}
