schema: tilecert-matmul/1
group: matmul/custom/biased
count: 1
arrays_digest: ac98022e39ec9870a760d12ac8b809ff
function: TGEMV_BIAS
notes: {ones: 'All ones, so each element counts its terms.'}
cases:
- {id: U4X2-U4X2/ones/s0/m1n3k5, left: U4X2, right: U4X2, shape: [1, 3, 5], tag: ones}
