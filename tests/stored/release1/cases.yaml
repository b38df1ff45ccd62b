format: 1
cases:
  - {name: c-first, function: TMATMUL_ACC, left: FP32, a: [[1, 1]], b: [[1], [1]], c: [[16777216]]}
  - {name: from-file, function: 0, left: FP32, a: a.npy, b: [[0x1.8p-3], [-0], [1e3]]}
  - {name: signed, function: TMATMUL, left: S8, m: 3, n: 9, k: 17, family: extremes, layout: CUBE_M32, spare: 1}
  - {name: signed-full, function: TMATMUL, left: S8, shape: [2, 2, 2], a: 3, b: {codes: [[255, 1], [128, 127]]}, omit_right: true}
  - {name: biased, function: TGEMV_BIAS, left: U4X2, n: 3, k: 5, bias: [1, 2, 3], family: ones}
  - {name: scaled-c, function: TMATMUL_ACC, left: BF16, right: FP16, shape: [2, 3, 4], c_scale: [1, 3], family: exact}
  - name: least-scale
    function: TMATMUL_MX
    left: E4M3
    a: [[0x38, 1.5]]
    b: [[2], [4]]
    a_scale: [[0x00]]
    b_scale: [[0xF0]]
  - {name: open-point, function: TGEMV_MX, left: E4M3, right: E5M2, a: [[1]], b: [[4]], a_scale: [[0x01]], b_scale: [[0xFE]]}
  - {name: plain-mx, function: TMATMUL_MX, left: E4M3, shape: [2, 2, 33], family: exact}
  - name: nan-code
    function: TMATMUL_MX
    left: E4M3
    right: E5M2
    a: [[0x7F], [1.5]]
    b: [[1024, .inf]]
    a_scale: 1
    b_scale: [[0x80, 0.25]]
  - {name: shared-b, function: TMATMUL_MX, left: E4M3, right: HiF4X2, shape: [17, 2, 128], placement: shared-b, trans_b: true, family: realistic}
  - {name: shared-ab, function: TMATMUL, left: FP16, shape: [4, 2, 4], shared: 2, trans_a: true, extra_rows: 1, family: rounding}
  - {name: two-row-gemv, function: TGEMV, left: BF16, n: 8, k: 8, defect: gemv-two-rows}
  - {name: small-d, function: TMATMUL, left: S8, shape: [2, 8, 2], defect: d-too-small}

  - {name: legal, suite: legality, function: TMATMUL_MX_ACC, left: E4M3, right: HiF4X2, shared: 2}
  - {name: mixed-signs, suite: legality, function: TMATMUL, left: S8, right: U8}
  - {name: no-function, suite: legality, function: 3, left: FP16}
  - {name: no-type, suite: legality, function: TMATMUL, left: 15, right: FP16}

  - {name: plain, suite: tensix, mt: 1, kt: 2, nt: 2, depth: 2, b_format: Bfp4_b}
  - name: placed
    suite: tensix
    mt: 1
    kt: 2
    nt: 1
    depth: 3
    shrink_depth: false
    layout: N-major
    b_format: Bfp8_b
    fill: dense
    seed: 5
    a: {x: 17, y: 12, address: 0x10000, cb: 4}
    b: {x: 17, y: 12, address: 0x20000, cb: 5}
  - {name: refused, suite: tensix, mt: 1, kt: 0, nt: 1}
