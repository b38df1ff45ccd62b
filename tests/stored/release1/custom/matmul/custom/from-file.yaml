schema: tilecert-matmul/1
group: matmul/custom/from-file
count: 1
arrays_digest: 4925bffe86aaa70d65edc69ff90b586f
function: TMATMUL
notes: {given: Data from a case file.}
cases:
- {id: FP32-FP32/given/s0/m2n1k3, left: FP32, right: FP32, shape: [2, 1, 3], tag: given}
