schema: tilecert-gemm/1
group: gemm/plain/mixed/BF16
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [BF16, FP32], shape: [67, 73, 547], tag: exact, digest: 44ea057f4627e4bc530b6d4d0b755d42}
- {function: TMATMUL_ACC, types: [BF16, FP32], shape: [64, 64, 128], tag: exact, digest: b5f0dbcd31808703a9b33d18ff9980fe}
- {function: TMATMUL_BIAS, types: [BF16, FP32], shape: [37, 41, 131], tag: rounding, digest: e66009dcbae0fa9bd6eee8ecabe6324e}
- {function: TMATMUL, types: [BF16, TF32], shape: [67, 73, 547], tag: exact, digest: b7110cc1b3b5215ffabc6366ddf4ec10}
- {function: TMATMUL_ACC, types: [BF16, TF32], shape: [64, 64, 128], tag: exact, digest: c42c81d73e3cbef1e6d311de1cf41f40}
- {function: TMATMUL_BIAS, types: [BF16, TF32], shape: [37, 41, 131], tag: rounding, digest: d61967173702f19af678b53be3b0b02e}
- {function: TMATMUL, types: [BF16, HF32], shape: [67, 73, 547], tag: exact, digest: ae35c7d6ae92a45d5b2f5774f71360aa}
- {function: TMATMUL_ACC, types: [BF16, HF32], shape: [64, 64, 128], tag: exact, digest: 0ec99ecd0a55c4801ebc826c94f4a26d}
- {function: TMATMUL_BIAS, types: [BF16, HF32], shape: [37, 41, 131], tag: rounding, digest: c14d2ee799b67ff20b4c92f68a2080ea}
- {function: TMATMUL, types: [BF16, FP16], shape: [67, 73, 547], tag: exact, digest: e9a176defc6aea040cd9be5c4b5722f0}
- {function: TMATMUL_ACC, types: [BF16, FP16], shape: [64, 64, 128], tag: exact, digest: b615c0293967cdddd4fad759edc7b269}
- {function: TMATMUL_BIAS, types: [BF16, FP16], shape: [37, 41, 131], tag: rounding, digest: 385c5ef63369a3b2dfa9c4fb5d4a5596}
- {function: TMATMUL, types: [BF16, HiF8], shape: [67, 73, 547], tag: exact, digest: f23cd852d534e27cdd1729d18e9a697e}
- {function: TMATMUL_ACC, types: [BF16, HiF8], shape: [64, 64, 128], tag: exact, digest: 6a470ce2e35ac80f490975459e93fc2b}
- {function: TMATMUL_BIAS, types: [BF16, HiF8], shape: [37, 41, 131], tag: rounding, digest: 841ec0ff0af6e6419fa643293e20c274}
- {function: TMATMUL, types: [BF16, E4M3], shape: [67, 73, 547], tag: exact, digest: dc39aa9ae1ea302a1dc6b77fc526a1ac}
- {function: TMATMUL_ACC, types: [BF16, E4M3], shape: [64, 64, 128], tag: exact, digest: 6a67bd73f1879326de4da598c1452f90}
- {function: TMATMUL_BIAS, types: [BF16, E4M3], shape: [37, 41, 131], tag: rounding, digest: fcf06809b0d9c57066fe221e16e0114e}
- {function: TMATMUL, types: [BF16, E5M2], shape: [67, 73, 547], tag: exact, digest: 7a45f44908486182f2a4f259b7e676e8}
- {function: TMATMUL_ACC, types: [BF16, E5M2], shape: [64, 64, 128], tag: exact, digest: 85a29c9a635fd69d6cdf98a04eb3eecd}
- {function: TMATMUL_BIAS, types: [BF16, E5M2], shape: [37, 41, 131], tag: rounding, digest: 77cf26c9548d6ba98b04c1316517a7bd}
- {function: TMATMUL, types: [BF16, E3M2], shape: [67, 73, 547], tag: exact, digest: 4b08948a744070da4366549b7b150fee}
- {function: TMATMUL_ACC, types: [BF16, E3M2], shape: [64, 64, 128], tag: exact, digest: b7e0c2c9a2da496b89152fd26e8d3525}
- {function: TMATMUL_BIAS, types: [BF16, E3M2], shape: [37, 41, 131], tag: rounding, digest: ac41010fed961f86f59e59f16ae9d96e}
- {function: TMATMUL, types: [BF16, E2M3], shape: [67, 73, 547], tag: exact, digest: a35a7bddc67a4ea065bff647370a3c09}
- {function: TMATMUL_ACC, types: [BF16, E2M3], shape: [64, 64, 128], tag: exact, digest: 04dc755e3e236b48c52eddbaad29c7b1}
- {function: TMATMUL_BIAS, types: [BF16, E2M3], shape: [37, 41, 131], tag: rounding, digest: 333867bb2f117e2ef23d8c64b9d139ab}
- {function: TMATMUL, types: [BF16, E2M1X2], shape: [67, 73, 547], tag: exact, digest: 331fcc2141afe717b6b1dcd2726cf47d}
- {function: TMATMUL_ACC, types: [BF16, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 865e13c1725cccdcb247e7a7c700624c}
- {function: TMATMUL_BIAS, types: [BF16, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: 25e46484d2942e71cbd19faf919a651b}
- {function: TMATMUL, types: [BF16, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 86939340b159c3f896c60ad983c45fd5}
- {function: TMATMUL_ACC, types: [BF16, E1M2X2], shape: [64, 64, 128], tag: exact, digest: eff85789c59221ebc3bdff26a57ef782}
- {function: TMATMUL_BIAS, types: [BF16, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: a4ecdd92f6737719afab62564ee9db1f}
