schema: tilecert-matmul/1
group: matmul/custom/small-d
count: 1
arrays_digest: 84a79aa3f66210f7a4e363ab1c427948
function: TMATMUL
notes: {d-too-small: D's capacity is too small for the result}
cases:
- {id: S8-S8/d-too-small/s0/m2n8k2, left: S8, right: S8, shape: [2, 8, 2], tag: d-too-small, faults: [TileAllocation]}
