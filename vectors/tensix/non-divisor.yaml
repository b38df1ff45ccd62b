schema: tilecert-tensix/1
group: tensix/non-divisor
count: 48
arrays_digest: 44eac0fed4957d8213bd6e54294112c7
cases:
- id: tensix/non-divisor/Float16_b/k-major/1x1x2/handed2
  mt_kt_nt: [1, 1, 2]
  depth: 2
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [0, 1]}
  b: {x: 17, y: 12, address: 1073741824, image: [1, 2]}
  c: {x: 17, y: 15, address: 305419968, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 2, 17, 18, 4026532032, 17, 12, 1073741824, 2, 0], stream: [0, 2], reads: 4, barriers: 2, bytes_read: 8192, c_image: [5, 2]}
- id: tensix/non-divisor/Float16_b/n-major/1x1x2/handed2
  mt_kt_nt: [1, 1, 2]
  depth: 2
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [0, 1]}
  b: {x: 17, y: 15, address: 33554496, image: [1, 2]}
  c: {x: 17, y: 18, address: 305419968, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 2, 17, 12, 4026532032, 17, 15, 33554496, 2, 1], stream: [0, 2], reads: 4, barriers: 2, bytes_read: 8192, c_image: [5, 2]}
- id: tensix/non-divisor/Bfp8_b/k-major/1x1x2/handed2
  mt_kt_nt: [1, 1, 2]
  depth: 2
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 1]}
  b: {x: 17, y: 15, address: 305419968, image: [7, 2]}
  c: {x: 17, y: 18, address: 305419968, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 2, 17, 12, 305419968, 17, 15, 305419968, 2, 0], stream: [0, 2], reads: 4, barriers: 2, bytes_read: 6272, c_image: [5, 2]}
- id: tensix/non-divisor/Bfp8_b/n-major/1x1x2/handed2
  mt_kt_nt: [1, 1, 2]
  depth: 2
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [0, 1]}
  b: {x: 17, y: 15, address: 33554496, image: [7, 2]}
  c: {x: 17, y: 18, address: 305419968, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 2, 17, 12, 1073741824, 17, 15, 33554496, 2, 1], stream: [0, 2], reads: 4, barriers: 2, bytes_read: 6272, c_image: [5, 2]}
- id: tensix/non-divisor/Bfp4_b/k-major/1x1x2/handed2
  mt_kt_nt: [1, 1, 2]
  depth: 2
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [9, 1]}
  b: {x: 17, y: 15, address: 2596068992, image: [10, 2]}
  c: {x: 17, y: 18, address: 4026532032, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 2, 17, 12, 1048576, 17, 15, 2596068992, 2, 0], stream: [0, 2], reads: 4, barriers: 2, bytes_read: 5248, c_image: [12, 2]}
- id: tensix/non-divisor/Bfp4_b/n-major/1x1x2/handed2
  mt_kt_nt: [1, 1, 2]
  depth: 2
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [9, 1]}
  b: {x: 17, y: 12, address: 1048576, image: [10, 2]}
  c: {x: 17, y: 15, address: 4026532032, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 2, 17, 18, 1048576, 17, 12, 1048576, 2, 1], stream: [0, 2], reads: 4, barriers: 2, bytes_read: 5248, c_image: [12, 2]}
- id: tensix/non-divisor/Float16_b/k-major/2x3x2/handed2
  mt_kt_nt: [2, 3, 2]
  depth: 2
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [14, 6]}
  b: {x: 17, y: 12, address: 2596068992, image: [20, 6]}
  c: {x: 17, y: 15, address: 33554496, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 2, 17, 18, 305419968, 17, 12, 2596068992, 2, 0], stream: [2, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [30, 4]}
- id: tensix/non-divisor/Float16_b/n-major/2x3x2/handed2
  mt_kt_nt: [2, 3, 2]
  depth: 2
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [14, 6]}
  b: {x: 17, y: 15, address: 1073741824, image: [34, 6]}
  c: {x: 17, y: 18, address: 1073741824, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 2, 17, 12, 33554496, 17, 15, 1073741824, 2, 1], stream: [14, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [30, 4]}
- id: tensix/non-divisor/Bfp8_b/k-major/2x3x2/handed2
  mt_kt_nt: [2, 3, 2]
  depth: 2
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [14, 6]}
  b: {x: 17, y: 15, address: 1048576, image: [40, 6]}
  c: {x: 17, y: 18, address: 4026532032, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 2, 17, 12, 1048576, 17, 15, 1048576, 2, 0], stream: [2, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [30, 4]}
- id: tensix/non-divisor/Bfp8_b/n-major/2x3x2/handed2
  mt_kt_nt: [2, 3, 2]
  depth: 2
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [14, 6]}
  b: {x: 17, y: 18, address: 2596068992, image: [46, 6]}
  c: {x: 17, y: 12, address: 2596068992, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 2, 17, 15, 4026532032, 17, 18, 2596068992, 2, 1], stream: [14, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [30, 4]}
- id: tensix/non-divisor/Bfp4_b/k-major/2x3x2/handed2
  mt_kt_nt: [2, 3, 2]
  depth: 2
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [52, 6]}
  b: {x: 17, y: 18, address: 2596068992, image: [58, 6]}
  c: {x: 17, y: 12, address: 33554496, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 2, 17, 15, 4026532032, 17, 18, 2596068992, 2, 0], stream: [2, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [64, 4]}
- id: tensix/non-divisor/Bfp4_b/n-major/2x3x2/handed2
  mt_kt_nt: [2, 3, 2]
  depth: 2
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [52, 6]}
  b: {x: 17, y: 15, address: 33554496, image: [68, 6]}
  c: {x: 17, y: 18, address: 33554496, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 2, 17, 12, 305419968, 17, 15, 33554496, 2, 1], stream: [14, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [64, 4]}
- id: tensix/non-divisor/Float16_b/k-major/2x3x2/handed4
  mt_kt_nt: [2, 3, 2]
  depth: 4
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [14, 6]}
  b: {x: 17, y: 18, address: 1073741824, image: [20, 6]}
  c: {x: 17, y: 12, address: 2596068992, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 2, 17, 15, 305419968, 17, 18, 1073741824, 4, 0], stream: [2, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [30, 4]}
- id: tensix/non-divisor/Float16_b/n-major/2x3x2/handed4
  mt_kt_nt: [2, 3, 2]
  depth: 4
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [14, 6]}
  b: {x: 17, y: 15, address: 1048576, image: [34, 6]}
  c: {x: 17, y: 18, address: 4026532032, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 2, 17, 12, 33554496, 17, 15, 1048576, 4, 1], stream: [14, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [30, 4]}
- id: tensix/non-divisor/Bfp8_b/k-major/2x3x2/handed4
  mt_kt_nt: [2, 3, 2]
  depth: 4
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [14, 6]}
  b: {x: 17, y: 18, address: 4026532032, image: [40, 6]}
  c: {x: 17, y: 12, address: 305419968, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 2, 17, 15, 2596068992, 17, 18, 4026532032, 4, 0], stream: [2, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [30, 4]}
- id: tensix/non-divisor/Bfp8_b/n-major/2x3x2/handed4
  mt_kt_nt: [2, 3, 2]
  depth: 4
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [14, 6]}
  b: {x: 17, y: 12, address: 1073741824, image: [46, 6]}
  c: {x: 17, y: 15, address: 4026532032, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 2, 17, 18, 4026532032, 17, 12, 1073741824, 4, 1], stream: [14, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [30, 4]}
- id: tensix/non-divisor/Bfp4_b/k-major/2x3x2/handed4
  mt_kt_nt: [2, 3, 2]
  depth: 4
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [52, 6]}
  b: {x: 17, y: 12, address: 33554496, image: [58, 6]}
  c: {x: 17, y: 15, address: 1073741824, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 2, 17, 18, 1048576, 17, 12, 33554496, 4, 0], stream: [2, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [64, 4]}
- id: tensix/non-divisor/Bfp4_b/n-major/2x3x2/handed4
  mt_kt_nt: [2, 3, 2]
  depth: 4
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [52, 6]}
  b: {x: 17, y: 18, address: 4026532032, image: [68, 6]}
  c: {x: 17, y: 12, address: 1048576, image: [26, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 2, 17, 15, 4026532032, 17, 18, 4026532032, 4, 1], stream: [14, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [64, 4]}
- id: tensix/non-divisor/Float16_b/k-major/1x6x2/handed4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [74, 6]}
  b: {x: 17, y: 18, address: 4026532032, image: [80, 12]}
  c: {x: 17, y: 12, address: 1048576, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 33554496, 17, 18, 4026532032, 4, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [92, 2]}
- id: tensix/non-divisor/Float16_b/n-major/1x6x2/handed4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [74, 6]}
  b: {x: 17, y: 18, address: 2596068992, image: [94, 12]}
  c: {x: 17, y: 12, address: 1073741824, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 4026532032, 17, 18, 2596068992, 4, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp8_b/k-major/1x6x2/handed4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [74, 6]}
  b: {x: 17, y: 18, address: 1073741824, image: [106, 12]}
  c: {x: 17, y: 12, address: 33554496, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 15, 33554496, 17, 18, 1073741824, 4, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp8_b/n-major/1x6x2/handed4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [74, 6]}
  b: {x: 17, y: 15, address: 1073741824, image: [118, 12]}
  c: {x: 17, y: 18, address: 1073741824, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 12, 305419968, 17, 15, 1073741824, 4, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp4_b/k-major/1x6x2/handed4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [130, 6]}
  b: {x: 17, y: 15, address: 33554496, image: [136, 12]}
  c: {x: 17, y: 18, address: 305419968, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 33554496, 17, 15, 33554496, 4, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [148, 2]}
- id: tensix/non-divisor/Bfp4_b/n-major/1x6x2/handed4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [130, 6]}
  b: {x: 17, y: 15, address: 33554496, image: [150, 12]}
  c: {x: 17, y: 18, address: 33554496, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 33554496, 17, 15, 33554496, 4, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [148, 2]}
- id: tensix/non-divisor/Float16_b/k-major/1x6x2/handed5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [74, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [80, 12]}
  c: {x: 17, y: 18, address: 1048576, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 12, 33554496, 17, 15, 305419968, 5, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [92, 2]}
- id: tensix/non-divisor/Float16_b/n-major/1x6x2/handed5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [74, 6]}
  b: {x: 17, y: 18, address: 33554496, image: [94, 12]}
  c: {x: 17, y: 12, address: 1073741824, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 1048576, 17, 18, 33554496, 5, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp8_b/k-major/1x6x2/handed5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [74, 6]}
  b: {x: 17, y: 12, address: 305419968, image: [106, 12]}
  c: {x: 17, y: 15, address: 1048576, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 18, 1073741824, 17, 12, 305419968, 5, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp8_b/n-major/1x6x2/handed5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [74, 6]}
  b: {x: 17, y: 18, address: 4026532032, image: [118, 12]}
  c: {x: 17, y: 12, address: 1048576, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 15, 1048576, 17, 18, 4026532032, 5, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp4_b/k-major/1x6x2/handed5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [130, 6]}
  b: {x: 17, y: 12, address: 2596068992, image: [136, 12]}
  c: {x: 17, y: 15, address: 1073741824, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 18, 4026532032, 17, 12, 2596068992, 5, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [148, 2]}
- id: tensix/non-divisor/Bfp4_b/n-major/1x6x2/handed5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [130, 6]}
  b: {x: 17, y: 15, address: 1073741824, image: [150, 12]}
  c: {x: 17, y: 18, address: 33554496, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 2596068992, 17, 15, 1073741824, 5, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [148, 2]}
- id: tensix/non-divisor/Float16_b/k-major/1x6x2/handed12
  mt_kt_nt: [1, 6, 2]
  depth: 12
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [74, 6]}
  b: {x: 17, y: 18, address: 305419968, image: [80, 12]}
  c: {x: 17, y: 12, address: 33554496, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 33554496, 17, 18, 305419968, 12, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [92, 2]}
- id: tensix/non-divisor/Float16_b/n-major/1x6x2/handed12
  mt_kt_nt: [1, 6, 2]
  depth: 12
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [74, 6]}
  b: {x: 17, y: 18, address: 1073741824, image: [94, 12]}
  c: {x: 17, y: 12, address: 2596068992, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 305419968, 17, 18, 1073741824, 12, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp8_b/k-major/1x6x2/handed12
  mt_kt_nt: [1, 6, 2]
  depth: 12
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [74, 6]}
  b: {x: 17, y: 18, address: 33554496, image: [106, 12]}
  c: {x: 17, y: 12, address: 1048576, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 15, 1073741824, 17, 18, 33554496, 12, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp8_b/n-major/1x6x2/handed12
  mt_kt_nt: [1, 6, 2]
  depth: 12
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [74, 6]}
  b: {x: 17, y: 12, address: 305419968, image: [118, 12]}
  c: {x: 17, y: 15, address: 2596068992, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 18, 1073741824, 17, 12, 305419968, 12, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp4_b/k-major/1x6x2/handed12
  mt_kt_nt: [1, 6, 2]
  depth: 12
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [130, 6]}
  b: {x: 17, y: 18, address: 2596068992, image: [136, 12]}
  c: {x: 17, y: 12, address: 1073741824, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 15, 2596068992, 17, 18, 2596068992, 12, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [148, 2]}
- id: tensix/non-divisor/Bfp4_b/n-major/1x6x2/handed12
  mt_kt_nt: [1, 6, 2]
  depth: 12
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [130, 6]}
  b: {x: 17, y: 12, address: 33554496, image: [150, 12]}
  c: {x: 17, y: 15, address: 33554496, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 18, 305419968, 17, 12, 33554496, 12, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [148, 2]}
- id: tensix/non-divisor/Float16_b/k-major/1x6x2/handed48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [74, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [80, 12]}
  c: {x: 17, y: 18, address: 2596068992, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 12, 33554496, 17, 15, 305419968, 48, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [92, 2]}
- id: tensix/non-divisor/Float16_b/n-major/1x6x2/handed48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [74, 6]}
  b: {x: 17, y: 18, address: 1073741824, image: [94, 12]}
  c: {x: 17, y: 12, address: 1048576, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 2596068992, 17, 18, 1073741824, 48, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp8_b/k-major/1x6x2/handed48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [74, 6]}
  b: {x: 17, y: 12, address: 33554496, image: [106, 12]}
  c: {x: 17, y: 15, address: 33554496, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 18, 33554496, 17, 12, 33554496, 48, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp8_b/n-major/1x6x2/handed48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [74, 6]}
  b: {x: 17, y: 15, address: 2596068992, image: [118, 12]}
  c: {x: 17, y: 18, address: 4026532032, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 12, 33554496, 17, 15, 2596068992, 48, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [92, 2]}
- id: tensix/non-divisor/Bfp4_b/k-major/1x6x2/handed48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [130, 6]}
  b: {x: 17, y: 12, address: 1073741824, image: [136, 12]}
  c: {x: 17, y: 15, address: 1048576, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 18, 33554496, 17, 12, 1073741824, 48, 0], stream: [26, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [148, 2]}
- id: tensix/non-divisor/Bfp4_b/n-major/1x6x2/handed48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [130, 6]}
  b: {x: 17, y: 15, address: 1048576, image: [150, 12]}
  c: {x: 17, y: 18, address: 33554496, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 305419968, 17, 15, 1048576, 48, 1], stream: [38, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [148, 2]}
- id: tensix/non-divisor/Float16_b/k-major/1x7x2/handed3
  mt_kt_nt: [1, 7, 2]
  depth: 3
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [162, 7]}
  b: {x: 17, y: 12, address: 33554496, image: [169, 14]}
  c: {x: 17, y: 15, address: 305419968, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 7, 2, 17, 18, 2596068992, 17, 12, 33554496, 3, 0], stream: [50, 14], reads: 28, barriers: 14, bytes_read: 57344, c_image: [183, 2]}
- id: tensix/non-divisor/Float16_b/n-major/1x7x2/handed3
  mt_kt_nt: [1, 7, 2]
  depth: 3
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [162, 7]}
  b: {x: 17, y: 18, address: 4026532032, image: [185, 14]}
  c: {x: 17, y: 12, address: 33554496, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 7, 2, 17, 15, 1048576, 17, 18, 4026532032, 3, 1], stream: [64, 14], reads: 28, barriers: 14, bytes_read: 57344, c_image: [183, 2]}
- id: tensix/non-divisor/Bfp8_b/k-major/1x7x2/handed3
  mt_kt_nt: [1, 7, 2]
  depth: 3
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [162, 7]}
  b: {x: 17, y: 15, address: 2596068992, image: [199, 14]}
  c: {x: 17, y: 18, address: 33554496, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 7, 2, 17, 12, 4026532032, 17, 15, 2596068992, 3, 0], stream: [50, 14], reads: 28, barriers: 14, bytes_read: 43904, c_image: [183, 2]}
- id: tensix/non-divisor/Bfp8_b/n-major/1x7x2/handed3
  mt_kt_nt: [1, 7, 2]
  depth: 3
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [162, 7]}
  b: {x: 17, y: 12, address: 4026532032, image: [213, 14]}
  c: {x: 17, y: 15, address: 4026532032, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 7, 2, 17, 18, 305419968, 17, 12, 4026532032, 3, 1], stream: [64, 14], reads: 28, barriers: 14, bytes_read: 43904, c_image: [183, 2]}
- id: tensix/non-divisor/Bfp4_b/k-major/1x7x2/handed3
  mt_kt_nt: [1, 7, 2]
  depth: 3
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [227, 7]}
  b: {x: 17, y: 15, address: 1048576, image: [234, 14]}
  c: {x: 17, y: 18, address: 305419968, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 7, 2, 17, 12, 1073741824, 17, 15, 1048576, 3, 0], stream: [50, 14], reads: 28, barriers: 14, bytes_read: 36736, c_image: [248, 2]}
- id: tensix/non-divisor/Bfp4_b/n-major/1x7x2/handed3
  mt_kt_nt: [1, 7, 2]
  depth: 3
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [227, 7]}
  b: {x: 17, y: 12, address: 2596068992, image: [250, 14]}
  c: {x: 17, y: 15, address: 4026532032, image: [3, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 7, 2, 17, 18, 1048576, 17, 12, 2596068992, 3, 1], stream: [64, 14], reads: 28, barriers: 14, bytes_read: 36736, c_image: [248, 2]}
