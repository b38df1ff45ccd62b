schema: tilecert-matmul/1
group: matmul/custom/nan-code
count: 1
arrays_digest: d124962e4c72ed867f2e7afba5d578c0
function: TMATMUL_MX
notes: {given: Data from a case file.}
cases:
- {id: E4M3-E5M2/given/s0/m2n2k1, left: E4M3, right: E5M2, shape: [2, 2, 1], tag: given}
