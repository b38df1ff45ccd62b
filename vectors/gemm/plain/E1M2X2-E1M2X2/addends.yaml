schema: tilecert-gemm/1
group: gemm/plain/E1M2X2-E1M2X2/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [197, 263, 523], tag: exact, digest: a2f11ea5984adff5c7b6024de76d2787}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [541, 523, 41], tag: exact, digest: 75bde0b1740a245317a5ca2e11f8e5d1}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [256, 256, 512], tag: exact, digest: 3af91a322c3b40cc5e93cdea919dcd15}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [1061, 21, 35], tag: exact, digest: 64d08645c743670e8dd364828e29149d}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [21, 4133, 35], tag: exact, digest: e3678ff9a82e0d3f9c20a7575dade07f}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [35, 37, 4163], tag: exact, digest: 46e08d92003724ba9e1dfa0b1fe9541f}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [64, 64, 64], tag: exact, digest: db4bcb32dde31ddd2b8f7d59a0e3f865}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [34, 60, 94], tag: exact, digest: 544777c1729abc7ccd1148d8b576940a}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [41, 89, 105], tag: exact, digest: 731b19358f9703263e3b450e634b8af2}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [48, 70, 68], tag: exact, digest: fa95baab354c26f1f3e2717b92a36fb4}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [55, 51, 79], tag: exact, digest: ad54f83970ae32b0577086cc3f2c2d06}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [62, 80, 90], tag: exact, digest: 1fc39860cbcd1b48727adae208788237}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [69, 61, 101], tag: exact, digest: 5cfa531b3f9f25a8e6ff0aaaaf39d95c}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [76, 90, 112], tag: exact, digest: 1cc0b3da95cf84de346eda30f24058d5}
- {function: TGEMV_ACC, types: [E1M2X2, E1M2X2], shape: [1, 4133, 67], tag: exact, digest: ccd7bc15b20c17ab5f20765810d3edd1}
- {function: TGEMV_ACC, types: [E1M2X2, E1M2X2], shape: [1, 67, 4163], tag: exact, digest: 8fb0f50d0703cfaa5eb182316738f095}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [197, 263, 523], tag: exact, digest: 459d3ab29f8a0930e88e7cd3127d6121}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [541, 523, 41], tag: exact, digest: 9b7e02927d032b80ccd94a97d143cb57}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [256, 256, 512], tag: exact, digest: 28ceaf23d1f10d90eb393497a0d95fc9}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [1061, 21, 35], tag: exact, digest: 280f045b5b24841e017ab87992be084a}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [21, 4133, 35], tag: exact, digest: ff084abef3f18b6ecbc2902bd409c097}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [35, 37, 4163], tag: exact, digest: 3f67a92cfd50a037abf381f70222077f}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [64, 64, 64], tag: exact, digest: efe96824d2201b208a6dc9203cf07be8}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [34, 60, 94], tag: exact, digest: 7a27fbc6de765deeafd9c8e7214d70f4}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [41, 89, 105], tag: exact, digest: 9be2c1f6a7154a436c999b0bdf1f234b}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [48, 70, 68], tag: exact, digest: c5dc2790b0c061b60173270f528d9664}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [55, 51, 79], tag: exact, digest: 2d2219998bcd20a25c9fa1faf215b139}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [62, 80, 90], tag: exact, digest: e2a286649e4b82fd1ecaa9d7a0878291}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [69, 61, 101], tag: exact, digest: 9806042c4338e11f03f213091b548c2a}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [76, 90, 112], tag: exact, digest: 925b229881377cbff37517f04dbcb82a}
- {function: TGEMV_BIAS, types: [E1M2X2, E1M2X2], shape: [1, 4133, 67], tag: exact, digest: 059fed20b7fed027b70eaa0432c52842}
- {function: TGEMV_BIAS, types: [E1M2X2, E1M2X2], shape: [1, 67, 4163], tag: exact, digest: 5606e5497206970e3ab3034a1ed3be93}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [283, 91, 301], tag: exact, digest: 04294ba46725a71fdbc7ac27b2c341be, cscale: true}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [1061, 21, 35], tag: exact, digest: 9d6685d223551ed855d2747933c4f9c2, cscale: true}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [35, 37, 4163], tag: exact, digest: 7710b2a11f44491006142244d5ef9ba2, cscale: true}
