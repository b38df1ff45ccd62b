schema: tilecert-gemm/1
group: gemm/plain/E2M1X2-E2M1X2/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [11, 13, 37], tag: exact, digest: 1289be35d291c6843e4d8972e202ec65}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [11, 13, 301], tag: exact, digest: 490c7c177ef62b6146cc7536417ca16b}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [11, 13, 1091], tag: exact, digest: a2bb1f2b6fa3135062ad1252e573b1ca}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [11, 91, 37], tag: exact, digest: 2f1629bb13cb8ca7392b3c5e13b38e20}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [11, 91, 301], tag: exact, digest: 405b8c488132956dfde58de37a5014d8}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [11, 91, 1091], tag: exact, digest: 1e7733947ee648fe22f8626ff4f32c4e}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [11, 277, 37], tag: exact, digest: 726b4dd98ec157f60f13ab79b6e6a9de}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [11, 277, 301], tag: exact, digest: f3068a6b14985d1ead4cf8c8b88781bf}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [11, 277, 1091], tag: exact, digest: 46e469ee38765b4cded0923c4982ed08}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [77, 13, 37], tag: exact, digest: 090106725c121bb37ae73d7613ad5b6f}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [77, 13, 301], tag: exact, digest: c322b8af3ce331d05c036b284c5e9290}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [77, 13, 1091], tag: exact, digest: 6df06e8c544646fe07834c88f2ff9aba}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [77, 91, 37], tag: exact, digest: e2f4a822ad50588f3a820bccd1921ce1}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [77, 91, 301], tag: exact, digest: a0c324d7a2ff4d30485fae761ca9f3ef}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [77, 91, 1091], tag: exact, digest: 46a7daac555829eed1eb07fb7bfe0cbe}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [77, 277, 37], tag: exact, digest: 65bfccb7760c41ae59c830bd407939a9}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [77, 277, 301], tag: exact, digest: 69a109cb5c84ee1564b9caa6fcab37e2}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [77, 277, 1091], tag: exact, digest: 4c9302f6780371352e0465200eafe1a1}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [283, 13, 37], tag: exact, digest: c0fbdb32934d0e44ea60769e9525964e}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [283, 13, 301], tag: exact, digest: 4cfd21f988f53624646154e448a89c67}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [283, 13, 1091], tag: exact, digest: a3adf5a3683e512e70c4a48c2cf6fa05}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [283, 91, 37], tag: exact, digest: 32e0290e2d72701dfcfe9e5ec7905622}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [283, 91, 301], tag: exact, digest: abcd669890aaad45cfaee0dbee3317c8}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [283, 91, 1091], tag: exact, digest: c7887392c3e6c0aeade167d331bcafd9}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [283, 277, 37], tag: exact, digest: 544dabc3cc246126507f0d15db0b534a}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [283, 277, 301], tag: exact, digest: 0c57aa290b33f26fd3f9bd1a5137a44b}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [283, 277, 1091], tag: exact, digest: 0f3f9e7420150e6bf5cef29e3dfffb6a}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [523, 541, 263], tag: exact, digest: e3cc107d0fb85df3ee2758cb8fb787f9}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [139, 131, 2309], tag: exact, digest: 93d9eef4637cf4119b5be1ece471bc8b}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [67, 71, 4163], tag: exact, digest: bd197e74b3dfae126e6b60194ea07fbf}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [19, 4133, 523], tag: exact, digest: 2827fd305a4e7a01bcb117f67508f2b1}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [197, 4133, 19], tag: exact, digest: 7d7640ba612402b3f7dba2b4ba4b52c5}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [4133, 37, 263], tag: exact, digest: b230d2360dbc1dba7640b154a370fd44}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [787, 19, 787], tag: exact, digest: 18c8041e8b072227850ec0c1a7fc45af}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [1061, 1033, 9], tag: exact, digest: 36010184360fe1bf8d3491ef323279dd}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [8221, 5, 18], tag: exact, digest: 1aba1d38924654acb789b6eae0db1326}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [7, 8221, 18], tag: exact, digest: 8d43d21e345e8c691e6a93b105e9cc2b}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [9, 19, 9001], tag: exact, digest: fb7bf3ae4e40d8e1998be0aa01658c2a}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [2, 3, 33001], tag: exact, digest: 4f1029120cdd3c2d1079854ae26dabab}
