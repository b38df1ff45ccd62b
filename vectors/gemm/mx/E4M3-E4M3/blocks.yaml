schema: tilecert-gemm/1
group: gemm/mx/E4M3-E4M3/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [11, 13, 37], tag: exact, digest: fb2111efc3bd570af2046ff28e997603}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [11, 13, 301], tag: exact, digest: 79f83540b20891394b5155991401ea04}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [11, 13, 1091], tag: exact, digest: dca5e84a76c6f0c288d4b92d08097508}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [11, 91, 37], tag: exact, digest: 216dc42a5d295c17fb2deede91b1da60}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [11, 91, 301], tag: exact, digest: 1d58c03b1afb944c05c0ae8e15526202}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [11, 91, 1091], tag: exact, digest: 4d5fb35c7f433ab9d9096abb21505220}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [11, 277, 37], tag: exact, digest: 00314a29f62e72d29c8dc4b313e44a44}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [11, 277, 301], tag: exact, digest: 07aa580bbe79f41c86d5775c95d34710}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [11, 277, 1091], tag: exact, digest: 485461cee117cfbc94777ef762ad06cf}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [77, 13, 37], tag: exact, digest: 3c193d7c4b6ad450f88296857b43b1b0}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [77, 13, 301], tag: exact, digest: 97f1ec8a68307d82b77d326a3cf55794}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [77, 13, 1091], tag: exact, digest: 6d1b4bd8323906d3f65962659b6267f7}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [77, 91, 37], tag: exact, digest: cdfa16cad32ff94ef03afd97e57b438f}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [77, 91, 301], tag: exact, digest: 61f28e2680bb3d70d3176c44492f0aee}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [77, 91, 1091], tag: exact, digest: 57f36bce851999f7c9b8003b3bf84c45}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [77, 277, 37], tag: exact, digest: b0a2373a4b3874ab32dfbde89baa1f77}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [77, 277, 301], tag: exact, digest: b1104d5fe2b466a3c9450bc4b8e7692b}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [77, 277, 1091], tag: exact, digest: b5a04dc18d8fbb79ff485bca00907e0b}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [283, 13, 37], tag: exact, digest: b9d579ea1034a30d8d43989f461cee20}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [283, 13, 301], tag: exact, digest: bcfbb0e63e11f34e28baf550c1c2513b}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [283, 13, 1091], tag: exact, digest: cf249c992e184e9f3035f05f58c5d24c}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [283, 91, 37], tag: exact, digest: 44c4e392cce7ff74d1fc5674c01a2dc2}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [283, 91, 301], tag: exact, digest: f16df30b77a9350f7e62c9a02e19ba13}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [283, 91, 1091], tag: exact, digest: dc5d7011c189b53030b2f912a50fc3bd}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [283, 277, 37], tag: exact, digest: 62cf5c2f109739eafff519349fcaf43e}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [283, 277, 301], tag: exact, digest: bb68c64700fda52f2e33314815824eed}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [283, 277, 1091], tag: exact, digest: f91401a574fa3aeaa221aecf806516ea}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [523, 541, 263], tag: exact, digest: 240c288d542337e87d72442c84aed335}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [139, 131, 2309], tag: exact, digest: ac531ce4d1e16885e69a5ab338e19210}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [67, 71, 4163], tag: exact, digest: 50f1361ed4f3b7e4bc4d6dd8a88f5f89}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [19, 4133, 523], tag: exact, digest: abe9bc66069883e7b7368c82c1fdd65f}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [197, 4133, 19], tag: exact, digest: 81ff9a099f00cba7880c8914a07061c0}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [4133, 37, 263], tag: exact, digest: 23ed834441e7a269ef7260023bb8695d}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [787, 19, 787], tag: exact, digest: a6a17aac8df31017a5bde951d20a2cbc}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [1061, 1033, 9], tag: exact, digest: 635259f7a948fbe7bf34c2da2a0ed136}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [8221, 5, 18], tag: exact, digest: ced72b7d160b8f5c8efb762a8e72f604}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [7, 8221, 18], tag: exact, digest: f061fb160bf6082a397572d373a680f0}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [9, 19, 9001], tag: exact, digest: 0255a655e9fe1bcc1a05013b972cdfc5}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [2, 3, 33001], tag: exact, digest: 8d76d43900f4e6da36dbafac3d1195fd}
