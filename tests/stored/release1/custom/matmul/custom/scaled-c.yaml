schema: tilecert-matmul/1
group: matmul/custom/scaled-c
count: 1
arrays_digest: 591152a060dda9027e13c05da56b57c3
function: TMATMUL_ACC
notes:
  exact: 'Exact in any order, with no zeros: any misplaced, dropped or misread element or scale shows.'
cases:
- {id: BF16-FP16/exact/s0.cs/m2n3k4, left: BF16, right: FP16, shape: [2, 3, 4], tag: exact, cscale: true}
