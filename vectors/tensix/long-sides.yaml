schema: tilecert-tensix/1
group: tensix/long-sides
count: 6
arrays_digest: e4eb1f7da9cea6903ee0a09f0f2ec8e3
cases:
- id: tensix/long-sides/Float16_b/k-major/257x1x1/depth2
  mt_kt_nt: [257, 1, 1]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [0, 257]}
  b: {x: 17, y: 15, address: 305419968, image: [257, 1]}
  c: {x: 17, y: 18, address: 1048576, image: [258, 257]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [257, 1, 1, 17, 12, 1073741824, 17, 15, 305419968, 1, 0], stream: [0, 257], reads: 514, barriers: 257, bytes_read: 1052672, c_image: [515, 257]}
- id: tensix/long-sides/Float16_b/n-major/257x1x1/depth2
  mt_kt_nt: [257, 1, 1]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 257]}
  b: {x: 17, y: 15, address: 305419968, image: [257, 1]}
  c: {x: 17, y: 18, address: 2596068992, image: [258, 257]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [257, 1, 1, 17, 12, 305419968, 17, 15, 305419968, 1, 1], stream: [0, 257], reads: 514, barriers: 257, bytes_read: 1052672, c_image: [515, 257]}
- id: tensix/long-sides/Bfp8_b/k-major/1x258x1/depth2
  mt_kt_nt: [1, 258, 1]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [772, 258]}
  b: {x: 17, y: 18, address: 305419968, image: [1030, 258]}
  c: {x: 17, y: 12, address: 305419968, image: [1288, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 258, 1, 17, 15, 305419968, 17, 18, 305419968, 2, 0], stream: [257, 258], reads: 387, barriers: 129, bytes_read: 809088, c_image: [1289, 1]}
- id: tensix/long-sides/Bfp8_b/n-major/1x258x1/depth2
  mt_kt_nt: [1, 258, 1]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [772, 258]}
  b: {x: 17, y: 15, address: 1048576, image: [1030, 258]}
  c: {x: 17, y: 18, address: 33554496, image: [1288, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 258, 1, 17, 12, 1073741824, 17, 15, 1048576, 2, 1], stream: [257, 258], reads: 258, barriers: 129, bytes_read: 809088, c_image: [1289, 1]}
- id: tensix/long-sides/Bfp4_b/k-major/1x1x257/depth2
  mt_kt_nt: [1, 1, 257]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [1290, 1]}
  b: {x: 17, y: 15, address: 1048576, image: [1291, 257]}
  c: {x: 17, y: 18, address: 33554496, image: [258, 257]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 257, 17, 12, 33554496, 17, 15, 1048576, 1, 0], stream: [515, 257], reads: 514, barriers: 257, bytes_read: 674368, c_image: [1548, 257]}
- id: tensix/long-sides/Bfp4_b/n-major/1x1x257/depth2
  mt_kt_nt: [1, 1, 257]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [1290, 1]}
  b: {x: 17, y: 12, address: 4026532032, image: [1291, 257]}
  c: {x: 17, y: 15, address: 305419968, image: [258, 257]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 257, 17, 18, 4026532032, 17, 12, 4026532032, 1, 1], stream: [515, 257], reads: 514, barriers: 257, bytes_read: 674368, c_image: [1548, 257]}
