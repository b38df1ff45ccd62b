schema: tilecert-gemm/1
group: gemm/mx/FP16-FP16/values
count: 29
seed: 0
cases:
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [149, 139, 331], tag: least, digest: 73e48c3bd37de60ce4c73e252b433c36}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [128, 128, 256], tag: least, digest: 25c9071c1c7c90463fd360b5392cdeb1}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [71, 79, 149], tag: least, digest: 1ddf16ac1175d82a040fe3894771e854}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [79, 71, 157], tag: least, digest: 113d7dff715f7b02ecd89f6d3aaf6b5d}
- {function: TGEMV_MX, types: [FP16, FP16], shape: [1, 139, 331], tag: least, digest: 74b75dfed79a4529181960376109b3b2}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [149, 139, 331], tag: codes-of-a, digest: 2d9eaf0e2e870b3c9a7918a6764acb87}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [128, 128, 256], tag: codes-of-a, digest: 61b61340fbb8f9fb622f28d48e06fd68}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [71, 79, 149], tag: codes-of-a, digest: 44bf3094a19a1e982b6e9936d87f38f9}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [79, 71, 157], tag: codes-of-a, digest: d34a9fc3f1cf6e0cb195114f666de215}
- {function: TGEMV_MX, types: [FP16, FP16], shape: [1, 139, 331], tag: codes-of-a, digest: 896270b388a259183b64bcce92d177ad}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [149, 139, 331], tag: codes-of-b, digest: d5355b8463a30d3dfd012872dd6b07f1}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [128, 128, 256], tag: codes-of-b, digest: a12f5e14343a41babff5c434b3332f80}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [71, 79, 149], tag: codes-of-b, digest: fc9a9093f9f37411dde02413efff49a5}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [79, 71, 157], tag: codes-of-b, digest: db01de25794d2750e725ff8edf15f9aa}
- {function: TGEMV_MX, types: [FP16, FP16], shape: [1, 139, 331], tag: codes-of-b, digest: 5dbcbf6254f2d0250ed1b159726cd657}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [149, 139, 331], tag: specials, digest: 74dff2ea768f614604e21dbb190e4915}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [128, 128, 256], tag: specials, digest: efae1645641f06ffb038f82f18d55e6b}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [71, 79, 149], tag: specials, digest: 44a52f0b9cc6f4d0f9916f43aa893e5a}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [79, 71, 157], tag: specials, digest: 00a4fbc07364cbc10fe7bb6861dddf91}
- {function: TGEMV_MX, types: [FP16, FP16], shape: [1, 139, 331], tag: specials, digest: 1f67203ed347750f2b2436777e6bb203}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [149, 139, 331], tag: rounding, digest: a12ee9328619bb62659222213a4e145e}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [128, 128, 256], tag: rounding, digest: 8a27b032feb874924b58a54c061e1162}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [71, 79, 149], tag: rounding, digest: e7aee75bea02503ab0a39818e39f9116}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [79, 71, 157], tag: rounding, digest: e4ca7f31728f2929b330d1887e0e8026}
- {function: TGEMV_MX, types: [FP16, FP16], shape: [1, 139, 331], tag: rounding, digest: 6e53c4f9c4769faedb61c3b3b5a24656}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [71, 67, 3], tag: rounding, digest: 95ab12bfe1f69cfcb1ec84c2cc8e09cf}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [37, 41, 2309], tag: rounding, digest: 0e3c68c4193a4cf21b771e981a5798dc}
- {function: TMATMUL_MX_ACC, types: [FP16, FP16], shape: [37, 41, 2309], tag: rounding, digest: 7be7358210b55194ed28d1d26a63a833, cscale: true}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [37, 41, 4163], tag: specials, digest: d7c1a585d1c3efe0f0706e74cc645e33}
