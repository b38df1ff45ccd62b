schema: tilecert-gemm/1
group: gemm/plain/E5M2-E5M2/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [E5M2, E5M2], shape: [1, 97, 1091], tag: exact, digest: 86276b369b997d1b00b696afc70975db}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [1, 96, 2048], tag: exact, digest: 03686152f65e0fd150c1e658287c08d3}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [1, 32, 1024], tag: exact, digest: a60a60dabdb8d39229f2263c775ee390}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [1, 4133, 35], tag: exact, digest: f20ff9bc22be462f3592a2ed7db4132a}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [1, 1, 1056], tag: exact, digest: ef35de24f3e43eda366aca858b36349e}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [67, 1, 1091], tag: exact, digest: 727150dc516db51a75f6353ab524aac1}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [131, 3, 301], tag: exact, digest: 0d5de75be4148d7b388a1b630e8ed3a3}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [283, 7, 96], tag: exact, digest: d68f334c763263c524478c6f78af5919}
- {function: TGEMV, types: [E5M2, E5M2], shape: [1, 97, 1091], tag: exact, digest: 1469e7b68f0332923a49b8f4a87464aa}
