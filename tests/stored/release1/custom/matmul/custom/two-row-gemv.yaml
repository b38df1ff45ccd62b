schema: tilecert-matmul/1
group: matmul/custom/two-row-gemv
count: 1
arrays_digest: 4f4a640fd0c774de64fa2d44f69a69dc
function: TGEMV
notes: {gemv-two-rows: TGEMV needs M = 1}
cases:
- {id: BF16-BF16/gemv-two-rows/s0/m1n8k8, left: BF16, right: BF16, shape: [1, 8, 8], tag: gemv-two-rows, faults: [TileLegality]}
