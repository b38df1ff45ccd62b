schema: tilecert-tensix/1
group: tensix/oblong
count: 36
arrays_digest: 24e8823916ece73b18233d0fabcb4dab
cases:
- id: tensix/oblong/Float16_b/k-major/7x2x1/depth1
  mt_kt_nt: [7, 2, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [0, 14]}
  b: {x: 17, y: 18, address: 305419968, image: [14, 2]}
  c: {x: 17, y: 12, address: 305419968, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [7, 2, 1, 17, 15, 33554496, 17, 18, 305419968, 1, 0], stream: [0, 14], reads: 28, barriers: 14, bytes_read: 57344, c_image: [23, 7]}
- id: tensix/oblong/Float16_b/n-major/7x2x1/depth1
  mt_kt_nt: [7, 2, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [0, 14]}
  b: {x: 17, y: 12, address: 2596068992, image: [14, 2]}
  c: {x: 17, y: 15, address: 2596068992, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [7, 2, 1, 17, 18, 1073741824, 17, 12, 2596068992, 1, 1], stream: [0, 14], reads: 28, barriers: 14, bytes_read: 57344, c_image: [23, 7]}
- id: tensix/oblong/Bfp8_b/k-major/7x2x1/depth1
  mt_kt_nt: [7, 2, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [0, 14]}
  b: {x: 17, y: 12, address: 2596068992, image: [30, 2]}
  c: {x: 17, y: 15, address: 305419968, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [7, 2, 1, 17, 18, 1073741824, 17, 12, 2596068992, 1, 0], stream: [0, 14], reads: 28, barriers: 14, bytes_read: 43904, c_image: [23, 7]}
- id: tensix/oblong/Bfp8_b/n-major/7x2x1/depth1
  mt_kt_nt: [7, 2, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [0, 14]}
  b: {x: 17, y: 15, address: 4026532032, image: [30, 2]}
  c: {x: 17, y: 18, address: 1048576, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [7, 2, 1, 17, 12, 1073741824, 17, 15, 4026532032, 1, 1], stream: [0, 14], reads: 28, barriers: 14, bytes_read: 43904, c_image: [23, 7]}
- id: tensix/oblong/Bfp4_b/k-major/7x2x1/depth1
  mt_kt_nt: [7, 2, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [32, 14]}
  b: {x: 17, y: 12, address: 305419968, image: [46, 2]}
  c: {x: 17, y: 15, address: 1073741824, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [7, 2, 1, 17, 18, 305419968, 17, 12, 305419968, 1, 0], stream: [0, 14], reads: 28, barriers: 14, bytes_read: 36736, c_image: [48, 7]}
- id: tensix/oblong/Bfp4_b/n-major/7x2x1/depth1
  mt_kt_nt: [7, 2, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [32, 14]}
  b: {x: 17, y: 12, address: 1073741824, image: [46, 2]}
  c: {x: 17, y: 15, address: 1073741824, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [7, 2, 1, 17, 18, 305419968, 17, 12, 1073741824, 1, 1], stream: [0, 14], reads: 28, barriers: 14, bytes_read: 36736, c_image: [48, 7]}
- id: tensix/oblong/Float16_b/k-major/7x2x1/depth2
  mt_kt_nt: [7, 2, 1]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [0, 14]}
  b: {x: 17, y: 12, address: 4026532032, image: [14, 2]}
  c: {x: 17, y: 15, address: 305419968, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [7, 2, 1, 17, 18, 305419968, 17, 12, 4026532032, 2, 0], stream: [0, 14], reads: 21, barriers: 7, bytes_read: 57344, c_image: [23, 7]}
- id: tensix/oblong/Float16_b/n-major/7x2x1/depth2
  mt_kt_nt: [7, 2, 1]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [0, 14]}
  b: {x: 17, y: 18, address: 4026532032, image: [14, 2]}
  c: {x: 17, y: 12, address: 33554496, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [7, 2, 1, 17, 15, 1048576, 17, 18, 4026532032, 2, 1], stream: [0, 14], reads: 14, barriers: 7, bytes_read: 57344, c_image: [23, 7]}
- id: tensix/oblong/Bfp8_b/k-major/7x2x1/depth2
  mt_kt_nt: [7, 2, 1]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [0, 14]}
  b: {x: 17, y: 18, address: 33554496, image: [30, 2]}
  c: {x: 17, y: 12, address: 4026532032, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [7, 2, 1, 17, 15, 1073741824, 17, 18, 33554496, 2, 0], stream: [0, 14], reads: 21, barriers: 7, bytes_read: 43904, c_image: [23, 7]}
- id: tensix/oblong/Bfp8_b/n-major/7x2x1/depth2
  mt_kt_nt: [7, 2, 1]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [0, 14]}
  b: {x: 17, y: 18, address: 4026532032, image: [30, 2]}
  c: {x: 17, y: 12, address: 4026532032, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [7, 2, 1, 17, 15, 305419968, 17, 18, 4026532032, 2, 1], stream: [0, 14], reads: 14, barriers: 7, bytes_read: 43904, c_image: [23, 7]}
- id: tensix/oblong/Bfp4_b/k-major/7x2x1/depth2
  mt_kt_nt: [7, 2, 1]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [32, 14]}
  b: {x: 17, y: 18, address: 2596068992, image: [46, 2]}
  c: {x: 17, y: 12, address: 2596068992, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [7, 2, 1, 17, 15, 1048576, 17, 18, 2596068992, 2, 0], stream: [0, 14], reads: 21, barriers: 7, bytes_read: 36736, c_image: [48, 7]}
- id: tensix/oblong/Bfp4_b/n-major/7x2x1/depth2
  mt_kt_nt: [7, 2, 1]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [32, 14]}
  b: {x: 17, y: 12, address: 1073741824, image: [46, 2]}
  c: {x: 17, y: 15, address: 2596068992, image: [16, 7]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [7, 2, 1, 17, 18, 305419968, 17, 12, 1073741824, 2, 1], stream: [0, 14], reads: 14, barriers: 7, bytes_read: 36736, c_image: [48, 7]}
- id: tensix/oblong/Float16_b/k-major/1x2x9/depth1
  mt_kt_nt: [1, 2, 9]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [55, 2]}
  b: {x: 17, y: 12, address: 33554496, image: [57, 18]}
  c: {x: 17, y: 15, address: 33554496, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 2, 9, 17, 18, 1073741824, 17, 12, 33554496, 1, 0], stream: [14, 18], reads: 36, barriers: 18, bytes_read: 73728, c_image: [84, 9]}
- id: tensix/oblong/Float16_b/n-major/1x2x9/depth1
  mt_kt_nt: [1, 2, 9]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [55, 2]}
  b: {x: 17, y: 18, address: 1048576, image: [93, 18]}
  c: {x: 17, y: 12, address: 1073741824, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 2, 9, 17, 15, 33554496, 17, 18, 1048576, 1, 1], stream: [32, 18], reads: 36, barriers: 18, bytes_read: 73728, c_image: [84, 9]}
- id: tensix/oblong/Bfp8_b/k-major/1x2x9/depth1
  mt_kt_nt: [1, 2, 9]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [55, 2]}
  b: {x: 17, y: 12, address: 1073741824, image: [111, 18]}
  c: {x: 17, y: 15, address: 1048576, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 2, 9, 17, 18, 2596068992, 17, 12, 1073741824, 1, 0], stream: [14, 18], reads: 36, barriers: 18, bytes_read: 56448, c_image: [84, 9]}
- id: tensix/oblong/Bfp8_b/n-major/1x2x9/depth1
  mt_kt_nt: [1, 2, 9]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [55, 2]}
  b: {x: 17, y: 15, address: 1048576, image: [129, 18]}
  c: {x: 17, y: 18, address: 1073741824, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 2, 9, 17, 12, 33554496, 17, 15, 1048576, 1, 1], stream: [32, 18], reads: 36, barriers: 18, bytes_read: 56448, c_image: [84, 9]}
- id: tensix/oblong/Bfp4_b/k-major/1x2x9/depth1
  mt_kt_nt: [1, 2, 9]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [147, 2]}
  b: {x: 17, y: 12, address: 2596068992, image: [149, 18]}
  c: {x: 17, y: 15, address: 1048576, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 2, 9, 17, 18, 4026532032, 17, 12, 2596068992, 1, 0], stream: [14, 18], reads: 36, barriers: 18, bytes_read: 47232, c_image: [167, 9]}
- id: tensix/oblong/Bfp4_b/n-major/1x2x9/depth1
  mt_kt_nt: [1, 2, 9]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [147, 2]}
  b: {x: 17, y: 15, address: 305419968, image: [176, 18]}
  c: {x: 17, y: 18, address: 1073741824, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 2, 9, 17, 12, 305419968, 17, 15, 305419968, 1, 1], stream: [32, 18], reads: 36, barriers: 18, bytes_read: 47232, c_image: [167, 9]}
- id: tensix/oblong/Float16_b/k-major/1x2x9/depth2
  mt_kt_nt: [1, 2, 9]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [55, 2]}
  b: {x: 17, y: 12, address: 4026532032, image: [57, 18]}
  c: {x: 17, y: 15, address: 1073741824, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 2, 9, 17, 18, 4026532032, 17, 12, 4026532032, 2, 0], stream: [14, 18], reads: 27, barriers: 9, bytes_read: 73728, c_image: [84, 9]}
- id: tensix/oblong/Float16_b/n-major/1x2x9/depth2
  mt_kt_nt: [1, 2, 9]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [55, 2]}
  b: {x: 17, y: 15, address: 33554496, image: [93, 18]}
  c: {x: 17, y: 18, address: 2596068992, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 2, 9, 17, 12, 305419968, 17, 15, 33554496, 2, 1], stream: [32, 18], reads: 18, barriers: 9, bytes_read: 73728, c_image: [84, 9]}
- id: tensix/oblong/Bfp8_b/k-major/1x2x9/depth2
  mt_kt_nt: [1, 2, 9]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [55, 2]}
  b: {x: 17, y: 15, address: 305419968, image: [111, 18]}
  c: {x: 17, y: 18, address: 1048576, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 2, 9, 17, 12, 1048576, 17, 15, 305419968, 2, 0], stream: [14, 18], reads: 27, barriers: 9, bytes_read: 56448, c_image: [84, 9]}
- id: tensix/oblong/Bfp8_b/n-major/1x2x9/depth2
  mt_kt_nt: [1, 2, 9]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [55, 2]}
  b: {x: 17, y: 18, address: 2596068992, image: [129, 18]}
  c: {x: 17, y: 12, address: 305419968, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 2, 9, 17, 15, 305419968, 17, 18, 2596068992, 2, 1], stream: [32, 18], reads: 18, barriers: 9, bytes_read: 56448, c_image: [84, 9]}
- id: tensix/oblong/Bfp4_b/k-major/1x2x9/depth2
  mt_kt_nt: [1, 2, 9]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [147, 2]}
  b: {x: 17, y: 18, address: 1048576, image: [149, 18]}
  c: {x: 17, y: 12, address: 4026532032, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 2, 9, 17, 15, 305419968, 17, 18, 1048576, 2, 0], stream: [14, 18], reads: 27, barriers: 9, bytes_read: 47232, c_image: [167, 9]}
- id: tensix/oblong/Bfp4_b/n-major/1x2x9/depth2
  mt_kt_nt: [1, 2, 9]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [147, 2]}
  b: {x: 17, y: 15, address: 1048576, image: [176, 18]}
  c: {x: 17, y: 18, address: 305419968, image: [75, 9]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 2, 9, 17, 12, 305419968, 17, 15, 1048576, 2, 1], stream: [32, 18], reads: 18, barriers: 9, bytes_read: 47232, c_image: [167, 9]}
- id: tensix/oblong/Float16_b/k-major/2x6x3/depth2
  mt_kt_nt: [2, 6, 3]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [194, 12]}
  b: {x: 17, y: 12, address: 2596068992, image: [206, 18]}
  c: {x: 17, y: 15, address: 2596068992, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 6, 3, 17, 18, 1048576, 17, 12, 2596068992, 2, 0], stream: [50, 36], reads: 54, barriers: 18, bytes_read: 147456, c_image: [230, 6]}
- id: tensix/oblong/Float16_b/n-major/2x6x3/depth2
  mt_kt_nt: [2, 6, 3]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [194, 12]}
  b: {x: 17, y: 15, address: 1048576, image: [236, 18]}
  c: {x: 17, y: 18, address: 2596068992, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 6, 3, 17, 12, 305419968, 17, 15, 1048576, 2, 1], stream: [86, 36], reads: 36, barriers: 18, bytes_read: 147456, c_image: [230, 6]}
- id: tensix/oblong/Bfp8_b/k-major/2x6x3/depth2
  mt_kt_nt: [2, 6, 3]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [194, 12]}
  b: {x: 17, y: 18, address: 4026532032, image: [254, 18]}
  c: {x: 17, y: 12, address: 1073741824, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 6, 3, 17, 15, 2596068992, 17, 18, 4026532032, 2, 0], stream: [50, 36], reads: 54, barriers: 18, bytes_read: 112896, c_image: [230, 6]}
- id: tensix/oblong/Bfp8_b/n-major/2x6x3/depth2
  mt_kt_nt: [2, 6, 3]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [194, 12]}
  b: {x: 17, y: 12, address: 2596068992, image: [272, 18]}
  c: {x: 17, y: 15, address: 2596068992, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 6, 3, 17, 18, 2596068992, 17, 12, 2596068992, 2, 1], stream: [86, 36], reads: 36, barriers: 18, bytes_read: 112896, c_image: [230, 6]}
- id: tensix/oblong/Bfp4_b/k-major/2x6x3/depth2
  mt_kt_nt: [2, 6, 3]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [290, 12]}
  b: {x: 17, y: 12, address: 1073741824, image: [302, 18]}
  c: {x: 17, y: 15, address: 1073741824, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 6, 3, 17, 18, 2596068992, 17, 12, 1073741824, 2, 0], stream: [50, 36], reads: 54, barriers: 18, bytes_read: 94464, c_image: [320, 6]}
- id: tensix/oblong/Bfp4_b/n-major/2x6x3/depth2
  mt_kt_nt: [2, 6, 3]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [290, 12]}
  b: {x: 17, y: 15, address: 305419968, image: [326, 18]}
  c: {x: 17, y: 18, address: 1073741824, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 6, 3, 17, 12, 1073741824, 17, 15, 305419968, 2, 1], stream: [86, 36], reads: 36, barriers: 18, bytes_read: 94464, c_image: [320, 6]}
- id: tensix/oblong/Float16_b/k-major/2x6x3/depth3
  mt_kt_nt: [2, 6, 3]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [194, 12]}
  b: {x: 17, y: 18, address: 2596068992, image: [206, 18]}
  c: {x: 17, y: 12, address: 1073741824, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 6, 3, 17, 15, 305419968, 17, 18, 2596068992, 3, 0], stream: [50, 36], reads: 48, barriers: 12, bytes_read: 147456, c_image: [230, 6]}
- id: tensix/oblong/Float16_b/n-major/2x6x3/depth3
  mt_kt_nt: [2, 6, 3]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [194, 12]}
  b: {x: 17, y: 18, address: 1073741824, image: [236, 18]}
  c: {x: 17, y: 12, address: 1048576, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 6, 3, 17, 15, 33554496, 17, 18, 1073741824, 3, 1], stream: [86, 36], reads: 24, barriers: 12, bytes_read: 147456, c_image: [230, 6]}
- id: tensix/oblong/Bfp8_b/k-major/2x6x3/depth3
  mt_kt_nt: [2, 6, 3]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [194, 12]}
  b: {x: 17, y: 12, address: 2596068992, image: [254, 18]}
  c: {x: 17, y: 15, address: 2596068992, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 6, 3, 17, 18, 1073741824, 17, 12, 2596068992, 3, 0], stream: [50, 36], reads: 48, barriers: 12, bytes_read: 112896, c_image: [230, 6]}
- id: tensix/oblong/Bfp8_b/n-major/2x6x3/depth3
  mt_kt_nt: [2, 6, 3]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [194, 12]}
  b: {x: 17, y: 15, address: 1073741824, image: [272, 18]}
  c: {x: 17, y: 18, address: 1073741824, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 6, 3, 17, 12, 4026532032, 17, 15, 1073741824, 3, 1], stream: [86, 36], reads: 24, barriers: 12, bytes_read: 112896, c_image: [230, 6]}
- id: tensix/oblong/Bfp4_b/k-major/2x6x3/depth3
  mt_kt_nt: [2, 6, 3]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [290, 12]}
  b: {x: 17, y: 18, address: 2596068992, image: [302, 18]}
  c: {x: 17, y: 12, address: 33554496, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 6, 3, 17, 15, 305419968, 17, 18, 2596068992, 3, 0], stream: [50, 36], reads: 48, barriers: 12, bytes_read: 94464, c_image: [320, 6]}
- id: tensix/oblong/Bfp4_b/n-major/2x6x3/depth3
  mt_kt_nt: [2, 6, 3]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [290, 12]}
  b: {x: 17, y: 15, address: 33554496, image: [326, 18]}
  c: {x: 17, y: 18, address: 2596068992, image: [224, 6]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 6, 3, 17, 12, 2596068992, 17, 15, 33554496, 3, 1], stream: [86, 36], reads: 24, barriers: 12, bytes_read: 94464, c_image: [320, 6]}
