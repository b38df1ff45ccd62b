schema: tilecert-gemm/1
group: gemm/plain/E3M2-E3M2/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [197, 263, 523], tag: exact, digest: 07f43ac80c44d59997c48b9858ebb97b}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [541, 523, 41], tag: exact, digest: a61c581063a8db2f526cd620be79878c}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [256, 256, 512], tag: exact, digest: a8bca8d7e8f7fec6f3e4ce96668e2439}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [1061, 21, 35], tag: exact, digest: 6a50f51135a2db2a5638ced4f54526ff}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [21, 4133, 35], tag: exact, digest: a5d89cf422feecd012347acf0346fc4f}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [35, 37, 4163], tag: exact, digest: 5e08c91a4a16632937d0b024e58ad0da}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [64, 64, 64], tag: exact, digest: 06cc382db18ce39ec96e2122cbd0fc60}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [34, 60, 94], tag: exact, digest: 5dc4673b8b84c90aef9c2c07a40ba34f}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [41, 89, 105], tag: exact, digest: 162d9ab6787d7e866d0b1dc9ba957c48}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [48, 70, 68], tag: exact, digest: dc713d31c8ec0fbcb799a785c85ce23b}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [55, 51, 79], tag: exact, digest: e24c08731c3cc6b5a1c68a14f9b8c996}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [62, 80, 90], tag: exact, digest: d7d794bda0cc3b4e7b40e61f817e92d0}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [69, 61, 101], tag: exact, digest: f0757975a58096e7f4c27600644b0bff}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [76, 90, 112], tag: exact, digest: 9173cc49a1236a140c19d44a9e81a491}
- {function: TGEMV_ACC, types: [E3M2, E3M2], shape: [1, 4133, 67], tag: exact, digest: efb540aa1d8f80f2d2c66b45c3fd019f}
- {function: TGEMV_ACC, types: [E3M2, E3M2], shape: [1, 67, 4163], tag: exact, digest: 57c6ef7acd135b9a8ff4b2facbfb5c2b}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [197, 263, 523], tag: exact, digest: d02af788f060ca946dac8b67d741c70e}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [541, 523, 41], tag: exact, digest: 15e26f918679ab746c1bf19582acd5fb}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [256, 256, 512], tag: exact, digest: 1131c18bc6fd4fbb47598bd47a07c8d3}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [1061, 21, 35], tag: exact, digest: 9f30890ae93dcf5106141abf69e184d6}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [21, 4133, 35], tag: exact, digest: 3bf412ef165a9c7f45a4de16eef384c1}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [35, 37, 4163], tag: exact, digest: e631d745fbbbf262c56b4409b3e29d2a}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [64, 64, 64], tag: exact, digest: d4d8e8958532d2e9156c4db994924d61}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [34, 60, 94], tag: exact, digest: 30db887ca1bf6eed7db53fd87bd9a171}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [41, 89, 105], tag: exact, digest: 82c3b4e54d1a07ceefb48451db638c34}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [48, 70, 68], tag: exact, digest: 5aaca09654d55145aad78c25d201b656}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [55, 51, 79], tag: exact, digest: cefb7f814b5941fd5d6bf5807375d03d}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [62, 80, 90], tag: exact, digest: a283c49f500e28fa5dd18958eb40d40b}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [69, 61, 101], tag: exact, digest: f8ebea8d528016b8ad291f9bbdb5b183}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [76, 90, 112], tag: exact, digest: 8e7c521e80fa33b51cc45a8cad8e0469}
- {function: TGEMV_BIAS, types: [E3M2, E3M2], shape: [1, 4133, 67], tag: exact, digest: 71b748bea81a2ce05d9d165d8139b264}
- {function: TGEMV_BIAS, types: [E3M2, E3M2], shape: [1, 67, 4163], tag: exact, digest: c52d0fe77a25b1f9b20bb0c64e6b6cc5}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [283, 91, 301], tag: exact, digest: ab13e815dde6d57877418d900b8fde0e, cscale: true}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [1061, 21, 35], tag: exact, digest: 8e22784b0694576878aedf519b2ddd96, cscale: true}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [35, 37, 4163], tag: exact, digest: 18365f05397d2295f7f3b2e67edcfc33, cscale: true}
