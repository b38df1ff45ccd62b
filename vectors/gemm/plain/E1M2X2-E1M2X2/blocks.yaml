schema: tilecert-gemm/1
group: gemm/plain/E1M2X2-E1M2X2/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [11, 13, 37], tag: exact, digest: 4857a012e4f98c6bef935772480e3d7c}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [11, 13, 301], tag: exact, digest: b9a16664c5ae83b9565df650d23b9731}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [11, 13, 1091], tag: exact, digest: 26f6a3642c8abb04d372983127fc0a6f}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [11, 91, 37], tag: exact, digest: dd69c5b497cc648f8aaba34adba0d19f}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [11, 91, 301], tag: exact, digest: f41bd7af81dc4473e185c638c750eaa0}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [11, 91, 1091], tag: exact, digest: 3969eb1a35b16dcab0cd61c880d68fe5}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [11, 277, 37], tag: exact, digest: 58863d2239bbda420333508a7e8c67b0}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [11, 277, 301], tag: exact, digest: b487930d03c7d8ad41748462cfc965ec}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [11, 277, 1091], tag: exact, digest: 233673e55ad2f4e39815416ffa7ab3f4}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [77, 13, 37], tag: exact, digest: 6b021b717bdf253b61ced717e74d2340}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [77, 13, 301], tag: exact, digest: f5f3ab096ebc41e47aefd9d3b03adc19}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [77, 13, 1091], tag: exact, digest: e456fa5d23015de87b250571db90947d}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [77, 91, 37], tag: exact, digest: 261decd3ef3d5f0d46ee41b4904b4981}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [77, 91, 301], tag: exact, digest: 24db1cbada1651b099ba138981faef98}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [77, 91, 1091], tag: exact, digest: dcb585c04789413862ba3dd4a1b08fee}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [77, 277, 37], tag: exact, digest: 3ebd1c835bd8a9fbfe840a2b87f3fdd0}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [77, 277, 301], tag: exact, digest: bd9a1c4e8c2f2c7a85e7d31357d590f5}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [77, 277, 1091], tag: exact, digest: 4e9fea45b78574c46f6853c39b420d87}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [283, 13, 37], tag: exact, digest: 4a61ca1db459853c5caaed0b6ba21173}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [283, 13, 301], tag: exact, digest: c5d1b2c2525b6ccb23c4ea1e2cf11568}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [283, 13, 1091], tag: exact, digest: 2797651df141b2aaea133e64ed986cc9}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [283, 91, 37], tag: exact, digest: 52b69562330911cbb58ae9c7c153ba1a}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [283, 91, 301], tag: exact, digest: cc762840c643d6f19f87e8142decd808}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [283, 91, 1091], tag: exact, digest: 7f2fc309f7624b30b9e5c62e9c4ce5a0}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [283, 277, 37], tag: exact, digest: aa1d9b9eb59146e1f1c66dc59f0009c4}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [283, 277, 301], tag: exact, digest: 58749cb372df6fa01c82607f706329a4}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [283, 277, 1091], tag: exact, digest: 0d5f01a236fa83326485d26db38c7174}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [523, 541, 263], tag: exact, digest: a934915d8f51423a8ec22d812e1e4832}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [139, 131, 2309], tag: exact, digest: d310f768629fd8cf8eb6cbe3b0d77d2a}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [67, 71, 4163], tag: exact, digest: 019293137bd91e7b5fa93365f514835c}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [19, 4133, 523], tag: exact, digest: f98d3c3d1f80669e565a090cc2990b91}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [197, 4133, 19], tag: exact, digest: e04bb59031bcc85477a8084a87c72bc2}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [4133, 37, 263], tag: exact, digest: d9d28436424894de490f37800dcf5585}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [787, 19, 787], tag: exact, digest: 2f6c4bb6adfdaaa74db6d4f46971c9e7}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [1061, 1033, 9], tag: exact, digest: a08b4c57b2f51098a71462b6d58c4d89}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [8221, 5, 18], tag: exact, digest: 761b2bc651dea8347301b82021708956}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [7, 8221, 18], tag: exact, digest: e2e8e348f42ee1265a0dbc5139d2dae3}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [9, 19, 9001], tag: exact, digest: 6ef5d9ff9154ed6ba6c75b6b87a09192}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [2, 3, 33001], tag: exact, digest: 6b91c9d7ff6eaee7e125424d735f43fb}
