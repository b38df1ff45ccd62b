schema: tilecert-gemm/1
group: gemm/plain/U8-U8/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [U8, U8], shape: [11, 13, 37], tag: exact, digest: c28e2d76e0b5cf9c37069545ac1c21cb}
- {function: TMATMUL, types: [U8, U8], shape: [11, 13, 301], tag: exact, digest: 01635d19b8ce65491373425d49c1e6d5}
- {function: TMATMUL, types: [U8, U8], shape: [11, 13, 1091], tag: exact, digest: 29a4a13d2e5209cbbfd0f2d7ac4c964d}
- {function: TMATMUL, types: [U8, U8], shape: [11, 91, 37], tag: exact, digest: 57800f4154025a574c7c91604d7b9759}
- {function: TMATMUL, types: [U8, U8], shape: [11, 91, 301], tag: exact, digest: 811fd9ef82fc4e3ddab690e382203677}
- {function: TMATMUL, types: [U8, U8], shape: [11, 91, 1091], tag: exact, digest: 359136ada2bf72d4571657e80881bc88}
- {function: TMATMUL, types: [U8, U8], shape: [11, 277, 37], tag: exact, digest: f625ea39be0d8a4a2649268a693d5a06}
- {function: TMATMUL, types: [U8, U8], shape: [11, 277, 301], tag: exact, digest: 92b74c91ffbaf1ab11b8e1e11c6125a6}
- {function: TMATMUL, types: [U8, U8], shape: [11, 277, 1091], tag: exact, digest: b723f2e0720011ee6e6c9602a115403c}
- {function: TMATMUL, types: [U8, U8], shape: [77, 13, 37], tag: exact, digest: c43b832a100f3e9db6be3c8c22720c02}
- {function: TMATMUL, types: [U8, U8], shape: [77, 13, 301], tag: exact, digest: 23f9c9174752da0ddddadeaaa5dd7dc0}
- {function: TMATMUL, types: [U8, U8], shape: [77, 13, 1091], tag: exact, digest: 9b011f339936a7d7bdd2c5042f4108bc}
- {function: TMATMUL, types: [U8, U8], shape: [77, 91, 37], tag: exact, digest: 24799699c4d79a3980336e52855661dc}
- {function: TMATMUL, types: [U8, U8], shape: [77, 91, 301], tag: exact, digest: 74d7ca2578d126eab0d9d4af0eeb55bd}
- {function: TMATMUL, types: [U8, U8], shape: [77, 91, 1091], tag: exact, digest: e182fda994599988da53f09d1306e936}
- {function: TMATMUL, types: [U8, U8], shape: [77, 277, 37], tag: exact, digest: a4445a68ded2cb23bce7bb051d285147}
- {function: TMATMUL, types: [U8, U8], shape: [77, 277, 301], tag: exact, digest: a4a7f8bf0708478019e46b0a6573d381}
- {function: TMATMUL, types: [U8, U8], shape: [77, 277, 1091], tag: exact, digest: 627d84af8a791b422f03308f8b91cee2}
- {function: TMATMUL, types: [U8, U8], shape: [283, 13, 37], tag: exact, digest: 4a4b01a88a297e74a7fb3e147de6fc4b}
- {function: TMATMUL, types: [U8, U8], shape: [283, 13, 301], tag: exact, digest: 584531fcd0d7f858231fc809617424d1}
- {function: TMATMUL, types: [U8, U8], shape: [283, 13, 1091], tag: exact, digest: be5edc37d170d8d3a80ecdea48d0ad57}
- {function: TMATMUL, types: [U8, U8], shape: [283, 91, 37], tag: exact, digest: adcb161f1aa9b32bea7a287490bfae4f}
- {function: TMATMUL, types: [U8, U8], shape: [283, 91, 301], tag: exact, digest: f55c74727e9e3c62ed4175b9b86670c4}
- {function: TMATMUL, types: [U8, U8], shape: [283, 91, 1091], tag: exact, digest: e1167ec4d2d6b7e11ed32d23159afc2f}
- {function: TMATMUL, types: [U8, U8], shape: [283, 277, 37], tag: exact, digest: 88255029744d1416bbe61787489db8e3}
- {function: TMATMUL, types: [U8, U8], shape: [283, 277, 301], tag: exact, digest: 9e457408c45918af2c25ef9ebbadaeca}
- {function: TMATMUL, types: [U8, U8], shape: [283, 277, 1091], tag: exact, digest: 4f7828a01d6039a50567b961be90588d}
- {function: TMATMUL, types: [U8, U8], shape: [523, 541, 263], tag: exact, digest: e2d28bbc47d403e8fcbc3a3fb1ac9c14}
- {function: TMATMUL, types: [U8, U8], shape: [139, 131, 2309], tag: exact, digest: 5e1feefd233ea975da473baa322b794f}
- {function: TMATMUL, types: [U8, U8], shape: [67, 71, 4163], tag: exact, digest: 2b9a79913f416d2b716090ab132afe59}
- {function: TMATMUL, types: [U8, U8], shape: [19, 4133, 523], tag: exact, digest: ed23daa33aabc6094d51f4ce2efa0ea1}
- {function: TMATMUL, types: [U8, U8], shape: [197, 4133, 19], tag: exact, digest: 1c56e3983c19f74923e77587e6dc3b5d}
- {function: TMATMUL, types: [U8, U8], shape: [4133, 37, 263], tag: exact, digest: 2370259729b42194826f876071063210}
- {function: TMATMUL, types: [U8, U8], shape: [787, 19, 787], tag: exact, digest: 40713055d3a7ba8362b81b021ff9453b}
- {function: TMATMUL, types: [U8, U8], shape: [1061, 1033, 9], tag: exact, digest: 78d42820e1e1ed21d11fb991397934f9}
- {function: TMATMUL, types: [U8, U8], shape: [8221, 5, 18], tag: exact, digest: 0abf76f70450dc4d06bd3f14e9edc727}
- {function: TMATMUL, types: [U8, U8], shape: [7, 8221, 18], tag: exact, digest: bce4fee806e29bfddc8d7b4459c4128a}
- {function: TMATMUL, types: [U8, U8], shape: [9, 19, 9001], tag: exact, digest: f858838ce993cb147d99073e091d965f}
- {function: TMATMUL, types: [U8, U8], shape: [2, 3, 33001], tag: exact, digest: 74be5650876b77e202b7ee4a9ff7778f}
