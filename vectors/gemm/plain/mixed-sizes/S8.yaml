schema: tilecert-gemm/1
group: gemm/plain/mixed-sizes/S8
count: 26
seed: 0
cases:
- {function: TMATMUL, types: [S8, S16], shape: [1, 97, 1091], tag: exact, digest: 55ec38fda387c9a29abd540487d889c6}
- {function: TMATMUL, types: [S8, S16], shape: [1, 96, 2048], tag: exact, digest: 3e64919c3844f99426a6a6e1160a5341}
- {function: TMATMUL, types: [S8, S16], shape: [1, 32, 1024], tag: exact, digest: baf9065f110bcbb7c1f50e86ff45535d}
- {function: TMATMUL, types: [S8, S16], shape: [1, 4133, 35], tag: exact, digest: 4499061decb0d7aed416a7091fc72b63}
- {function: TMATMUL, types: [S8, S16], shape: [1, 1, 1056], tag: exact, digest: 31800d06b3b1d725f2ebb3d7605e3aa8}
- {function: TMATMUL, types: [S8, S16], shape: [67, 1, 1091], tag: exact, digest: 416515967b897b4dc6b9dec7901374c2}
- {function: TMATMUL, types: [S8, S16], shape: [131, 3, 301], tag: exact, digest: f7fdfb786707513be871c9c6c052bf05}
- {function: TMATMUL, types: [S8, S16], shape: [283, 7, 96], tag: exact, digest: e21f432f3d5993db62af58fc344377d0}
- {function: TGEMV, types: [S8, S16], shape: [1, 97, 1091], tag: exact, digest: b764b275d36de3612280a46b9533f6b6}
- {function: TMATMUL, types: [S8, S16], shape: [8221, 5, 18], tag: exact, digest: b71c4f2846ddbc8f96607c3a11760654}
- {function: TMATMUL, types: [S8, S16], shape: [7, 8221, 18], tag: exact, digest: e97c7017540f909a98215011d4d743e9}
- {function: TMATMUL, types: [S8, S16], shape: [2, 3, 33001], tag: exact, digest: fc34996c8c87369db048cb1b12734cb3}
- {function: TMATMUL, types: [S8, S16], shape: [263, 269, 1091], tag: exact, digest: 67c566e3a0ba593c7f7f769c4d8f5d9f}
- {function: TMATMUL, types: [S8, S4X2], shape: [1, 97, 1091], tag: exact, digest: b9eff08a3de37e3f2a28269a6be0f0cf}
- {function: TMATMUL, types: [S8, S4X2], shape: [1, 96, 2048], tag: exact, digest: 053955b3c2b4256009600956f738cf49}
- {function: TMATMUL, types: [S8, S4X2], shape: [1, 32, 1024], tag: exact, digest: 8b91f9a66e8fe94446c7740e8ec01f7b}
- {function: TMATMUL, types: [S8, S4X2], shape: [1, 4133, 35], tag: exact, digest: 551c41aba2975863a6e1c81c8d525bb7}
- {function: TMATMUL, types: [S8, S4X2], shape: [1, 1, 1056], tag: exact, digest: c821f96394514640fafa36ec4fe68577}
- {function: TMATMUL, types: [S8, S4X2], shape: [67, 1, 1091], tag: exact, digest: 919ca6fb2ef97d1de400946eddc02a46}
- {function: TMATMUL, types: [S8, S4X2], shape: [131, 3, 301], tag: exact, digest: 13917b22c01731e88fde56b595848488}
- {function: TMATMUL, types: [S8, S4X2], shape: [283, 7, 96], tag: exact, digest: 0a5df4e78d664ad569384554aac0e580}
- {function: TGEMV, types: [S8, S4X2], shape: [1, 97, 1091], tag: exact, digest: 6c3f839e9a604a0b0b226694c2d04ee9}
- {function: TMATMUL, types: [S8, S4X2], shape: [8221, 5, 18], tag: exact, digest: e3484454de3af5b30040a1a8623c0126}
- {function: TMATMUL, types: [S8, S4X2], shape: [7, 8221, 18], tag: exact, digest: 95850c29def48b8f35e8b5831b7cb0eb}
- {function: TMATMUL, types: [S8, S4X2], shape: [2, 3, 33001], tag: exact, digest: 7ce4b0d24282456f6aee6c8f1d6c4890}
- {function: TMATMUL, types: [S8, S4X2], shape: [263, 269, 1091], tag: exact, digest: 5fd539f580ebcb97ee6032097ad579ae}
