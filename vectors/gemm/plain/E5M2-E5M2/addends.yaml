schema: tilecert-gemm/1
group: gemm/plain/E5M2-E5M2/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [197, 263, 523], tag: exact, digest: 5261e6d51877b3c0d4f0548565ec60a8}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [541, 523, 41], tag: exact, digest: 6f63d9207eef1966a61a492619474e4b}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [256, 256, 512], tag: exact, digest: 5330d498f8b2612f6e129079b91fccd6}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [1061, 21, 35], tag: exact, digest: 684a67aec1f9e5cd4604e603819c558c}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [21, 4133, 35], tag: exact, digest: 7d1ce500b6e6c3e3d20e0ac4dddd54e5}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [35, 37, 4163], tag: exact, digest: a38a78d3ffaa347bb9202eaa7127ca09}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [64, 64, 64], tag: exact, digest: 442c8504b03186d8cb0b2c0b3957ed57}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [34, 60, 94], tag: exact, digest: 5b2610333047acf635eac6e6a0a578f7}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [41, 89, 105], tag: exact, digest: b32169dfe3eb98ce7246e7b90f4a464d}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [48, 70, 68], tag: exact, digest: a404799dbddc3421e65cd164ce298b37}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [55, 51, 79], tag: exact, digest: d5bf68056fba64e083cc0459928bde44}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [62, 80, 90], tag: exact, digest: 4b313e51d4a3cba1191a15aee80189ee}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [69, 61, 101], tag: exact, digest: 18faf3d4753057f3f065fcbcaa1e807c}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [76, 90, 112], tag: exact, digest: 14ac1cc94cc1133b1ff5f90feb22fc83}
- {function: TGEMV_ACC, types: [E5M2, E5M2], shape: [1, 4133, 67], tag: exact, digest: 92ab136490c2a34b63521213c4a4768e}
- {function: TGEMV_ACC, types: [E5M2, E5M2], shape: [1, 67, 4163], tag: exact, digest: cb738864c4cb641071e20f9e195d56e6}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [197, 263, 523], tag: exact, digest: 04d0054ebbee39e05ccd3b8b53cd862c}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [541, 523, 41], tag: exact, digest: 966a088d5efa1922f03d17514f87d25d}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [256, 256, 512], tag: exact, digest: bde35e53de39997cd7ef057d306f66f7}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [1061, 21, 35], tag: exact, digest: 94d925512ba5c599f8540ee751039a9a}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [21, 4133, 35], tag: exact, digest: 3b0b94410a3bad679a199a62906cdf02}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [35, 37, 4163], tag: exact, digest: 64495e256454824c54c87a1ad2b8fb7f}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [64, 64, 64], tag: exact, digest: e282e595f96cb28484dfd63d91c772c6}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [34, 60, 94], tag: exact, digest: 0003fe32e4658728d29aec167263884a}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [41, 89, 105], tag: exact, digest: ec81bb21c06890d9469112102d14e802}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [48, 70, 68], tag: exact, digest: c21a48f7dcd228fd326aac4937259fb6}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [55, 51, 79], tag: exact, digest: 6ccf38cd76ef7cf779c3f97e37365ca5}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [62, 80, 90], tag: exact, digest: 1705f6116a34ff6e54244795695b0b7b}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [69, 61, 101], tag: exact, digest: 5609cb899879c150ee22156cc8ce8644}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [76, 90, 112], tag: exact, digest: e6d91342f3b70e5ab45aa57294c0958b}
- {function: TGEMV_BIAS, types: [E5M2, E5M2], shape: [1, 4133, 67], tag: exact, digest: 51a9093ea49fb43d2a07b400fb40dabb}
- {function: TGEMV_BIAS, types: [E5M2, E5M2], shape: [1, 67, 4163], tag: exact, digest: 07b734f497c085d5b0a54120f624ec0f}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [283, 91, 301], tag: exact, digest: c055a359b77959d46f9585677a2dea55, cscale: true}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [1061, 21, 35], tag: exact, digest: 5248d4214fe7483b0e0ba4c9e81817d0, cscale: true}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [35, 37, 4163], tag: exact, digest: b6caee0581dcf465e41fcfbc9fc27f1c, cscale: true}
