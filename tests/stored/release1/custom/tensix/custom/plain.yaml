schema: tilecert-tensix/1
group: tensix/custom/plain
count: 1
arrays_digest: 8f0ff940ddc48247a8c210510b3dc437
cases:
- id: tensix/custom/plain/Bfp4_b/k-major/1x2x2/depth2
  mt_kt_nt: [1, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [0, 2]}
  b: {x: 17, y: 15, address: 2097152, image: [2, 4]}
  c: {x: 17, y: 18, address: 3145728, image: [6, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 2, 2, 17, 12, 1048576, 17, 15, 2097152, 2, 0], stream: [0, 4], reads: 6, barriers: 2, bytes_read: 10496, c_image: [8, 2]}
