schema: tilecert-matmul/1
group: matmul/custom/c-first
count: 1
arrays_digest: 7f437611fc62149fe75818b41df58a1b
function: TMATMUL_ACC
notes: {given: Data from a case file.}
cases:
- {id: FP32-FP32/given/s0/m1n1k2, left: FP32, right: FP32, shape: [1, 1, 2], tag: given}
