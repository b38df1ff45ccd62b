schema: tilecert-gemm/1
group: gemm/mx/E5M2-E5M2/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [197, 263, 523], tag: exact, digest: 01983ec48a84ebf59d2d747c9f0dc76a}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [541, 523, 41], tag: exact, digest: 2bb319bf1c1e90fb733f6576e81a4fab}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [256, 256, 512], tag: exact, digest: afea275f0904e0827f826ae91983c20c}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [1061, 21, 35], tag: exact, digest: 91a440cdfc0d8185b29097ea7230f6f9}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [21, 4133, 35], tag: exact, digest: 1df2bd95d5b76eb8d20f78c7feefb3b1}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [35, 37, 4163], tag: exact, digest: 2a2cdb4ea7b0f2167e874caddd5a7261}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [64, 64, 64], tag: exact, digest: 690d83927ddb33bf2eef0b831756f6d1}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [34, 60, 94], tag: exact, digest: 5c6d3434a2d558256dffd827ce6e2fa8}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [41, 89, 105], tag: exact, digest: 106e0d60d92836f9f78ea50937359174}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [48, 70, 68], tag: exact, digest: 1f950ca257fa81fd230241dce01c1fc5}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [55, 51, 79], tag: exact, digest: f1bba8c0878b0c97898804565661d293}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [62, 80, 90], tag: exact, digest: b07a284d467193a0a222742d38b24f6b}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [69, 61, 101], tag: exact, digest: aae584f1bc965402a2b766d9d652ef4d}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [76, 90, 112], tag: exact, digest: bbdb642999153a6011c5ba573fd7613c}
- {function: TGEMV_MX_ACC, types: [E5M2, E5M2], shape: [1, 4133, 67], tag: exact, digest: 953a172deef63d3f9459627303bbb2e2}
- {function: TGEMV_MX_ACC, types: [E5M2, E5M2], shape: [1, 67, 4163], tag: exact, digest: 249a705cfa43af152b086370b6c2382e}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [197, 263, 523], tag: exact, digest: 6986314541b722131c2ae359f2edbfd4}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [541, 523, 41], tag: exact, digest: 749cf2b8e59db9a74a36a0da3606086a}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [256, 256, 512], tag: exact, digest: e02c8858cd7b0a3f732aeeb354556f5b}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [1061, 21, 35], tag: exact, digest: 74e00f2cc14592e5c39768dd8954064b}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [21, 4133, 35], tag: exact, digest: c6b88ca684e16f7410ab55a998458070}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [35, 37, 4163], tag: exact, digest: 7b9051bf90e81bb748d0c37b826e149b}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [64, 64, 64], tag: exact, digest: 5d76e6b8932d9798f17dc57d778baced}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [34, 60, 94], tag: exact, digest: 74cc23d76ca5680f10e07e98698e9258}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [41, 89, 105], tag: exact, digest: 24ef9774479383424c3331bcff369258}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [48, 70, 68], tag: exact, digest: 28fb51dd6fc4bb0fec5b64a7b2550125}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [55, 51, 79], tag: exact, digest: 98cac78d9187b86d1bb008b669ac5598}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [62, 80, 90], tag: exact, digest: 2695270f739976572ea9c5127f6af3e3}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [69, 61, 101], tag: exact, digest: e4f11581585879e387d73d26c6a470d1}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [76, 90, 112], tag: exact, digest: 177ea3e1a8e4b488208021eafd1c790c}
- {function: TGEMV_MX_BIAS, types: [E5M2, E5M2], shape: [1, 4133, 67], tag: exact, digest: c6fc19758476fa99588e750c5b1f86a0}
- {function: TGEMV_MX_BIAS, types: [E5M2, E5M2], shape: [1, 67, 4163], tag: exact, digest: 3405358253069ec20f410664883d3488}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [283, 91, 301], tag: exact, digest: 132be102dd9072b82ca23ec827c4e481, cscale: true}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [1061, 21, 35], tag: exact, digest: d4cabdbb022f3958ec08ac5d0b632702, cscale: true}
- {function: TMATMUL_MX_ACC, types: [E5M2, E5M2], shape: [35, 37, 4163], tag: exact, digest: e6864050a1316eaf3a5283fb969153aa, cscale: true}
