format: 2
cases:
  - {name: least-scale, function: TMATMUL_MX, left: E4M3, a: [[1, 1.5]], b: [[2], [4]], a_scale: [[0x00]], b_scale: [[0xF0]]}
  - {name: plain-mx, function: TMATMUL_MX, left: E4M3, shape: [2, 2, 33]}
  - {name: nan-prior, function: TMATMUL, left: BF16, shape: [3, 4, 5], nan_prior: true}
  - {name: aliased, function: TMATMUL_ACC, left: FP16, shape: [2, 2, 2], cscale: true, defect: c-scale-is-d}
  - {name: legal, suite: legality, function: TGEMV_MX, left: E4M3, right: E2M1X2}
  - {name: layer, suite: gemm, function: TMATMUL_BIAS, left: BF16, shape: [9, 20, 70], family: specials, seed: 3}
  - {name: typed, suite: gemm, function: TMATMUL, left: S8, a: [[1, -2]], b: [[3], [4]]}
  - {name: ties, suite: postprocess, mode: VREQ8, rounding: RHB, p: [[5, -5], [7, 600]], scale: [0.5, 0.25], offset: -3}
  - {name: reader, suite: tensix, mt: 1, kt: 1, nt: 1, b_format: Bfp4_b}
  - {name: program, suite: tensix-gemm, mt: 1, kt: 2, nt: 1, fidelity: HiFi4, dst_bits: 32}
