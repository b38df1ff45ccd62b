schema: tilecert-gemm/1
group: gemm/plain/S16-S16/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [S16, S16], shape: [1, 97, 1091], tag: exact, digest: 4d04ce55771f3ef0a5c196f34af9c2b3}
- {function: TMATMUL, types: [S16, S16], shape: [1, 96, 2048], tag: exact, digest: 97cbf17e36c8f3a353e1a83f636d25d5}
- {function: TMATMUL, types: [S16, S16], shape: [1, 32, 1024], tag: exact, digest: ed719a0fbaf58ebc4ee2d174c4b58f12}
- {function: TMATMUL, types: [S16, S16], shape: [1, 4133, 35], tag: exact, digest: 6ea683b8babedcda0c9f19d839094e71}
- {function: TMATMUL, types: [S16, S16], shape: [1, 1, 1056], tag: exact, digest: 8d99a2cec1a4d284d564432db6500091}
- {function: TMATMUL, types: [S16, S16], shape: [67, 1, 1091], tag: exact, digest: 4505df32c11ee878b3c5a81f9d9fdfef}
- {function: TMATMUL, types: [S16, S16], shape: [131, 3, 301], tag: exact, digest: 11e2d65738ab850ab6d80711a61d3756}
- {function: TMATMUL, types: [S16, S16], shape: [283, 7, 96], tag: exact, digest: 939bfe622df76090ce00bd8b3145c3cc}
- {function: TGEMV, types: [S16, S16], shape: [1, 97, 1091], tag: exact, digest: 27368e88618b7ac71f6352333a7057d1}
