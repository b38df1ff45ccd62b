schema: tilecert-matmul/1
group: matmul/custom/signed-full
count: 1
arrays_digest: 17440c263ec71779b61e71c21193f071
function: TMATMUL
notes: {given: Data from a case file.}
cases:
- {id: S8-S8/given/s0.omit/m2n2k2, left: S8, right: S8, shape: [2, 2, 2], tag: given, omit_right: true}
