schema: tilecert-gemm/1
group: gemm/plain/S4X2-S4X2/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [S4X2, S4X2], shape: [11, 13, 37], tag: exact, digest: 03d277a17deccece5e640ef7ae4ab7f4}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [11, 13, 301], tag: exact, digest: ec78bb77f171c73d2f471380a7c3f786}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [11, 13, 1091], tag: exact, digest: 6209f67a61ec6c5d0e3b84291675a070}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [11, 91, 37], tag: exact, digest: 15f66d9026cb2d21bf7524fde4d89d84}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [11, 91, 301], tag: exact, digest: 9bc4f94b3bc8fb6249f850359129b2bf}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [11, 91, 1091], tag: exact, digest: 5da836b4f18c6211da4401afae18d3e9}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [11, 277, 37], tag: exact, digest: 9814f638a66582d2e198a839461bf4df}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [11, 277, 301], tag: exact, digest: f9fc54d201c688f80973c8260ae9b579}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [11, 277, 1091], tag: exact, digest: 132ad988530e9b69c0648b49e34e036d}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [77, 13, 37], tag: exact, digest: e0e390b3a2a93b6421a6563aab92f315}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [77, 13, 301], tag: exact, digest: 6ee0c4fbcbb90a494191d0e58b05e0e6}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [77, 13, 1091], tag: exact, digest: 115e3737102305077636b93a0bae98b4}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [77, 91, 37], tag: exact, digest: 08b193778b46d57de3abcbc14c7726d4}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [77, 91, 301], tag: exact, digest: 268f3333170273c69347ffc5721138a6}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [77, 91, 1091], tag: exact, digest: 0a48b7e9f85576d96d279b67d62a024e}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [77, 277, 37], tag: exact, digest: 1d81a0ac8cb6b26cd30cbe20ed0c4b7b}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [77, 277, 301], tag: exact, digest: 81aa5f84a3f2fbc787e566cb2dff6848}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [77, 277, 1091], tag: exact, digest: f725bab67c38703ca37ed195aaeb397c}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [283, 13, 37], tag: exact, digest: b9a606dd1ac8845f0ee2e95beadb38b1}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [283, 13, 301], tag: exact, digest: 7d23f8a7656aa7dfbf107d5e758b1bdc}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [283, 13, 1091], tag: exact, digest: 23ab649fda6d478795d222cd280ed2dc}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [283, 91, 37], tag: exact, digest: 17e6948610101191ab3577a81dff05fc}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [283, 91, 301], tag: exact, digest: b3c6ada24adc83f2b96c3701a523c4fb}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [283, 91, 1091], tag: exact, digest: bcc52ee7d8eed44c5fdc08c6dec15492}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [283, 277, 37], tag: exact, digest: bfe11278cd2ba11d8cc4a742647686f3}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [283, 277, 301], tag: exact, digest: 190361180b0b8f5598ee6315e17b9b61}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [283, 277, 1091], tag: exact, digest: 578a32abe42843f6db0cb06b0801767d}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [523, 541, 263], tag: exact, digest: 16ab25431470a2faaa6f3890c415df33}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [139, 131, 2309], tag: exact, digest: 18ff2c291ba0f48430309b9fe07ad4a3}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [67, 71, 4163], tag: exact, digest: ac63e7dcd9f9e5769d8d04407b9f9b1c}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [19, 4133, 523], tag: exact, digest: dade6868a5b4a3d5e46b8777f1f8aae0}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [197, 4133, 19], tag: exact, digest: 6c834deea27b2ba2f6b97ab4ca6e34de}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [4133, 37, 263], tag: exact, digest: c493df76c74e5e416176755abadeff25}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [787, 19, 787], tag: exact, digest: 8d371e0dd6a72b343ae9831d95d830af}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [1061, 1033, 9], tag: exact, digest: 4931951eaab9f7efe8efc0fb1517729d}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [8221, 5, 18], tag: exact, digest: 6505acd22b4430cfb3d8d735682bfa35}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [7, 8221, 18], tag: exact, digest: 669646a0cf09e6dfd058808271888ddd}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [9, 19, 9001], tag: exact, digest: bf82cc56ba9b1c23e701e8390e46bd29}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [2, 3, 33001], tag: exact, digest: ee9a7e7c57effcdebe70ddc8ad5674ea}
