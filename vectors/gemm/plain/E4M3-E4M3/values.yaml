schema: tilecert-gemm/1
group: gemm/plain/E4M3-E4M3/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [E4M3, E4M3], shape: [149, 139, 331], tag: least, digest: 4913916fb885a1e1c11bf315b137df68}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [128, 128, 256], tag: least, digest: 8512028e9451a29174f107502c25b017}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [71, 79, 149], tag: least, digest: b223a01b300172db6d1fc142efe4d651}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [79, 71, 157], tag: least, digest: 6ab5313b7060b0cb8e2a024da01aaec3}
- {function: TGEMV, types: [E4M3, E4M3], shape: [1, 139, 331], tag: least, digest: ed8db5378738327d88d866c5a4e9b51e}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [149, 139, 331], tag: codes-of-a, digest: f5bff9f9bf9761a191059fab8a597c80}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [128, 128, 256], tag: codes-of-a, digest: bb0f96e727d163784535e095143aceac}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [71, 79, 149], tag: codes-of-a, digest: 44790b8d5eccfdbfa9a1c151dcdb870a}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [79, 71, 157], tag: codes-of-a, digest: 2a8824c68ad13ccb47a0e12d2aceafbd}
- {function: TGEMV, types: [E4M3, E4M3], shape: [1, 139, 331], tag: codes-of-a, digest: c936f5b05e8025fa30bcfa1f4ebeb47d}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [149, 139, 331], tag: codes-of-b, digest: fd2db8f7a27c5203c81f6a2d2772b4df}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [128, 128, 256], tag: codes-of-b, digest: f7b9b62369e39532e7cb8268681e683b}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [71, 79, 149], tag: codes-of-b, digest: 4c8c31bbf0cb27d8114ad1db8784092d}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [79, 71, 157], tag: codes-of-b, digest: d7e38f450812823df4a54960a3e620c8}
- {function: TGEMV, types: [E4M3, E4M3], shape: [1, 139, 331], tag: codes-of-b, digest: 807ae9996f0c143b5b7c60bad5f1a6c8}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [149, 139, 331], tag: specials, digest: 246afc567506e59dbe4a53e73186dc02}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [128, 128, 256], tag: specials, digest: 40a95ef7743c5bc266bcfbde6dc5a49d}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [71, 79, 149], tag: specials, digest: 027c72c57df336d6b2357deac249ead7}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [79, 71, 157], tag: specials, digest: f4820867c7f5d5dacaa40b5b6506a7ae}
- {function: TGEMV, types: [E4M3, E4M3], shape: [1, 139, 331], tag: specials, digest: e599b7093c6bec9ad1488cb13930daaf}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [149, 139, 331], tag: rounding, digest: 3cbb3a491274f26cb5141b912b6235f7}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [128, 128, 256], tag: rounding, digest: d8e33c8ef3166530d53333129e599270}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [71, 79, 149], tag: rounding, digest: 43395743b722cd72e656eab66e4903d5}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [79, 71, 157], tag: rounding, digest: 93c991b50d6952f2b1861552e3c03f87}
- {function: TGEMV, types: [E4M3, E4M3], shape: [1, 139, 331], tag: rounding, digest: 0c728e43b7a05d3da26af0491edcdcff}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [71, 67, 3], tag: rounding, digest: adcbb3e22e002ac27958bfc27b54566a}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [37, 41, 2309], tag: rounding, digest: ffc7b7b2f8b5406ec1d3565f97b9c055}
- {function: TMATMUL_ACC, types: [E4M3, E4M3], shape: [37, 41, 2309], tag: rounding, digest: 2ffeea72cc4349189a4d42c55a1b3e47, cscale: true}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [37, 41, 4163], tag: specials, digest: 536dc1f8ac758df63a9ccfee819f6db6}
