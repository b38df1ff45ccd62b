schema: tilecert-tensix/1
group: tensix/counter-wrap
count: 1
arrays_digest: 5c1ce91bbfe822cad032e3c90029327d
cases:
- id: tensix/counter-wrap/Bfp4_b/n-major/41x40x40/depth20
  mt_kt_nt: [41, 40, 40]
  depth: 20
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [0, 1640]}
  b: {x: 17, y: 15, address: 33554496, image: [1640, 1600]}
  c: {x: 17, y: 18, address: 33554496, image: [3240, 1640]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [41, 40, 40, 17, 12, 1048576, 17, 15, 33554496, 20, 1], stream: [0, 65600], reads: 6560, barriers: 3280, bytes_read: 172134400, c_image: [4880, 1640]}
