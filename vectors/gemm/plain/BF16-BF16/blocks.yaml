schema: tilecert-gemm/1
group: gemm/plain/BF16-BF16/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [BF16, BF16], shape: [11, 13, 37], tag: exact, digest: 60ccfa429583e4db21e428103e96018c}
- {function: TMATMUL, types: [BF16, BF16], shape: [11, 13, 301], tag: exact, digest: 3edf3a379798c472262c240b4f75af3e}
- {function: TMATMUL, types: [BF16, BF16], shape: [11, 13, 1091], tag: exact, digest: 7cf4f56f8fed40990d57ef70e5ecd0f2}
- {function: TMATMUL, types: [BF16, BF16], shape: [11, 91, 37], tag: exact, digest: 83c07080505e7ee7d0d772efed1cb673}
- {function: TMATMUL, types: [BF16, BF16], shape: [11, 91, 301], tag: exact, digest: db22e08db1847f8d18c25d97d3445b12}
- {function: TMATMUL, types: [BF16, BF16], shape: [11, 91, 1091], tag: exact, digest: e34ec6a9bb776d7aa655625a0b448912}
- {function: TMATMUL, types: [BF16, BF16], shape: [11, 277, 37], tag: exact, digest: 5c0f80b991e7ad0ae34fd4577ac5b5b7}
- {function: TMATMUL, types: [BF16, BF16], shape: [11, 277, 301], tag: exact, digest: 99b3677b57adf95a4ffe738800537049}
- {function: TMATMUL, types: [BF16, BF16], shape: [11, 277, 1091], tag: exact, digest: 173c22dfeb0bf8f3982e83882e20d3c9}
- {function: TMATMUL, types: [BF16, BF16], shape: [77, 13, 37], tag: exact, digest: f723244f7136839c7838c183ea6c4c5a}
- {function: TMATMUL, types: [BF16, BF16], shape: [77, 13, 301], tag: exact, digest: 7cdc9c413394c17cb60127dd23db0902}
- {function: TMATMUL, types: [BF16, BF16], shape: [77, 13, 1091], tag: exact, digest: aa270e08014584df1d39997d28b543b2}
- {function: TMATMUL, types: [BF16, BF16], shape: [77, 91, 37], tag: exact, digest: 4cc190e589f75ab50e8b3998cd95f734}
- {function: TMATMUL, types: [BF16, BF16], shape: [77, 91, 301], tag: exact, digest: 7e99e2270ce91c6deb0e3530204522d3}
- {function: TMATMUL, types: [BF16, BF16], shape: [77, 91, 1091], tag: exact, digest: 82596367e42936f9dc93b5225005d71a}
- {function: TMATMUL, types: [BF16, BF16], shape: [77, 277, 37], tag: exact, digest: 4118bffb7f29d1201d6740b3530d732a}
- {function: TMATMUL, types: [BF16, BF16], shape: [77, 277, 301], tag: exact, digest: 122d45df9725d5af5cb62502dbbd3d9e}
- {function: TMATMUL, types: [BF16, BF16], shape: [77, 277, 1091], tag: exact, digest: 6daa839ceb70a6b75edea1a867401a7d}
- {function: TMATMUL, types: [BF16, BF16], shape: [283, 13, 37], tag: exact, digest: d9ff7fb91bff6dcc9a3a6e707023b3bf}
- {function: TMATMUL, types: [BF16, BF16], shape: [283, 13, 301], tag: exact, digest: 97bb7d9f8298a4c644a2fd1a45ecef1f}
- {function: TMATMUL, types: [BF16, BF16], shape: [283, 13, 1091], tag: exact, digest: 106dc0a7f4eed07510c68e2ec1afbf37}
- {function: TMATMUL, types: [BF16, BF16], shape: [283, 91, 37], tag: exact, digest: d07aaefbbbed1e8505ab0927a5510b7e}
- {function: TMATMUL, types: [BF16, BF16], shape: [283, 91, 301], tag: exact, digest: 33d01a4d6b313891e6e9cbb4b7063a0a}
- {function: TMATMUL, types: [BF16, BF16], shape: [283, 91, 1091], tag: exact, digest: 82ede54d45220ce3da6376c8c25c428a}
- {function: TMATMUL, types: [BF16, BF16], shape: [283, 277, 37], tag: exact, digest: 2c429c52fb0b848ac7f4f8f7b46cbbe7}
- {function: TMATMUL, types: [BF16, BF16], shape: [283, 277, 301], tag: exact, digest: 8d1bd965bd241562d660118ceb851297}
- {function: TMATMUL, types: [BF16, BF16], shape: [283, 277, 1091], tag: exact, digest: 41fefe731916fb160e3cddafb62d3f61}
- {function: TMATMUL, types: [BF16, BF16], shape: [523, 541, 263], tag: exact, digest: ac09be08791052a9afc3e2c018d8cfa9}
- {function: TMATMUL, types: [BF16, BF16], shape: [139, 131, 2309], tag: exact, digest: cccbc0c50c32c4c444725bd2c357c203}
- {function: TMATMUL, types: [BF16, BF16], shape: [67, 71, 4163], tag: exact, digest: 29a72fc43027aab83391165b1377b0bb}
- {function: TMATMUL, types: [BF16, BF16], shape: [19, 4133, 523], tag: exact, digest: b6a39966efb8dfa8585166b3111b11a3}
- {function: TMATMUL, types: [BF16, BF16], shape: [197, 4133, 19], tag: exact, digest: 07c679ece245305b7cea628d34b1bec4}
- {function: TMATMUL, types: [BF16, BF16], shape: [4133, 37, 263], tag: exact, digest: b6427298dfd9fe99a781bd2d5fa890c1}
- {function: TMATMUL, types: [BF16, BF16], shape: [787, 19, 787], tag: exact, digest: bc36e7e11288a3df5ac3f90ff1ca663e}
- {function: TMATMUL, types: [BF16, BF16], shape: [1061, 1033, 9], tag: exact, digest: bf0be36d922b3f0bb3b59e8f9ef46b92}
- {function: TMATMUL, types: [BF16, BF16], shape: [8221, 5, 18], tag: exact, digest: ea8971beee6e6f88e6a1eaf6a3af52ae}
- {function: TMATMUL, types: [BF16, BF16], shape: [7, 8221, 18], tag: exact, digest: 103f70faffb1841888b547f165f6ec23}
- {function: TMATMUL, types: [BF16, BF16], shape: [9, 19, 9001], tag: exact, digest: bf216c18eaeb4e9d49a6fac8f911c4c3}
- {function: TMATMUL, types: [BF16, BF16], shape: [2, 3, 33001], tag: exact, digest: 6104ce777f6ff3131e9553baa131d6b7}
