schema: tilecert-matmul/1
group: matmul/custom/signed
count: 1
arrays_digest: db5236be8984fa5e0de9578cfce24695
function: TMATMUL
notes: {extremes: 'The ends of each integer range: wrap modulo 2^32.'}
cases:
- {id: S8-S8/extremes/s0.m32.cap1/m3n9k17, left: S8, right: S8, shape: [3, 9, 17], tag: extremes, layout: CUBE_M32, spare: 1}
