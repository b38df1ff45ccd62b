schema: tilecert-gemm/1
group: gemm/plain/mixed/E3M2
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [E3M2, FP32], shape: [67, 73, 547], tag: exact, digest: ebabdf190afcbf8e0814d05219f85489}
- {function: TMATMUL_ACC, types: [E3M2, FP32], shape: [64, 64, 128], tag: exact, digest: 4edea6cb498be8dcd8af0326400d17cc}
- {function: TMATMUL_BIAS, types: [E3M2, FP32], shape: [37, 41, 131], tag: rounding, digest: 6d39a4ee92039ca8812475fc5481cd13}
- {function: TMATMUL, types: [E3M2, TF32], shape: [67, 73, 547], tag: exact, digest: 3b6078c29be1edee1359bd6b21320cd3}
- {function: TMATMUL_ACC, types: [E3M2, TF32], shape: [64, 64, 128], tag: exact, digest: 9bf3eee61fe54f0ecf0cb6679ddd9bf6}
- {function: TMATMUL_BIAS, types: [E3M2, TF32], shape: [37, 41, 131], tag: rounding, digest: e1a81d79669efbdd413fd66039ab3114}
- {function: TMATMUL, types: [E3M2, HF32], shape: [67, 73, 547], tag: exact, digest: 11611c98085336b3c98708c2a20139e3}
- {function: TMATMUL_ACC, types: [E3M2, HF32], shape: [64, 64, 128], tag: exact, digest: 601a67b324c38f1c78e8637bd4944028}
- {function: TMATMUL_BIAS, types: [E3M2, HF32], shape: [37, 41, 131], tag: rounding, digest: 8c4a4de2c2f0adbe022453fc02ba7fc5}
- {function: TMATMUL, types: [E3M2, FP16], shape: [67, 73, 547], tag: exact, digest: dbd72395a24026bc8ceac60dbb61d213}
- {function: TMATMUL_ACC, types: [E3M2, FP16], shape: [64, 64, 128], tag: exact, digest: 931dbe3e38b45c0efce8ba59f36386bd}
- {function: TMATMUL_BIAS, types: [E3M2, FP16], shape: [37, 41, 131], tag: rounding, digest: ef8ff16faea57a07b23ec4ec35075df5}
- {function: TMATMUL, types: [E3M2, BF16], shape: [67, 73, 547], tag: exact, digest: b911cd90e4b7909a3b2d0dcc9d49bb59}
- {function: TMATMUL_ACC, types: [E3M2, BF16], shape: [64, 64, 128], tag: exact, digest: 377cb9faf8a2f15a00dfd7cd5e092ba5}
- {function: TMATMUL_BIAS, types: [E3M2, BF16], shape: [37, 41, 131], tag: rounding, digest: ccc20d22beae11b8528d615231821c59}
- {function: TMATMUL, types: [E3M2, HiF8], shape: [67, 73, 547], tag: exact, digest: 698251d3955b6aeb59d75524454541d4}
- {function: TMATMUL_ACC, types: [E3M2, HiF8], shape: [64, 64, 128], tag: exact, digest: 0eac64d93bafe3a706ac96338e5df017}
- {function: TMATMUL_BIAS, types: [E3M2, HiF8], shape: [37, 41, 131], tag: rounding, digest: 5a25fedcfbf60cfaba5766b8a4ef810f}
- {function: TMATMUL, types: [E3M2, E4M3], shape: [67, 73, 547], tag: exact, digest: 10ec5f2c9deab7cb0b561b7c0101ac61}
- {function: TMATMUL_ACC, types: [E3M2, E4M3], shape: [64, 64, 128], tag: exact, digest: 80b34fd377c74dd33769874a1a98326f}
- {function: TMATMUL_BIAS, types: [E3M2, E4M3], shape: [37, 41, 131], tag: rounding, digest: 8af60b097b9d7a36a70028877ba48176}
- {function: TMATMUL, types: [E3M2, E5M2], shape: [67, 73, 547], tag: exact, digest: 104af17cb4685fd85f62cfd38c64e121}
- {function: TMATMUL_ACC, types: [E3M2, E5M2], shape: [64, 64, 128], tag: exact, digest: a9c698a148130faff1e427fc99ca7d5a}
- {function: TMATMUL_BIAS, types: [E3M2, E5M2], shape: [37, 41, 131], tag: rounding, digest: cf76ebcc32a4794f5263641c00b5b7af}
- {function: TMATMUL, types: [E3M2, E2M3], shape: [67, 73, 547], tag: exact, digest: 8b62c8e8bcc3a387bf63990b02f59c4a}
- {function: TMATMUL_ACC, types: [E3M2, E2M3], shape: [64, 64, 128], tag: exact, digest: 13368803e9e0c3eda6459d2d72e0bdaf}
- {function: TMATMUL_BIAS, types: [E3M2, E2M3], shape: [37, 41, 131], tag: rounding, digest: 8691964d9ab1e4c16d767f5fb8b6b8ae}
- {function: TMATMUL, types: [E3M2, E2M1X2], shape: [67, 73, 547], tag: exact, digest: 94b257f4d0ac1ecb3f83819c6eddd7dc}
- {function: TMATMUL_ACC, types: [E3M2, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 5597d5435a0e4cec1eddb35d91061d77}
- {function: TMATMUL_BIAS, types: [E3M2, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: bd5cbb5f11c4cad35ac2d6ad83b1eaca}
- {function: TMATMUL, types: [E3M2, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 6fa828a696009ab4b0d66bee9b2efd16}
- {function: TMATMUL_ACC, types: [E3M2, E1M2X2], shape: [64, 64, 128], tag: exact, digest: 979c7abea9a51c6c728ad996df830503}
- {function: TMATMUL_BIAS, types: [E3M2, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: 5c12b569aa3c518866988aa304637765}
