schema: tilecert-tensix/1
group: tensix/custom/refused
count: 1
arrays_digest: 3489af6d1de24405e0e1b38721ec5ee3
cases:
- id: tensix/custom/refused/Float16_b/k-major/1x0x1/depth1
  mt_kt_nt: [1, 0, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [0, 0]}
  b: {x: 17, y: 15, address: 2097152, image: [0, 0]}
  c: {x: 17, y: 18, address: 3145728, image: [0, 1]}
  refused: Kt is zero
