schema: tilecert-matmul/1
group: matmul/custom/shared-ab
count: 1
arrays_digest: 254a9fa13b5cea8fe52f2271dc76ce76
function: TMATMUL
notes:
  rounding: 'Full significands of scattered sizes: wrong order, width or rounding of the sum.'
cases:
- {id: FP16-FP16/rounding/s2.ta.rows1/m4n2k4, left: FP16, right: FP16, shape: [4, 2, 4], tag: rounding, placement: shared-ab, trans_a: true, extra_rows: 1}
