format: 2
revision: 0.59
cases:
  - {name: pitched, function: TMATMUL_ACC, left: FP16, shape: [5, 3, 7], placement: shared-ab, extra_columns: 2, cctrl: 3}
  - {name: nibbles, function: TMATMUL, left: E2M1X2, shape: [2, 3, 6], placement: shared-b}
  - {name: uneven-trans-a, function: TMATMUL, left: FP16, shape: [3, 2, 4], placement: shared-ab, trans_a: true}
  - {name: uneven-scaled-a, function: TMATMUL_MX, left: E4M3, shape: [19, 2, 32], placement: shared-ab}
  - {name: odd-k, function: TMATMUL, left: S4X2, shape: [64, 2, 4], placement: shared-b, defect: shared-b-nibbles-odd-k}
  - {name: later-type, suite: legality, function: TMATMUL_MX_ACC, left: E6M2, right: FP16}
  - {name: halves, suite: postprocess, mode: F322F16, p: [[1.5, -70000], [0.1, 3]]}
