schema: tilecert-matmul/1
group: matmul/custom/least-scale
count: 1
arrays_digest: 9d690bc40c40ff629815d4cf3f5a7bca
function: TMATMUL_MX
notes: {given: Data from a case file.}
cases:
- {id: E4M3-E4M3/given/s0/m1n1k2, left: E4M3, right: E4M3, shape: [1, 1, 2], tag: given}
