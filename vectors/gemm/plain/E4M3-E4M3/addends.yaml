schema: tilecert-gemm/1
group: gemm/plain/E4M3-E4M3/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [197, 263, 523], tag: exact, digest: fcbca771a54b877874786b3cc351fae2}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [541, 523, 41], tag: exact, digest: e2a3db35415e64b956658d12bbd447dc}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [256, 256, 512], tag: exact, digest: 7fc43d26b451d9306c5b08ea04b10110}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [1061, 21, 35], tag: exact, digest: 6b6de45bac86b4070ac6733ca1e93b0d}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [21, 4133, 35], tag: exact, digest: 9e4d07fbeefa0945844db294d7b02196}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [35, 37, 4163], tag: exact, digest: 2fe7e2d9ec6d778181d7d6c455066a5a}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [64, 64, 64], tag: exact, digest: ee568242b700f0347814a2ae0a2f921d}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [34, 60, 94], tag: exact, digest: f1755bc9746498a800db8ee34bf82505}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [41, 89, 105], tag: exact, digest: b6fd5f57fbf7af187696ad1d8748538e}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [48, 70, 68], tag: exact, digest: 77beef41b78c1933c020b97042dab31d}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [55, 51, 79], tag: exact, digest: a0e17aa7441ba4a3f287a452bc81b180}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [62, 80, 90], tag: exact, digest: c2a942ac39559ea08b7de88be2c6de98}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [69, 61, 101], tag: exact, digest: 0e6a43ed76376d4c2bd5185d6dfe8def}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [76, 90, 112], tag: exact, digest: 61fe3d40fe77310c86b3eb7597007130}
- {function: TGEMV_ACC, types: [E4M3, E4M3], shape: [1, 4133, 67], tag: exact, digest: 69fa7d34f5bdcae76ec781b5e5ab0dcc}
- {function: TGEMV_ACC, types: [E4M3, E4M3], shape: [1, 67, 4163], tag: exact, digest: 014013334a5213c6bfe7ed1304a8c1c8}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [197, 263, 523], tag: exact, digest: 5f0ec3a2eb071d00c144e78ce7435509}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [541, 523, 41], tag: exact, digest: daa97c466fbb646e226c5c9d50b240c4}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [256, 256, 512], tag: exact, digest: 2ef983044996adc020e3598a48f5a091}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [1061, 21, 35], tag: exact, digest: 6b4a97d6b00b51549f4c3e4474ef05f0}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [21, 4133, 35], tag: exact, digest: a7795c8243d9d64cedc00735f3333b99}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [35, 37, 4163], tag: exact, digest: 3c45bacb6de23c05e69dcb1dd5e3ffe4}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [64, 64, 64], tag: exact, digest: a0c6b9520b43ae8a7b40013316e6c3af}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [34, 60, 94], tag: exact, digest: 88e6bc6b238afdd9da5743aa7582d3b6}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [41, 89, 105], tag: exact, digest: b8d23290019f1694f07da78cb37dd752}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [48, 70, 68], tag: exact, digest: 3eaad978217d31a78513fa593527a300}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [55, 51, 79], tag: exact, digest: 297111fd1fec4fc9317b92cba199e647}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [62, 80, 90], tag: exact, digest: 9dad3be24ee9d2a2ce141356f62a9adf}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [69, 61, 101], tag: exact, digest: 036ca13137c4e80c3e96132573cd6385}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [76, 90, 112], tag: exact, digest: 44902e870b629a98932480546b3f3707}
- {function: TGEMV_BIAS, types: [E4M3, E4M3], shape: [1, 4133, 67], tag: exact, digest: 3ea6b0d4cd820f8eb6ad46739ebdc965}
- {function: TGEMV_BIAS, types: [E4M3, E4M3], shape: [1, 67, 4163], tag: exact, digest: a301f74bcab6323c366beffefa318fb9}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [283, 91, 301], tag: exact, digest: 893a0e3b59bfa50d7354c7268718bbb2, cscale: true}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [1061, 21, 35], tag: exact, digest: c2d89ebd618afff5ce11be555f86f611, cscale: true}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [35, 37, 4163], tag: exact, digest: 27776dc4850afe2568b2a07c58ec65d2, cscale: true}
