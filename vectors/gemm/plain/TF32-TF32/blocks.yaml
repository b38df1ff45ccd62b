schema: tilecert-gemm/1
group: gemm/plain/TF32-TF32/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [TF32, TF32], shape: [11, 13, 37], tag: exact, digest: df04e09b8b06ea765bc2b95c93d96b63}
- {function: TMATMUL, types: [TF32, TF32], shape: [11, 13, 301], tag: exact, digest: 2e18c196438640764806404c65f30e34}
- {function: TMATMUL, types: [TF32, TF32], shape: [11, 13, 1091], tag: exact, digest: af5157c99da293771c18c55bf990e270}
- {function: TMATMUL, types: [TF32, TF32], shape: [11, 91, 37], tag: exact, digest: 36e3e917f421455cdd403c94c29e71a2}
- {function: TMATMUL, types: [TF32, TF32], shape: [11, 91, 301], tag: exact, digest: f9a272db798a37fe11cabc2df30b4a6e}
- {function: TMATMUL, types: [TF32, TF32], shape: [11, 91, 1091], tag: exact, digest: 74774c9f59a9d2315ccc15e7ce7b7167}
- {function: TMATMUL, types: [TF32, TF32], shape: [11, 277, 37], tag: exact, digest: 5e595b2772bd154e8347f694c6b75ff8}
- {function: TMATMUL, types: [TF32, TF32], shape: [11, 277, 301], tag: exact, digest: 1b0ccac90e97fcc59005633096e97ff7}
- {function: TMATMUL, types: [TF32, TF32], shape: [11, 277, 1091], tag: exact, digest: 0a5fae60f9f695e11589b7e8e077fdee}
- {function: TMATMUL, types: [TF32, TF32], shape: [77, 13, 37], tag: exact, digest: 78088682098cea5b3b4f1c1c54168b00}
- {function: TMATMUL, types: [TF32, TF32], shape: [77, 13, 301], tag: exact, digest: be53a470d8bec544606db2e0033d2d1e}
- {function: TMATMUL, types: [TF32, TF32], shape: [77, 13, 1091], tag: exact, digest: a8abfd0467d179fac22f211e16c7d274}
- {function: TMATMUL, types: [TF32, TF32], shape: [77, 91, 37], tag: exact, digest: 6eb94683edaf80982dfb06d677304876}
- {function: TMATMUL, types: [TF32, TF32], shape: [77, 91, 301], tag: exact, digest: 33f1851830af29fc98ccf1fb7250c18b}
- {function: TMATMUL, types: [TF32, TF32], shape: [77, 91, 1091], tag: exact, digest: 31d537e5920f064208ce96299020088c}
- {function: TMATMUL, types: [TF32, TF32], shape: [77, 277, 37], tag: exact, digest: 2de09f1774a2a2cc27a307437dfa13fa}
- {function: TMATMUL, types: [TF32, TF32], shape: [77, 277, 301], tag: exact, digest: 2ea9a217f4910f3408b92bee0c887679}
- {function: TMATMUL, types: [TF32, TF32], shape: [77, 277, 1091], tag: exact, digest: 620b7e5dd4be1d5045242681a7c89f07}
- {function: TMATMUL, types: [TF32, TF32], shape: [283, 13, 37], tag: exact, digest: e3f1524a0ec1325b32ee61d172c470dc}
- {function: TMATMUL, types: [TF32, TF32], shape: [283, 13, 301], tag: exact, digest: 4186acea795b7c073412eeec2c38f1c3}
- {function: TMATMUL, types: [TF32, TF32], shape: [283, 13, 1091], tag: exact, digest: 5942aefd4b98a46519355b1cc8e9afe0}
- {function: TMATMUL, types: [TF32, TF32], shape: [283, 91, 37], tag: exact, digest: a9c0ab57e5985dcb615e17f65fc6d152}
- {function: TMATMUL, types: [TF32, TF32], shape: [283, 91, 301], tag: exact, digest: 16c55f60eeb940cb9b160253b15e957f}
- {function: TMATMUL, types: [TF32, TF32], shape: [283, 91, 1091], tag: exact, digest: 007a717b98667a57657010bb7af62c52}
- {function: TMATMUL, types: [TF32, TF32], shape: [283, 277, 37], tag: exact, digest: f1181339d2bb3f518edf2048a76dc41b}
- {function: TMATMUL, types: [TF32, TF32], shape: [283, 277, 301], tag: exact, digest: bdf9bafb72c8342ce4a2c15673c43cf6}
- {function: TMATMUL, types: [TF32, TF32], shape: [283, 277, 1091], tag: exact, digest: 1d721ef39151ad806e68b2427a601e35}
- {function: TMATMUL, types: [TF32, TF32], shape: [523, 541, 263], tag: exact, digest: 55f5fe71ebd0c6146a8e800312236e0d}
- {function: TMATMUL, types: [TF32, TF32], shape: [139, 131, 2309], tag: exact, digest: 40c9890a3fc41c2641c77a432b106f4d}
- {function: TMATMUL, types: [TF32, TF32], shape: [67, 71, 4163], tag: exact, digest: ec70777afccf65f9dd4b773504211f47}
- {function: TMATMUL, types: [TF32, TF32], shape: [19, 4133, 523], tag: exact, digest: 36887e90641caa77c6d619f11698d690}
- {function: TMATMUL, types: [TF32, TF32], shape: [197, 4133, 19], tag: exact, digest: 1db3393c0e23d1d0e5c7e1351ba468c5}
- {function: TMATMUL, types: [TF32, TF32], shape: [4133, 37, 263], tag: exact, digest: fe0fec4484e076014fc810f3a63de239}
- {function: TMATMUL, types: [TF32, TF32], shape: [787, 19, 787], tag: exact, digest: 150880354d1a60e38e36f2a518e79a2d}
- {function: TMATMUL, types: [TF32, TF32], shape: [1061, 1033, 9], tag: exact, digest: bb91797c2c63ea11e0f89c74e39c637f}
- {function: TMATMUL, types: [TF32, TF32], shape: [8221, 5, 18], tag: exact, digest: 6519f264193b52e8c024ea9ec4cbbbee}
- {function: TMATMUL, types: [TF32, TF32], shape: [7, 8221, 18], tag: exact, digest: 4f85a41e8c0dd96dadd1002ef5c6409a}
- {function: TMATMUL, types: [TF32, TF32], shape: [9, 19, 9001], tag: exact, digest: 5c1236cb8d35fabef4fb6e7a5fae9f2d}
- {function: TMATMUL, types: [TF32, TF32], shape: [2, 3, 33001], tag: exact, digest: 9d9d11f8b232f5f1fee0746d748aae59}
