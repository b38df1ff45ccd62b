schema: tilecert-gemm/1
group: gemm/mx/E1M2X2-E1M2X2/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [11, 13, 37], tag: exact, digest: c3254171bbccc59bfb836638c182f180}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [11, 13, 301], tag: exact, digest: f13a3c011aa22ad8c1105c48078ef8ae}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [11, 13, 1091], tag: exact, digest: 653d212f369ec851b80e5e10d8381ec7}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [11, 91, 37], tag: exact, digest: 6a2535e67afc4fd86edaf7e6d242c44b}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [11, 91, 301], tag: exact, digest: 77eda1787a984f7a650585f97dcd3da5}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [11, 91, 1091], tag: exact, digest: 0ac5af979991bfb9e192fef002637288}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [11, 277, 37], tag: exact, digest: c33d69dce6f9664d4a989517cfb91d23}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [11, 277, 301], tag: exact, digest: c33482a91afb23284a092c9e7deac52c}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [11, 277, 1091], tag: exact, digest: 77753f65321764072ed9eba02f28468c}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [77, 13, 37], tag: exact, digest: bc7d53f7fb75d2d8d45daab3153a0d0c}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [77, 13, 301], tag: exact, digest: c06cecaf310d764f6b85f0072ed7e873}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [77, 13, 1091], tag: exact, digest: 3cba3942782ca78e803628747b273c98}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [77, 91, 37], tag: exact, digest: 34911e8cd2f079e062967a56bef54bbe}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [77, 91, 301], tag: exact, digest: cc5567419fee001bb13e0506b4a76f53}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [77, 91, 1091], tag: exact, digest: be18d73184688334bc78607caf30a8a9}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [77, 277, 37], tag: exact, digest: afef707bf72905cbbb0adb5505c64da7}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [77, 277, 301], tag: exact, digest: 3ce3904b4917abec1a66eed9ccda39a7}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [77, 277, 1091], tag: exact, digest: 9d0b394049981a9b7764f24e558148fd}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [283, 13, 37], tag: exact, digest: 231cd30a374e356f4073d58f9bcdb795}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [283, 13, 301], tag: exact, digest: d89ab4cb54fce3b8e91b62dd4fd435c1}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [283, 13, 1091], tag: exact, digest: e662a3d09ba59600dafff75b469abf96}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [283, 91, 37], tag: exact, digest: 1f1c6a14cf38d774622ae53c197e1ab5}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [283, 91, 301], tag: exact, digest: 6a221076e5591f48a6d2289caf5322c9}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [283, 91, 1091], tag: exact, digest: ca5ce088c78d92e4e5f6369d528bb74c}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [283, 277, 37], tag: exact, digest: cff362d8a5d4ee3581097062ca9ebf48}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [283, 277, 301], tag: exact, digest: b920fd55db9b3b51c83cbc27f07b2385}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [283, 277, 1091], tag: exact, digest: 5ae13446345ec95222a23e5c0db55844}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [523, 541, 263], tag: exact, digest: 651147c83ffd34196c6c50b7db7f8331}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [139, 131, 2309], tag: exact, digest: 24e05d6e16bfa61b971b99af67f26aaa}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [67, 71, 4163], tag: exact, digest: b47b8c29021a47837dd1b413cb15c64a}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [19, 4133, 523], tag: exact, digest: 7636b60a3f714b8401518d493b0a1727}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [197, 4133, 19], tag: exact, digest: e552a0088693854c41a533ef8369a096}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [4133, 37, 263], tag: exact, digest: 297c117847424aef1af3cceb6330d4dc}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [787, 19, 787], tag: exact, digest: 8fb625f9f7d13f787ef6266e15f6bc09}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [1061, 1033, 9], tag: exact, digest: b8e1a839f36d65526915dacd7a69f5d7}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [8221, 5, 18], tag: exact, digest: 165efe80e8e69a771c0ffef4c9c5c36b}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [7, 8221, 18], tag: exact, digest: 722f71bc74ac47a349a42ce160e86e8d}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [9, 19, 9001], tag: exact, digest: 8d1973efd7db1546242096d0f935e7f4}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [2, 3, 33001], tag: exact, digest: 3f54ec99b550115b8291b92b7d9f5f04}
