schema: tilecert-tensix/1
group: tensix/square
count: 42
arrays_digest: 158fb2170bc5648c3d8e21304ce3dffb
cases:
- id: tensix/square/Float16_b/k-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 4]}
  b: {x: 17, y: 15, address: 305419968, image: [4, 4]}
  c: {x: 17, y: 18, address: 33554496, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 2, 2, 17, 12, 305419968, 17, 15, 305419968, 1, 0], stream: [0, 8], reads: 16, barriers: 8, bytes_read: 32768, c_image: [12, 4]}
- id: tensix/square/Float16_b/n-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [0, 4]}
  b: {x: 17, y: 18, address: 33554496, image: [16, 4]}
  c: {x: 17, y: 12, address: 4026532032, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 2, 2, 17, 15, 2596068992, 17, 18, 33554496, 1, 1], stream: [8, 8], reads: 16, barriers: 8, bytes_read: 32768, c_image: [12, 4]}
- id: tensix/square/Bfp8_b/k-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [0, 4]}
  b: {x: 17, y: 18, address: 1048576, image: [20, 4]}
  c: {x: 17, y: 12, address: 33554496, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 2, 2, 17, 15, 1048576, 17, 18, 1048576, 1, 0], stream: [0, 8], reads: 16, barriers: 8, bytes_read: 25088, c_image: [12, 4]}
- id: tensix/square/Bfp8_b/n-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [0, 4]}
  b: {x: 17, y: 12, address: 305419968, image: [24, 4]}
  c: {x: 17, y: 15, address: 305419968, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 2, 2, 17, 18, 1048576, 17, 12, 305419968, 1, 1], stream: [8, 8], reads: 16, barriers: 8, bytes_read: 25088, c_image: [12, 4]}
- id: tensix/square/Bfp4_b/k-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [28, 4]}
  b: {x: 17, y: 12, address: 4026532032, image: [32, 4]}
  c: {x: 17, y: 15, address: 33554496, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 2, 2, 17, 18, 4026532032, 17, 12, 4026532032, 1, 0], stream: [0, 8], reads: 16, barriers: 8, bytes_read: 20992, c_image: [36, 4]}
- id: tensix/square/Bfp4_b/n-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [28, 4]}
  b: {x: 17, y: 15, address: 1073741824, image: [40, 4]}
  c: {x: 17, y: 18, address: 305419968, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 2, 2, 17, 12, 4026532032, 17, 15, 1073741824, 1, 1], stream: [8, 8], reads: 16, barriers: 8, bytes_read: 20992, c_image: [36, 4]}
- id: tensix/square/Float16_b/k-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [0, 4]}
  b: {x: 17, y: 15, address: 2596068992, image: [4, 4]}
  c: {x: 17, y: 18, address: 4026532032, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 2, 2, 17, 12, 4026532032, 17, 15, 2596068992, 2, 0], stream: [0, 8], reads: 12, barriers: 4, bytes_read: 32768, c_image: [12, 4]}
- id: tensix/square/Float16_b/n-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [0, 4]}
  b: {x: 17, y: 18, address: 305419968, image: [16, 4]}
  c: {x: 17, y: 12, address: 33554496, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 2, 2, 17, 15, 4026532032, 17, 18, 305419968, 2, 1], stream: [8, 8], reads: 8, barriers: 4, bytes_read: 32768, c_image: [12, 4]}
- id: tensix/square/Bfp8_b/k-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [0, 4]}
  b: {x: 17, y: 12, address: 33554496, image: [20, 4]}
  c: {x: 17, y: 15, address: 305419968, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 2, 2, 17, 18, 305419968, 17, 12, 33554496, 2, 0], stream: [0, 8], reads: 12, barriers: 4, bytes_read: 25088, c_image: [12, 4]}
- id: tensix/square/Bfp8_b/n-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [0, 4]}
  b: {x: 17, y: 12, address: 1048576, image: [24, 4]}
  c: {x: 17, y: 15, address: 2596068992, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 2, 2, 17, 18, 1073741824, 17, 12, 1048576, 2, 1], stream: [8, 8], reads: 8, barriers: 4, bytes_read: 25088, c_image: [12, 4]}
- id: tensix/square/Bfp4_b/k-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [28, 4]}
  b: {x: 17, y: 18, address: 1048576, image: [32, 4]}
  c: {x: 17, y: 12, address: 1048576, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 2, 2, 17, 15, 1073741824, 17, 18, 1048576, 2, 0], stream: [0, 8], reads: 12, barriers: 4, bytes_read: 20992, c_image: [36, 4]}
- id: tensix/square/Bfp4_b/n-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [28, 4]}
  b: {x: 17, y: 15, address: 1073741824, image: [40, 4]}
  c: {x: 17, y: 18, address: 1073741824, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 2, 2, 17, 12, 33554496, 17, 15, 1073741824, 2, 1], stream: [8, 8], reads: 8, barriers: 4, bytes_read: 20992, c_image: [36, 4]}
- id: tensix/square/Float16_b/k-major/3x3x3/depth1
  mt_kt_nt: [3, 3, 3]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [44, 9]}
  b: {x: 17, y: 18, address: 4026532032, image: [53, 9]}
  c: {x: 17, y: 12, address: 1073741824, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [3, 3, 3, 17, 15, 2596068992, 17, 18, 4026532032, 1, 0], stream: [16, 27], reads: 54, barriers: 27, bytes_read: 110592, c_image: [71, 9]}
- id: tensix/square/Float16_b/n-major/3x3x3/depth1
  mt_kt_nt: [3, 3, 3]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [44, 9]}
  b: {x: 17, y: 15, address: 4026532032, image: [80, 9]}
  c: {x: 17, y: 18, address: 1048576, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [3, 3, 3, 17, 12, 2596068992, 17, 15, 4026532032, 1, 1], stream: [43, 27], reads: 54, barriers: 27, bytes_read: 110592, c_image: [71, 9]}
- id: tensix/square/Bfp8_b/k-major/3x3x3/depth1
  mt_kt_nt: [3, 3, 3]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [44, 9]}
  b: {x: 17, y: 18, address: 305419968, image: [89, 9]}
  c: {x: 17, y: 12, address: 33554496, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [3, 3, 3, 17, 15, 33554496, 17, 18, 305419968, 1, 0], stream: [16, 27], reads: 54, barriers: 27, bytes_read: 84672, c_image: [71, 9]}
- id: tensix/square/Bfp8_b/n-major/3x3x3/depth1
  mt_kt_nt: [3, 3, 3]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [44, 9]}
  b: {x: 17, y: 18, address: 4026532032, image: [98, 9]}
  c: {x: 17, y: 12, address: 2596068992, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [3, 3, 3, 17, 15, 1073741824, 17, 18, 4026532032, 1, 1], stream: [43, 27], reads: 54, barriers: 27, bytes_read: 84672, c_image: [71, 9]}
- id: tensix/square/Bfp4_b/k-major/3x3x3/depth1
  mt_kt_nt: [3, 3, 3]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [107, 9]}
  b: {x: 17, y: 15, address: 1073741824, image: [116, 9]}
  c: {x: 17, y: 18, address: 2596068992, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [3, 3, 3, 17, 12, 4026532032, 17, 15, 1073741824, 1, 0], stream: [16, 27], reads: 54, barriers: 27, bytes_read: 70848, c_image: [125, 9]}
- id: tensix/square/Bfp4_b/n-major/3x3x3/depth1
  mt_kt_nt: [3, 3, 3]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [107, 9]}
  b: {x: 17, y: 18, address: 305419968, image: [134, 9]}
  c: {x: 17, y: 12, address: 4026532032, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [3, 3, 3, 17, 15, 305419968, 17, 18, 305419968, 1, 1], stream: [43, 27], reads: 54, barriers: 27, bytes_read: 70848, c_image: [125, 9]}
- id: tensix/square/Float16_b/k-major/3x3x3/depth3
  mt_kt_nt: [3, 3, 3]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [44, 9]}
  b: {x: 17, y: 12, address: 1073741824, image: [53, 9]}
  c: {x: 17, y: 15, address: 33554496, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [3, 3, 3, 17, 18, 2596068992, 17, 12, 1073741824, 3, 0], stream: [16, 27], reads: 36, barriers: 9, bytes_read: 110592, c_image: [71, 9]}
- id: tensix/square/Float16_b/n-major/3x3x3/depth3
  mt_kt_nt: [3, 3, 3]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [44, 9]}
  b: {x: 17, y: 12, address: 305419968, image: [80, 9]}
  c: {x: 17, y: 15, address: 1073741824, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [3, 3, 3, 17, 18, 4026532032, 17, 12, 305419968, 3, 1], stream: [43, 27], reads: 18, barriers: 9, bytes_read: 110592, c_image: [71, 9]}
- id: tensix/square/Bfp8_b/k-major/3x3x3/depth3
  mt_kt_nt: [3, 3, 3]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [44, 9]}
  b: {x: 17, y: 18, address: 1048576, image: [89, 9]}
  c: {x: 17, y: 12, address: 33554496, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [3, 3, 3, 17, 15, 2596068992, 17, 18, 1048576, 3, 0], stream: [16, 27], reads: 36, barriers: 9, bytes_read: 84672, c_image: [71, 9]}
- id: tensix/square/Bfp8_b/n-major/3x3x3/depth3
  mt_kt_nt: [3, 3, 3]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [44, 9]}
  b: {x: 17, y: 12, address: 4026532032, image: [98, 9]}
  c: {x: 17, y: 15, address: 33554496, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [3, 3, 3, 17, 18, 33554496, 17, 12, 4026532032, 3, 1], stream: [43, 27], reads: 18, barriers: 9, bytes_read: 84672, c_image: [71, 9]}
- id: tensix/square/Bfp4_b/k-major/3x3x3/depth3
  mt_kt_nt: [3, 3, 3]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [107, 9]}
  b: {x: 17, y: 12, address: 1048576, image: [116, 9]}
  c: {x: 17, y: 15, address: 1048576, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [3, 3, 3, 17, 18, 1048576, 17, 12, 1048576, 3, 0], stream: [16, 27], reads: 36, barriers: 9, bytes_read: 70848, c_image: [125, 9]}
- id: tensix/square/Bfp4_b/n-major/3x3x3/depth3
  mt_kt_nt: [3, 3, 3]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [107, 9]}
  b: {x: 17, y: 18, address: 2596068992, image: [134, 9]}
  c: {x: 17, y: 12, address: 4026532032, image: [62, 9]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [3, 3, 3, 17, 15, 1048576, 17, 18, 2596068992, 3, 1], stream: [43, 27], reads: 18, barriers: 9, bytes_read: 70848, c_image: [125, 9]}
- id: tensix/square/Float16_b/k-major/1x4x4/depth1
  mt_kt_nt: [1, 4, 4]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [143, 4]}
  b: {x: 17, y: 18, address: 4026532032, image: [147, 16]}
  c: {x: 17, y: 12, address: 4026532032, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 4, 17, 15, 1073741824, 17, 18, 4026532032, 1, 0], stream: [70, 16], reads: 32, barriers: 16, bytes_read: 65536, c_image: [163, 4]}
- id: tensix/square/Float16_b/n-major/1x4x4/depth1
  mt_kt_nt: [1, 4, 4]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [143, 4]}
  b: {x: 17, y: 18, address: 1048576, image: [167, 16]}
  c: {x: 17, y: 12, address: 1073741824, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 4, 17, 15, 4026532032, 17, 18, 1048576, 1, 1], stream: [86, 16], reads: 32, barriers: 16, bytes_read: 65536, c_image: [163, 4]}
- id: tensix/square/Bfp8_b/k-major/1x4x4/depth1
  mt_kt_nt: [1, 4, 4]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [143, 4]}
  b: {x: 17, y: 18, address: 305419968, image: [183, 16]}
  c: {x: 17, y: 12, address: 305419968, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 4, 17, 15, 1073741824, 17, 18, 305419968, 1, 0], stream: [70, 16], reads: 32, barriers: 16, bytes_read: 50176, c_image: [163, 4]}
- id: tensix/square/Bfp8_b/n-major/1x4x4/depth1
  mt_kt_nt: [1, 4, 4]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [143, 4]}
  b: {x: 17, y: 12, address: 4026532032, image: [199, 16]}
  c: {x: 17, y: 15, address: 2596068992, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 4, 17, 18, 305419968, 17, 12, 4026532032, 1, 1], stream: [86, 16], reads: 32, barriers: 16, bytes_read: 50176, c_image: [163, 4]}
- id: tensix/square/Bfp4_b/k-major/1x4x4/depth1
  mt_kt_nt: [1, 4, 4]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [215, 4]}
  b: {x: 17, y: 12, address: 33554496, image: [219, 16]}
  c: {x: 17, y: 15, address: 1048576, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 4, 17, 18, 33554496, 17, 12, 33554496, 1, 0], stream: [70, 16], reads: 32, barriers: 16, bytes_read: 41984, c_image: [235, 4]}
- id: tensix/square/Bfp4_b/n-major/1x4x4/depth1
  mt_kt_nt: [1, 4, 4]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [215, 4]}
  b: {x: 17, y: 15, address: 1048576, image: [239, 16]}
  c: {x: 17, y: 18, address: 1048576, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 4, 17, 12, 1073741824, 17, 15, 1048576, 1, 1], stream: [86, 16], reads: 32, barriers: 16, bytes_read: 41984, c_image: [235, 4]}
- id: tensix/square/Float16_b/k-major/1x4x4/depth2
  mt_kt_nt: [1, 4, 4]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [143, 4]}
  b: {x: 17, y: 12, address: 2596068992, image: [147, 16]}
  c: {x: 17, y: 15, address: 1048576, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 4, 17, 18, 2596068992, 17, 12, 2596068992, 2, 0], stream: [70, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [163, 4]}
- id: tensix/square/Float16_b/n-major/1x4x4/depth2
  mt_kt_nt: [1, 4, 4]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [143, 4]}
  b: {x: 17, y: 12, address: 1073741824, image: [167, 16]}
  c: {x: 17, y: 15, address: 33554496, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 4, 17, 18, 4026532032, 17, 12, 1073741824, 2, 1], stream: [86, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [163, 4]}
- id: tensix/square/Bfp8_b/k-major/1x4x4/depth2
  mt_kt_nt: [1, 4, 4]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [143, 4]}
  b: {x: 17, y: 12, address: 33554496, image: [183, 16]}
  c: {x: 17, y: 15, address: 305419968, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 4, 17, 18, 1073741824, 17, 12, 33554496, 2, 0], stream: [70, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [163, 4]}
- id: tensix/square/Bfp8_b/n-major/1x4x4/depth2
  mt_kt_nt: [1, 4, 4]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [143, 4]}
  b: {x: 17, y: 12, address: 2596068992, image: [199, 16]}
  c: {x: 17, y: 15, address: 4026532032, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 4, 17, 18, 2596068992, 17, 12, 2596068992, 2, 1], stream: [86, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [163, 4]}
- id: tensix/square/Bfp4_b/k-major/1x4x4/depth2
  mt_kt_nt: [1, 4, 4]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [215, 4]}
  b: {x: 17, y: 18, address: 4026532032, image: [219, 16]}
  c: {x: 17, y: 12, address: 1048576, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 4, 17, 15, 4026532032, 17, 18, 4026532032, 2, 0], stream: [70, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [235, 4]}
- id: tensix/square/Bfp4_b/n-major/1x4x4/depth2
  mt_kt_nt: [1, 4, 4]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [215, 4]}
  b: {x: 17, y: 15, address: 33554496, image: [239, 16]}
  c: {x: 17, y: 18, address: 1048576, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 4, 17, 12, 305419968, 17, 15, 33554496, 2, 1], stream: [86, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [235, 4]}
- id: tensix/square/Float16_b/k-major/1x4x4/depth4
  mt_kt_nt: [1, 4, 4]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [143, 4]}
  b: {x: 17, y: 15, address: 33554496, image: [147, 16]}
  c: {x: 17, y: 18, address: 305419968, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 4, 17, 12, 1073741824, 17, 15, 33554496, 4, 0], stream: [70, 16], reads: 20, barriers: 4, bytes_read: 65536, c_image: [163, 4]}
- id: tensix/square/Float16_b/n-major/1x4x4/depth4
  mt_kt_nt: [1, 4, 4]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [143, 4]}
  b: {x: 17, y: 12, address: 1048576, image: [167, 16]}
  c: {x: 17, y: 15, address: 1048576, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 4, 17, 18, 305419968, 17, 12, 1048576, 4, 1], stream: [86, 16], reads: 8, barriers: 4, bytes_read: 65536, c_image: [163, 4]}
- id: tensix/square/Bfp8_b/k-major/1x4x4/depth4
  mt_kt_nt: [1, 4, 4]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [143, 4]}
  b: {x: 17, y: 12, address: 4026532032, image: [183, 16]}
  c: {x: 17, y: 15, address: 33554496, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 4, 17, 18, 33554496, 17, 12, 4026532032, 4, 0], stream: [70, 16], reads: 20, barriers: 4, bytes_read: 50176, c_image: [163, 4]}
- id: tensix/square/Bfp8_b/n-major/1x4x4/depth4
  mt_kt_nt: [1, 4, 4]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [143, 4]}
  b: {x: 17, y: 12, address: 4026532032, image: [199, 16]}
  c: {x: 17, y: 15, address: 2596068992, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 4, 17, 18, 1073741824, 17, 12, 4026532032, 4, 1], stream: [86, 16], reads: 8, barriers: 4, bytes_read: 50176, c_image: [163, 4]}
- id: tensix/square/Bfp4_b/k-major/1x4x4/depth4
  mt_kt_nt: [1, 4, 4]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [215, 4]}
  b: {x: 17, y: 18, address: 1048576, image: [219, 16]}
  c: {x: 17, y: 12, address: 4026532032, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 4, 17, 15, 1048576, 17, 18, 1048576, 4, 0], stream: [70, 16], reads: 20, barriers: 4, bytes_read: 41984, c_image: [235, 4]}
- id: tensix/square/Bfp4_b/n-major/1x4x4/depth4
  mt_kt_nt: [1, 4, 4]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [215, 4]}
  b: {x: 17, y: 15, address: 33554496, image: [239, 16]}
  c: {x: 17, y: 18, address: 33554496, image: [8, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 4, 17, 12, 4026532032, 17, 15, 33554496, 4, 1], stream: [86, 16], reads: 8, barriers: 4, bytes_read: 41984, c_image: [235, 4]}
