schema: tilecert-gemm/1
group: gemm/plain/E4M3-E4M3/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [E4M3, E4M3], shape: [11, 13, 37], tag: exact, digest: df5de7817d3f434ecd9c00470df0caf6}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [11, 13, 301], tag: exact, digest: 781b7f4f0ccc72cb4f782372eba93784}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [11, 13, 1091], tag: exact, digest: 57dacbc4ffbb11e9085761445e80ad33}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [11, 91, 37], tag: exact, digest: bae3f02976f3c239111dd23167fd9e27}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [11, 91, 301], tag: exact, digest: 1e2a7ab29864006924af738a45c44e11}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [11, 91, 1091], tag: exact, digest: f5bcd06f8bb5a7f5b32f53ec20c2589d}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [11, 277, 37], tag: exact, digest: 4a70a7a04ebdf6951826ca4fccdc6f51}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [11, 277, 301], tag: exact, digest: 4ca1913ebce202cbc1023a15734e88bd}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [11, 277, 1091], tag: exact, digest: e6c3b54bc3354295acc7b6b646cef07d}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [77, 13, 37], tag: exact, digest: 0f3a03b0cb8cb7a6ca42b4df23e3d610}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [77, 13, 301], tag: exact, digest: bd0bf8dc814cfa686bfa88d85d6ec815}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [77, 13, 1091], tag: exact, digest: a0e39b6d2ed36446fa2805fbc2ebfc67}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [77, 91, 37], tag: exact, digest: 2f55da2c20c23a172e63d11def5ab325}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [77, 91, 301], tag: exact, digest: a604f4bcb7978b457402bb7b75c69c57}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [77, 91, 1091], tag: exact, digest: f56cf1245964b5a46a2841d000ade9aa}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [77, 277, 37], tag: exact, digest: bab81caea6ee5a361167cbc2d4594b55}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [77, 277, 301], tag: exact, digest: c98c718d04ff7b8504a02a3cf9e1fdda}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [77, 277, 1091], tag: exact, digest: 0835ed0e1cd826172a9341c5348f5094}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [283, 13, 37], tag: exact, digest: beec251d03d0078b9f3b7d0f9f1c0813}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [283, 13, 301], tag: exact, digest: 7b14043cc24447bb01bf41d7a91f1725}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [283, 13, 1091], tag: exact, digest: cfcc8b28fe42fab1e9ea70acfc55e1c4}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [283, 91, 37], tag: exact, digest: 5c03beeb5ddd9be2b27c076adb65a422}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [283, 91, 301], tag: exact, digest: c0c6cf5beef30c758330d58b9780e4f1}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [283, 91, 1091], tag: exact, digest: e237a39803d19f15c8f38c9969573c8c}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [283, 277, 37], tag: exact, digest: a3b4c3363056f89415c7d041718933bb}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [283, 277, 301], tag: exact, digest: 4c1c57e93e53c497e88a24689694415b}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [283, 277, 1091], tag: exact, digest: 9b3aeab1d557ebe82e559e2590425fc2}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [523, 541, 263], tag: exact, digest: 9cae7710c642686b4de3b125a4a4dd11}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [139, 131, 2309], tag: exact, digest: fca543fb106da17e5909a84ac620f043}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [67, 71, 4163], tag: exact, digest: cc4f5c198c3bec0d8ccb0fcc0e988777}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [19, 4133, 523], tag: exact, digest: 0284596cd35abc149448a0bf30b3492a}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [197, 4133, 19], tag: exact, digest: 10655c72f448ae144363dbcada4858b6}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [4133, 37, 263], tag: exact, digest: 77163415cbbb44af05a961b046006e4b}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [787, 19, 787], tag: exact, digest: 802ac44406e72ea1d016e08ed09da323}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [1061, 1033, 9], tag: exact, digest: da54340dc05ad52a068c1f12f1afa306}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [8221, 5, 18], tag: exact, digest: 07c6ea30bb86f3287d22f82f63d75bd9}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [7, 8221, 18], tag: exact, digest: 7b7158d0423bf1861187583a23ce1a0a}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [9, 19, 9001], tag: exact, digest: 89e1213ac9c1294b8a1930d1ac0058cb}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [2, 3, 33001], tag: exact, digest: 944a78d32f2359866354de52e11d3d4d}
