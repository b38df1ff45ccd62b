schema: tilecert-tensix/1
group: tensix/far-offsets
count: 4
arrays_digest: b2773d494a09e138ef5718b5d0ad679c
cases:
- id: tensix/far-offsets/Bfp4_b/n-major/129x64x1/depth64
  mt_kt_nt: [129, 64, 1]
  depth: 64
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: repeating
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [0, 8256]}
  b: {x: 17, y: 18, address: 305419968, image: [8256, 64]}
  c: {x: 17, y: 12, address: 1048576, image: [8320, 129]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [129, 64, 1, 17, 15, 33554496, 17, 18, 305419968, 64, 1], stream: [0, 8256], reads: 258, barriers: 129, bytes_read: 21663744, c_image: [8449, 129]}
- id: tensix/far-offsets/Float16_b/k-major/1x64x129/depth64
  mt_kt_nt: [1, 64, 129]
  depth: 64
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: repeating
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [8578, 64]}
  b: {x: 17, y: 15, address: 1073741824, image: [8642, 8256]}
  c: {x: 17, y: 18, address: 2596068992, image: [8320, 129]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 64, 129, 17, 12, 1048576, 17, 15, 1073741824, 64, 0], stream: [8256, 8256], reads: 8385, barriers: 129, bytes_read: 33816576, c_image: [16898, 129]}
- id: tensix/far-offsets/Float16_b/n-major/1x64x129/depth64
  mt_kt_nt: [1, 64, 129]
  depth: 64
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: repeating
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [8578, 64]}
  b: {x: 17, y: 18, address: 305419968, image: [17027, 8256]}
  c: {x: 17, y: 12, address: 1048576, image: [8320, 129]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 64, 129, 17, 15, 2596068992, 17, 18, 305419968, 64, 1], stream: [16512, 8256], reads: 258, barriers: 129, bytes_read: 33816576, c_image: [16898, 129]}
- id: tensix/far-offsets/Bfp4_b/k-major/90x1x92/depth1
  mt_kt_nt: [90, 1, 92]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: repeating
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [25283, 90]}
  b: {x: 17, y: 12, address: 2596068992, image: [25373, 92]}
  c: {x: 17, y: 15, address: 1073741824, image: [25465, 8280]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [90, 1, 92, 17, 18, 4026532032, 17, 12, 2596068992, 1, 0], stream: [24768, 8280], reads: 16560, barriers: 8280, bytes_read: 21726720, c_image: [33745, 8280]}
