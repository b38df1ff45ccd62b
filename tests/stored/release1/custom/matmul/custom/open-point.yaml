schema: tilecert-matmul/1
group: matmul/custom/open-point
count: 1
arrays_digest: d91974d57e8f2567e251892a89381bed
function: TGEMV_MX
notes: {given: Data from a case file.}
cases:
- {id: E4M3-E5M2/given/s0/m1n1k1, left: E4M3, right: E5M2, shape: [1, 1, 1], tag: given}
