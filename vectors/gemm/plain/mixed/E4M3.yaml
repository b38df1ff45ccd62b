schema: tilecert-gemm/1
group: gemm/plain/mixed/E4M3
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [E4M3, FP32], shape: [67, 73, 547], tag: exact, digest: f837077efdb3eb27e838481b9e956e6c}
- {function: TMATMUL_ACC, types: [E4M3, FP32], shape: [64, 64, 128], tag: exact, digest: 00ad28774b6e7bfb168546b9c2f52923}
- {function: TMATMUL_BIAS, types: [E4M3, FP32], shape: [37, 41, 131], tag: rounding, digest: 35551faeaaca22c68fc573bb0d453420}
- {function: TMATMUL, types: [E4M3, TF32], shape: [67, 73, 547], tag: exact, digest: 827ea29a6d079343fce05726f81c3465}
- {function: TMATMUL_ACC, types: [E4M3, TF32], shape: [64, 64, 128], tag: exact, digest: 9a80386989165f890ef19f766ea2fb3f}
- {function: TMATMUL_BIAS, types: [E4M3, TF32], shape: [37, 41, 131], tag: rounding, digest: ac2c264731352016e0d0a4c060913b1a}
- {function: TMATMUL, types: [E4M3, HF32], shape: [67, 73, 547], tag: exact, digest: 4292c2657b4bbc06e84980714aa7aea6}
- {function: TMATMUL_ACC, types: [E4M3, HF32], shape: [64, 64, 128], tag: exact, digest: 843173ccfaa19d975a7513614bab52b3}
- {function: TMATMUL_BIAS, types: [E4M3, HF32], shape: [37, 41, 131], tag: rounding, digest: 894191541734bbc4283ca574407efdfe}
- {function: TMATMUL, types: [E4M3, FP16], shape: [67, 73, 547], tag: exact, digest: 2afa6b17dfcaa1caa2e67e301d881cde}
- {function: TMATMUL_ACC, types: [E4M3, FP16], shape: [64, 64, 128], tag: exact, digest: 3ee6f0c259747b72fb49f07f94bb2f4b}
- {function: TMATMUL_BIAS, types: [E4M3, FP16], shape: [37, 41, 131], tag: rounding, digest: 47f25727f98314401d2f3b1869be28fb}
- {function: TMATMUL, types: [E4M3, BF16], shape: [67, 73, 547], tag: exact, digest: 795d2359dea37c361348f5c64f0242c6}
- {function: TMATMUL_ACC, types: [E4M3, BF16], shape: [64, 64, 128], tag: exact, digest: 74eb8946af16ecdd63e54d0f633df757}
- {function: TMATMUL_BIAS, types: [E4M3, BF16], shape: [37, 41, 131], tag: rounding, digest: 889585070e75c02725198ef9226a1a43}
- {function: TMATMUL, types: [E4M3, HiF8], shape: [67, 73, 547], tag: exact, digest: f85c16a8203a5c265acbf558d2d0caf5}
- {function: TMATMUL_ACC, types: [E4M3, HiF8], shape: [64, 64, 128], tag: exact, digest: 8fd57cc7112a8fd777967786d4f3884c}
- {function: TMATMUL_BIAS, types: [E4M3, HiF8], shape: [37, 41, 131], tag: rounding, digest: cb5587588a86b1948d8e24a8a4b7bfd7}
- {function: TMATMUL, types: [E4M3, E5M2], shape: [67, 73, 547], tag: exact, digest: f06aa4b7354f8d1203c0ac2222ccee91}
- {function: TMATMUL_ACC, types: [E4M3, E5M2], shape: [64, 64, 128], tag: exact, digest: b76b3ede063579b22a652e85b5ce16f1}
- {function: TMATMUL_BIAS, types: [E4M3, E5M2], shape: [37, 41, 131], tag: rounding, digest: cf4b2320cb623d8dc2943910a6d1e0db}
- {function: TMATMUL, types: [E4M3, E3M2], shape: [67, 73, 547], tag: exact, digest: c1d78e5c2a91e5a3cf536a55c8d19d0a}
- {function: TMATMUL_ACC, types: [E4M3, E3M2], shape: [64, 64, 128], tag: exact, digest: 180dcfdc08a3a122cebd9706d20ad711}
- {function: TMATMUL_BIAS, types: [E4M3, E3M2], shape: [37, 41, 131], tag: rounding, digest: 31f63b1f5c17ff9a92198b772d9227ef}
- {function: TMATMUL, types: [E4M3, E2M3], shape: [67, 73, 547], tag: exact, digest: 821d234288fe23959dda088bbd0e0bc4}
- {function: TMATMUL_ACC, types: [E4M3, E2M3], shape: [64, 64, 128], tag: exact, digest: 950c99c6c808724c07a1ae36b3f532af}
- {function: TMATMUL_BIAS, types: [E4M3, E2M3], shape: [37, 41, 131], tag: rounding, digest: 8a2faf5c4ad6261d7486327dfb9345e5}
- {function: TMATMUL, types: [E4M3, E2M1X2], shape: [67, 73, 547], tag: exact, digest: ea1544b0885976bf27be3f0f8cc217de}
- {function: TMATMUL_ACC, types: [E4M3, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 2fb4b8241ce35fbcd2e79134e45328d0}
- {function: TMATMUL_BIAS, types: [E4M3, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: 267564a0949207d60b66c1bb41939a28}
- {function: TMATMUL, types: [E4M3, E1M2X2], shape: [67, 73, 547], tag: exact, digest: c342a58be4a5a78298c40887e92c2c2c}
- {function: TMATMUL_ACC, types: [E4M3, E1M2X2], shape: [64, 64, 128], tag: exact, digest: e5693f822fc6f2fa06ec52d6ccf9e5f2}
- {function: TMATMUL_BIAS, types: [E4M3, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: d01bec08489df80a100aff4bb9915bb8}
