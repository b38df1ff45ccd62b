schema: tilecert-gemm/1
group: gemm/plain/mixed/E1M2X2
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [E1M2X2, FP32], shape: [67, 73, 547], tag: exact, digest: 65201449563bd923756c9334e60e062f}
- {function: TMATMUL_ACC, types: [E1M2X2, FP32], shape: [64, 64, 128], tag: exact, digest: d9c0b24cdec6dd37ee4532c5f57b565d}
- {function: TMATMUL_BIAS, types: [E1M2X2, FP32], shape: [37, 41, 131], tag: rounding, digest: c4aac956845dcdcc8a7a314ae94ce8a9}
- {function: TMATMUL, types: [E1M2X2, TF32], shape: [67, 73, 547], tag: exact, digest: d669127074040669226a8b5abd99d240}
- {function: TMATMUL_ACC, types: [E1M2X2, TF32], shape: [64, 64, 128], tag: exact, digest: af15a7269c2f2bf445a19fda0a46c06d}
- {function: TMATMUL_BIAS, types: [E1M2X2, TF32], shape: [37, 41, 131], tag: rounding, digest: b2ef1d2e017b7769700a7c4dcd1292e6}
- {function: TMATMUL, types: [E1M2X2, HF32], shape: [67, 73, 547], tag: exact, digest: af27bd8deea4e4eb2f3d0a2494f10da7}
- {function: TMATMUL_ACC, types: [E1M2X2, HF32], shape: [64, 64, 128], tag: exact, digest: 7db7f1233ba9710db33e4d1355db2503}
- {function: TMATMUL_BIAS, types: [E1M2X2, HF32], shape: [37, 41, 131], tag: rounding, digest: f904342f49a30b285770b168f8030d3b}
- {function: TMATMUL, types: [E1M2X2, FP16], shape: [67, 73, 547], tag: exact, digest: 73fdb637c61b089e565e1f3bde413b93}
- {function: TMATMUL_ACC, types: [E1M2X2, FP16], shape: [64, 64, 128], tag: exact, digest: bc7f42d48ddbb9bd83843c327a3ce672}
- {function: TMATMUL_BIAS, types: [E1M2X2, FP16], shape: [37, 41, 131], tag: rounding, digest: cc1821789aebd82b97b50c366705daf2}
- {function: TMATMUL, types: [E1M2X2, BF16], shape: [67, 73, 547], tag: exact, digest: 1e6bedcb42291f3b824971cec8cd4f3f}
- {function: TMATMUL_ACC, types: [E1M2X2, BF16], shape: [64, 64, 128], tag: exact, digest: b6a198a78b84a28368102ccbcae99469}
- {function: TMATMUL_BIAS, types: [E1M2X2, BF16], shape: [37, 41, 131], tag: rounding, digest: 65968537c8f882e2e4c73771489f7e9c}
- {function: TMATMUL, types: [E1M2X2, HiF8], shape: [67, 73, 547], tag: exact, digest: 9e43f96ab7ef11cd4f58d60a7d3c49f1}
- {function: TMATMUL_ACC, types: [E1M2X2, HiF8], shape: [64, 64, 128], tag: exact, digest: d9aa74b3ca55b7babbfa5eab34203d36}
- {function: TMATMUL_BIAS, types: [E1M2X2, HiF8], shape: [37, 41, 131], tag: rounding, digest: d527cedd5613ac88170f4d153cbb8095}
- {function: TMATMUL, types: [E1M2X2, E4M3], shape: [67, 73, 547], tag: exact, digest: e7939a3db2b03842ce72defe3712f275}
- {function: TMATMUL_ACC, types: [E1M2X2, E4M3], shape: [64, 64, 128], tag: exact, digest: 11bd7ebddf7fb57cb959ba1ee816d9ac}
- {function: TMATMUL_BIAS, types: [E1M2X2, E4M3], shape: [37, 41, 131], tag: rounding, digest: 9beafefeb3bed2b3b7c18e246ad6200c}
- {function: TMATMUL, types: [E1M2X2, E5M2], shape: [67, 73, 547], tag: exact, digest: 4b172921db8a4e45da7db4b7df2f3db8}
- {function: TMATMUL_ACC, types: [E1M2X2, E5M2], shape: [64, 64, 128], tag: exact, digest: 4699e5927d9130a613844f5ca7f21730}
- {function: TMATMUL_BIAS, types: [E1M2X2, E5M2], shape: [37, 41, 131], tag: rounding, digest: 838ba63b19ce23307116dde0bc051a36}
- {function: TMATMUL, types: [E1M2X2, E3M2], shape: [67, 73, 547], tag: exact, digest: 5fcc0f468ae9c2311aed840d89b4cc96}
- {function: TMATMUL_ACC, types: [E1M2X2, E3M2], shape: [64, 64, 128], tag: exact, digest: 7fe99be5805597ebcbb48581030e1fc2}
- {function: TMATMUL_BIAS, types: [E1M2X2, E3M2], shape: [37, 41, 131], tag: rounding, digest: 86126d1eac4d516c11be5b03eb2eafcd}
- {function: TMATMUL, types: [E1M2X2, E2M3], shape: [67, 73, 547], tag: exact, digest: 860a6a564405ed52c6a600824d7e3c53}
- {function: TMATMUL_ACC, types: [E1M2X2, E2M3], shape: [64, 64, 128], tag: exact, digest: d2600959a57e32fecc2444ca4d66ecb0}
- {function: TMATMUL_BIAS, types: [E1M2X2, E2M3], shape: [37, 41, 131], tag: rounding, digest: efe2fb5644d54a8b566c8312c1449541}
- {function: TMATMUL, types: [E1M2X2, E2M1X2], shape: [67, 73, 547], tag: exact, digest: bdfcdc405e3f9f372bcf922f35a96f6b}
- {function: TMATMUL_ACC, types: [E1M2X2, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 22a58add3349af28b1b2ef8890f876f2}
- {function: TMATMUL_BIAS, types: [E1M2X2, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: bd99ec7246932769bf0a478f2737d3bf}
