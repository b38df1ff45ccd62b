schema: tilecert-gemm/1
group: gemm/plain/S4X2-S4X2/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [S4X2, S4X2], shape: [1, 97, 1091], tag: exact, digest: 385081830394cd56659d9ff6b0fbf521}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [1, 96, 2048], tag: exact, digest: 6fb09830475fb0a14ee06d279717df85}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [1, 32, 1024], tag: exact, digest: 4b635a3a41ecf6d4651202ea5a24ff2e}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [1, 4133, 35], tag: exact, digest: ef47c3b7b86347a48d7e83d956c7da92}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [1, 1, 1056], tag: exact, digest: 9f6a3ae9d72d83ae279e319955d6c1d5}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [67, 1, 1091], tag: exact, digest: 5c9ab0c268a94c2e456dd502b18c8f55}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [131, 3, 301], tag: exact, digest: 82d0783471336f2f9347c397dcc10d20}
- {function: TMATMUL, types: [S4X2, S4X2], shape: [283, 7, 96], tag: exact, digest: d3f0f27f82c33a5f093894992f9c8547}
- {function: TGEMV, types: [S4X2, S4X2], shape: [1, 97, 1091], tag: exact, digest: 9fe4d8ca3b696ff4e924db29df90a61b}
