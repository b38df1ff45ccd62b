schema: tilecert-tensix/1
group: tensix/dense
count: 24
arrays_digest: c6594d1be2e6d70db32b64bf3a7f1ce9
cases:
- id: tensix/dense/Float16_b/k-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [0, 1]}
  b: {x: 17, y: 12, address: 305419968, image: [1, 1]}
  c: {x: 17, y: 15, address: 4026532032, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 1, 17, 18, 2596068992, 17, 12, 305419968, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 4096, c_image: [3, 1]}
- id: tensix/dense/Float16_b/n-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [0, 1]}
  b: {x: 17, y: 12, address: 1073741824, image: [1, 1]}
  c: {x: 17, y: 15, address: 2596068992, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 1, 17, 18, 2596068992, 17, 12, 1073741824, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 4096, c_image: [3, 1]}
- id: tensix/dense/Bfp8_b/k-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [0, 1]}
  b: {x: 17, y: 12, address: 33554496, image: [4, 1]}
  c: {x: 17, y: 15, address: 1048576, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 1, 17, 18, 4026532032, 17, 12, 33554496, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 3136, c_image: [3, 1]}
- id: tensix/dense/Bfp8_b/n-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [0, 1]}
  b: {x: 17, y: 15, address: 2596068992, image: [4, 1]}
  c: {x: 17, y: 18, address: 1048576, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 1, 17, 12, 2596068992, 17, 15, 2596068992, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 3136, c_image: [3, 1]}
- id: tensix/dense/Bfp4_b/k-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [0, 1]}
  b: {x: 17, y: 12, address: 1073741824, image: [5, 1]}
  c: {x: 17, y: 15, address: 1073741824, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 1, 17, 18, 2596068992, 17, 12, 1073741824, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 2624, c_image: [6, 1]}
- id: tensix/dense/Bfp4_b/n-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [0, 1]}
  b: {x: 17, y: 15, address: 1048576, image: [5, 1]}
  c: {x: 17, y: 18, address: 33554496, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 1, 17, 12, 4026532032, 17, 15, 1048576, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 2624, c_image: [6, 1]}
- id: tensix/dense/Float16_b/k-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [7, 4]}
  b: {x: 17, y: 15, address: 305419968, image: [11, 4]}
  c: {x: 17, y: 18, address: 33554496, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 2, 2, 17, 12, 305419968, 17, 15, 305419968, 1, 0], stream: [1, 8], reads: 16, barriers: 8, bytes_read: 32768, c_image: [19, 4]}
- id: tensix/dense/Float16_b/n-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [7, 4]}
  b: {x: 17, y: 18, address: 33554496, image: [23, 4]}
  c: {x: 17, y: 12, address: 4026532032, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 2, 2, 17, 15, 2596068992, 17, 18, 33554496, 1, 1], stream: [9, 8], reads: 16, barriers: 8, bytes_read: 32768, c_image: [19, 4]}
- id: tensix/dense/Bfp8_b/k-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [7, 4]}
  b: {x: 17, y: 18, address: 1048576, image: [27, 4]}
  c: {x: 17, y: 12, address: 33554496, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 2, 2, 17, 15, 1048576, 17, 18, 1048576, 1, 0], stream: [1, 8], reads: 16, barriers: 8, bytes_read: 25088, c_image: [19, 4]}
- id: tensix/dense/Bfp8_b/n-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [7, 4]}
  b: {x: 17, y: 12, address: 305419968, image: [31, 4]}
  c: {x: 17, y: 15, address: 305419968, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 2, 2, 17, 18, 1048576, 17, 12, 305419968, 1, 1], stream: [9, 8], reads: 16, barriers: 8, bytes_read: 25088, c_image: [19, 4]}
- id: tensix/dense/Bfp4_b/k-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [7, 4]}
  b: {x: 17, y: 12, address: 4026532032, image: [35, 4]}
  c: {x: 17, y: 15, address: 33554496, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 2, 2, 17, 18, 4026532032, 17, 12, 4026532032, 1, 0], stream: [1, 8], reads: 16, barriers: 8, bytes_read: 20992, c_image: [19, 4]}
- id: tensix/dense/Bfp4_b/n-major/2x2x2/depth1
  mt_kt_nt: [2, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [7, 4]}
  b: {x: 17, y: 15, address: 1073741824, image: [39, 4]}
  c: {x: 17, y: 18, address: 305419968, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 2, 2, 17, 12, 4026532032, 17, 15, 1073741824, 1, 1], stream: [9, 8], reads: 16, barriers: 8, bytes_read: 20992, c_image: [19, 4]}
- id: tensix/dense/Float16_b/k-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [7, 4]}
  b: {x: 17, y: 15, address: 2596068992, image: [11, 4]}
  c: {x: 17, y: 18, address: 4026532032, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 2, 2, 17, 12, 4026532032, 17, 15, 2596068992, 2, 0], stream: [1, 8], reads: 12, barriers: 4, bytes_read: 32768, c_image: [19, 4]}
- id: tensix/dense/Float16_b/n-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [7, 4]}
  b: {x: 17, y: 18, address: 305419968, image: [23, 4]}
  c: {x: 17, y: 12, address: 33554496, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 2, 2, 17, 15, 4026532032, 17, 18, 305419968, 2, 1], stream: [9, 8], reads: 8, barriers: 4, bytes_read: 32768, c_image: [19, 4]}
- id: tensix/dense/Bfp8_b/k-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [7, 4]}
  b: {x: 17, y: 12, address: 33554496, image: [27, 4]}
  c: {x: 17, y: 15, address: 305419968, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 2, 2, 17, 18, 305419968, 17, 12, 33554496, 2, 0], stream: [1, 8], reads: 12, barriers: 4, bytes_read: 25088, c_image: [19, 4]}
- id: tensix/dense/Bfp8_b/n-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [7, 4]}
  b: {x: 17, y: 12, address: 1048576, image: [31, 4]}
  c: {x: 17, y: 15, address: 2596068992, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 2, 2, 17, 18, 1073741824, 17, 12, 1048576, 2, 1], stream: [9, 8], reads: 8, barriers: 4, bytes_read: 25088, c_image: [19, 4]}
- id: tensix/dense/Bfp4_b/k-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [7, 4]}
  b: {x: 17, y: 18, address: 1048576, image: [35, 4]}
  c: {x: 17, y: 12, address: 1048576, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 2, 2, 17, 15, 1073741824, 17, 18, 1048576, 2, 0], stream: [1, 8], reads: 12, barriers: 4, bytes_read: 20992, c_image: [19, 4]}
- id: tensix/dense/Bfp4_b/n-major/2x2x2/depth2
  mt_kt_nt: [2, 2, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [7, 4]}
  b: {x: 17, y: 15, address: 1073741824, image: [39, 4]}
  c: {x: 17, y: 18, address: 1073741824, image: [15, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 2, 2, 17, 12, 33554496, 17, 15, 1073741824, 2, 1], stream: [9, 8], reads: 8, barriers: 4, bytes_read: 20992, c_image: [19, 4]}
- id: tensix/dense/Float16_b/k-major/1x4x2/depth2
  mt_kt_nt: [1, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [43, 4]}
  b: {x: 17, y: 15, address: 2596068992, image: [47, 8]}
  c: {x: 17, y: 18, address: 1048576, image: [55, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 2, 17, 12, 33554496, 17, 15, 2596068992, 2, 0], stream: [17, 8], reads: 12, barriers: 4, bytes_read: 32768, c_image: [57, 2]}
- id: tensix/dense/Float16_b/n-major/1x4x2/depth2
  mt_kt_nt: [1, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [43, 4]}
  b: {x: 17, y: 15, address: 33554496, image: [59, 8]}
  c: {x: 17, y: 18, address: 305419968, image: [55, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 2, 17, 12, 4026532032, 17, 15, 33554496, 2, 1], stream: [25, 8], reads: 8, barriers: 4, bytes_read: 32768, c_image: [57, 2]}
- id: tensix/dense/Bfp8_b/k-major/1x4x2/depth2
  mt_kt_nt: [1, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [43, 4]}
  b: {x: 17, y: 12, address: 305419968, image: [67, 8]}
  c: {x: 17, y: 15, address: 33554496, image: [55, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 2, 17, 18, 305419968, 17, 12, 305419968, 2, 0], stream: [17, 8], reads: 12, barriers: 4, bytes_read: 25088, c_image: [57, 2]}
- id: tensix/dense/Bfp8_b/n-major/1x4x2/depth2
  mt_kt_nt: [1, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [43, 4]}
  b: {x: 17, y: 12, address: 4026532032, image: [75, 8]}
  c: {x: 17, y: 15, address: 1073741824, image: [55, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 2, 17, 18, 1073741824, 17, 12, 4026532032, 2, 1], stream: [25, 8], reads: 8, barriers: 4, bytes_read: 25088, c_image: [57, 2]}
- id: tensix/dense/Bfp4_b/k-major/1x4x2/depth2
  mt_kt_nt: [1, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [43, 4]}
  b: {x: 17, y: 18, address: 1073741824, image: [83, 8]}
  c: {x: 17, y: 12, address: 2596068992, image: [55, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 2, 17, 15, 4026532032, 17, 18, 1073741824, 2, 0], stream: [17, 8], reads: 12, barriers: 4, bytes_read: 20992, c_image: [57, 2]}
- id: tensix/dense/Bfp4_b/n-major/1x4x2/depth2
  mt_kt_nt: [1, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: dense
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [43, 4]}
  b: {x: 17, y: 18, address: 1048576, image: [91, 8]}
  c: {x: 17, y: 12, address: 305419968, image: [55, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 2, 17, 15, 1048576, 17, 18, 1048576, 2, 1], stream: [25, 8], reads: 8, barriers: 4, bytes_read: 20992, c_image: [57, 2]}
