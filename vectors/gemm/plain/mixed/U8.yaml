schema: tilecert-gemm/1
group: gemm/plain/mixed/U8
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [U8, U16], shape: [67, 73, 547], tag: exact, digest: 4244a7e86b40b8ceae9a24510bc38f15}
- {function: TMATMUL_ACC, types: [U8, U16], shape: [64, 64, 128], tag: exact, digest: 44880d7bb610e28cccdcf4ddb534e41c}
- {function: TMATMUL_BIAS, types: [U8, U16], shape: [37, 41, 131], tag: extremes, digest: d0d5e3514126788adadeb46747be2a29}
- {function: TMATMUL, types: [U8, U4X2], shape: [67, 73, 547], tag: exact, digest: a560114fd27889d30972a5807f0dfac4}
- {function: TMATMUL_ACC, types: [U8, U4X2], shape: [64, 64, 128], tag: exact, digest: 28c899a1f33e5d1ceb2666060460c233}
- {function: TMATMUL_BIAS, types: [U8, U4X2], shape: [37, 41, 131], tag: extremes, digest: d61e48e0f588df782ed74b8ef9162867}
