schema: tilecert-matmul/1
group: matmul/custom/plain-mx
count: 1
arrays_digest: 6302be9e7f598e64cd06ab3d7dfcd2c0
function: TMATMUL_MX
notes:
  exact: 'Exact in any order, with no zeros: any misplaced, dropped or misread element or scale shows.'
cases:
- {id: E4M3-E4M3/exact/s0/m2n2k33, left: E4M3, right: E4M3, shape: [2, 2, 33], tag: exact}
