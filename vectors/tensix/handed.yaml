schema: tilecert-tensix/1
group: tensix/handed
count: 42
arrays_digest: 28898cca56636952d640cb517a65ef36
cases:
- id: tensix/handed/Float16_b/k-major/1x1x1/handed0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [0, 1]}
  b: {x: 17, y: 18, address: 1048576, image: [1, 1]}
  c: {x: 17, y: 12, address: 305419968, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 1, 17, 15, 4026532032, 17, 18, 1048576, 0, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 4096, c_image: [3, 1]}
- id: tensix/handed/Float16_b/n-major/1x1x1/handed0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [0, 1]}
  b: {x: 17, y: 12, address: 305419968, image: [1, 1]}
  c: {x: 17, y: 15, address: 1073741824, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 1, 17, 18, 305419968, 17, 12, 305419968, 0, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 4096, c_image: [3, 1]}
- id: tensix/handed/Bfp8_b/k-major/1x1x1/handed0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [0, 1]}
  b: {x: 17, y: 15, address: 33554496, image: [4, 1]}
  c: {x: 17, y: 18, address: 305419968, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 1, 17, 12, 2596068992, 17, 15, 33554496, 0, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 3136, c_image: [3, 1]}
- id: tensix/handed/Bfp8_b/n-major/1x1x1/handed0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [0, 1]}
  b: {x: 17, y: 18, address: 33554496, image: [4, 1]}
  c: {x: 17, y: 12, address: 4026532032, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 1, 17, 15, 4026532032, 17, 18, 33554496, 0, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 3136, c_image: [3, 1]}
- id: tensix/handed/Bfp4_b/k-major/1x1x1/handed0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [5, 1]}
  b: {x: 17, y: 12, address: 1073741824, image: [6, 1]}
  c: {x: 17, y: 15, address: 1073741824, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 1, 17, 18, 33554496, 17, 12, 1073741824, 0, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 2624, c_image: [7, 1]}
- id: tensix/handed/Bfp4_b/n-major/1x1x1/handed0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [5, 1]}
  b: {x: 17, y: 18, address: 2596068992, image: [6, 1]}
  c: {x: 17, y: 12, address: 33554496, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 1, 17, 15, 305419968, 17, 18, 2596068992, 0, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 2624, c_image: [7, 1]}
- id: tensix/handed/Float16_b/k-major/2x3x2/handed0
  mt_kt_nt: [2, 3, 2]
  depth: 0
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [8, 6]}
  b: {x: 17, y: 12, address: 1073741824, image: [14, 6]}
  c: {x: 17, y: 15, address: 1048576, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 2, 17, 18, 1048576, 17, 12, 1073741824, 0, 0], stream: [1, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [24, 4]}
- id: tensix/handed/Float16_b/n-major/2x3x2/handed0
  mt_kt_nt: [2, 3, 2]
  depth: 0
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [8, 6]}
  b: {x: 17, y: 12, address: 4026532032, image: [28, 6]}
  c: {x: 17, y: 15, address: 1073741824, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 2, 17, 18, 305419968, 17, 12, 4026532032, 0, 1], stream: [13, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [24, 4]}
- id: tensix/handed/Bfp8_b/k-major/2x3x2/handed0
  mt_kt_nt: [2, 3, 2]
  depth: 0
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [8, 6]}
  b: {x: 17, y: 12, address: 33554496, image: [34, 6]}
  c: {x: 17, y: 15, address: 305419968, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 2, 17, 18, 305419968, 17, 12, 33554496, 0, 0], stream: [1, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [24, 4]}
- id: tensix/handed/Bfp8_b/n-major/2x3x2/handed0
  mt_kt_nt: [2, 3, 2]
  depth: 0
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [8, 6]}
  b: {x: 17, y: 15, address: 2596068992, image: [40, 6]}
  c: {x: 17, y: 18, address: 1048576, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 2, 17, 12, 305419968, 17, 15, 2596068992, 0, 1], stream: [13, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [24, 4]}
- id: tensix/handed/Bfp4_b/k-major/2x3x2/handed0
  mt_kt_nt: [2, 3, 2]
  depth: 0
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [46, 6]}
  b: {x: 17, y: 18, address: 1073741824, image: [52, 6]}
  c: {x: 17, y: 12, address: 4026532032, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 2, 17, 15, 1048576, 17, 18, 1073741824, 0, 0], stream: [1, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [58, 4]}
- id: tensix/handed/Bfp4_b/n-major/2x3x2/handed0
  mt_kt_nt: [2, 3, 2]
  depth: 0
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [46, 6]}
  b: {x: 17, y: 12, address: 1073741824, image: [62, 6]}
  c: {x: 17, y: 15, address: 33554496, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 2, 17, 18, 1048576, 17, 12, 1073741824, 0, 1], stream: [13, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [58, 4]}
- id: tensix/handed/Float16_b/k-major/2x3x2/handed1
  mt_kt_nt: [2, 3, 2]
  depth: 1
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [8, 6]}
  b: {x: 17, y: 12, address: 4026532032, image: [14, 6]}
  c: {x: 17, y: 15, address: 305419968, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 2, 17, 18, 1048576, 17, 12, 4026532032, 1, 0], stream: [1, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [24, 4]}
- id: tensix/handed/Float16_b/n-major/2x3x2/handed1
  mt_kt_nt: [2, 3, 2]
  depth: 1
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [8, 6]}
  b: {x: 17, y: 18, address: 4026532032, image: [28, 6]}
  c: {x: 17, y: 12, address: 305419968, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 2, 17, 15, 4026532032, 17, 18, 4026532032, 1, 1], stream: [13, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [24, 4]}
- id: tensix/handed/Bfp8_b/k-major/2x3x2/handed1
  mt_kt_nt: [2, 3, 2]
  depth: 1
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [8, 6]}
  b: {x: 17, y: 18, address: 305419968, image: [34, 6]}
  c: {x: 17, y: 12, address: 4026532032, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 2, 17, 15, 4026532032, 17, 18, 305419968, 1, 0], stream: [1, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [24, 4]}
- id: tensix/handed/Bfp8_b/n-major/2x3x2/handed1
  mt_kt_nt: [2, 3, 2]
  depth: 1
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [8, 6]}
  b: {x: 17, y: 18, address: 4026532032, image: [40, 6]}
  c: {x: 17, y: 12, address: 1048576, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 2, 17, 15, 305419968, 17, 18, 4026532032, 1, 1], stream: [13, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [24, 4]}
- id: tensix/handed/Bfp4_b/k-major/2x3x2/handed1
  mt_kt_nt: [2, 3, 2]
  depth: 1
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [46, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [52, 6]}
  c: {x: 17, y: 18, address: 305419968, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 2, 17, 12, 1073741824, 17, 15, 305419968, 1, 0], stream: [1, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [58, 4]}
- id: tensix/handed/Bfp4_b/n-major/2x3x2/handed1
  mt_kt_nt: [2, 3, 2]
  depth: 1
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [46, 6]}
  b: {x: 17, y: 18, address: 4026532032, image: [62, 6]}
  c: {x: 17, y: 12, address: 2596068992, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 2, 17, 15, 1073741824, 17, 18, 4026532032, 1, 1], stream: [13, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [58, 4]}
- id: tensix/handed/Float16_b/k-major/2x3x2/handed3
  mt_kt_nt: [2, 3, 2]
  depth: 3
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [8, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [14, 6]}
  c: {x: 17, y: 18, address: 2596068992, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 2, 17, 12, 1048576, 17, 15, 305419968, 3, 0], stream: [1, 12], reads: 16, barriers: 4, bytes_read: 49152, c_image: [24, 4]}
- id: tensix/handed/Float16_b/n-major/2x3x2/handed3
  mt_kt_nt: [2, 3, 2]
  depth: 3
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [8, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [28, 6]}
  c: {x: 17, y: 18, address: 305419968, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 2, 17, 12, 2596068992, 17, 15, 305419968, 3, 1], stream: [13, 12], reads: 8, barriers: 4, bytes_read: 49152, c_image: [24, 4]}
- id: tensix/handed/Bfp8_b/k-major/2x3x2/handed3
  mt_kt_nt: [2, 3, 2]
  depth: 3
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [8, 6]}
  b: {x: 17, y: 12, address: 1048576, image: [34, 6]}
  c: {x: 17, y: 15, address: 33554496, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 2, 17, 18, 1073741824, 17, 12, 1048576, 3, 0], stream: [1, 12], reads: 16, barriers: 4, bytes_read: 37632, c_image: [24, 4]}
- id: tensix/handed/Bfp8_b/n-major/2x3x2/handed3
  mt_kt_nt: [2, 3, 2]
  depth: 3
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [8, 6]}
  b: {x: 17, y: 18, address: 1073741824, image: [40, 6]}
  c: {x: 17, y: 12, address: 1048576, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 2, 17, 15, 305419968, 17, 18, 1073741824, 3, 1], stream: [13, 12], reads: 8, barriers: 4, bytes_read: 37632, c_image: [24, 4]}
- id: tensix/handed/Bfp4_b/k-major/2x3x2/handed3
  mt_kt_nt: [2, 3, 2]
  depth: 3
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [46, 6]}
  b: {x: 17, y: 12, address: 1048576, image: [52, 6]}
  c: {x: 17, y: 15, address: 1048576, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 2, 17, 18, 33554496, 17, 12, 1048576, 3, 0], stream: [1, 12], reads: 16, barriers: 4, bytes_read: 31488, c_image: [58, 4]}
- id: tensix/handed/Bfp4_b/n-major/2x3x2/handed3
  mt_kt_nt: [2, 3, 2]
  depth: 3
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [46, 6]}
  b: {x: 17, y: 15, address: 33554496, image: [62, 6]}
  c: {x: 17, y: 18, address: 4026532032, image: [20, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 2, 17, 12, 305419968, 17, 15, 33554496, 3, 1], stream: [13, 12], reads: 8, barriers: 4, bytes_read: 31488, c_image: [58, 4]}
- id: tensix/handed/Float16_b/k-major/1x6x2/handed0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [68, 6]}
  b: {x: 17, y: 12, address: 33554496, image: [74, 12]}
  c: {x: 17, y: 15, address: 305419968, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 18, 305419968, 17, 12, 33554496, 0, 0], stream: [25, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [88, 2]}
- id: tensix/handed/Float16_b/n-major/1x6x2/handed0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [68, 6]}
  b: {x: 17, y: 18, address: 33554496, image: [90, 12]}
  c: {x: 17, y: 12, address: 4026532032, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 1073741824, 17, 18, 33554496, 0, 1], stream: [37, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [88, 2]}
- id: tensix/handed/Bfp8_b/k-major/1x6x2/handed0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [68, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [102, 12]}
  c: {x: 17, y: 18, address: 305419968, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 12, 33554496, 17, 15, 305419968, 0, 0], stream: [25, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [88, 2]}
- id: tensix/handed/Bfp8_b/n-major/1x6x2/handed0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [68, 6]}
  b: {x: 17, y: 15, address: 1048576, image: [114, 12]}
  c: {x: 17, y: 18, address: 1048576, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 12, 1073741824, 17, 15, 1048576, 0, 1], stream: [37, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [88, 2]}
- id: tensix/handed/Bfp4_b/k-major/1x6x2/handed0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [126, 6]}
  b: {x: 17, y: 12, address: 4026532032, image: [132, 12]}
  c: {x: 17, y: 15, address: 2596068992, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 18, 1073741824, 17, 12, 4026532032, 0, 0], stream: [25, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [144, 2]}
- id: tensix/handed/Bfp4_b/n-major/1x6x2/handed0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [126, 6]}
  b: {x: 17, y: 12, address: 1048576, image: [146, 12]}
  c: {x: 17, y: 15, address: 33554496, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 18, 1048576, 17, 12, 1048576, 0, 1], stream: [37, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [144, 2]}
- id: tensix/handed/Float16_b/k-major/1x6x2/handed2
  mt_kt_nt: [1, 6, 2]
  depth: 2
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [68, 6]}
  b: {x: 17, y: 18, address: 305419968, image: [74, 12]}
  c: {x: 17, y: 12, address: 1048576, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 4026532032, 17, 18, 305419968, 2, 0], stream: [25, 12], reads: 18, barriers: 6, bytes_read: 49152, c_image: [88, 2]}
- id: tensix/handed/Float16_b/n-major/1x6x2/handed2
  mt_kt_nt: [1, 6, 2]
  depth: 2
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [68, 6]}
  b: {x: 17, y: 12, address: 1048576, image: [90, 12]}
  c: {x: 17, y: 15, address: 4026532032, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 18, 1048576, 17, 12, 1048576, 2, 1], stream: [37, 12], reads: 12, barriers: 6, bytes_read: 49152, c_image: [88, 2]}
- id: tensix/handed/Bfp8_b/k-major/1x6x2/handed2
  mt_kt_nt: [1, 6, 2]
  depth: 2
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [68, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [102, 12]}
  c: {x: 17, y: 18, address: 1048576, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 12, 2596068992, 17, 15, 305419968, 2, 0], stream: [25, 12], reads: 18, barriers: 6, bytes_read: 37632, c_image: [88, 2]}
- id: tensix/handed/Bfp8_b/n-major/1x6x2/handed2
  mt_kt_nt: [1, 6, 2]
  depth: 2
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [68, 6]}
  b: {x: 17, y: 12, address: 305419968, image: [114, 12]}
  c: {x: 17, y: 15, address: 33554496, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 18, 2596068992, 17, 12, 305419968, 2, 1], stream: [37, 12], reads: 12, barriers: 6, bytes_read: 37632, c_image: [88, 2]}
- id: tensix/handed/Bfp4_b/k-major/1x6x2/handed2
  mt_kt_nt: [1, 6, 2]
  depth: 2
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [126, 6]}
  b: {x: 17, y: 18, address: 33554496, image: [132, 12]}
  c: {x: 17, y: 12, address: 2596068992, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 15, 305419968, 17, 18, 33554496, 2, 0], stream: [25, 12], reads: 18, barriers: 6, bytes_read: 31488, c_image: [144, 2]}
- id: tensix/handed/Bfp4_b/n-major/1x6x2/handed2
  mt_kt_nt: [1, 6, 2]
  depth: 2
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [126, 6]}
  b: {x: 17, y: 15, address: 1073741824, image: [146, 12]}
  c: {x: 17, y: 18, address: 1073741824, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 1048576, 17, 15, 1073741824, 2, 1], stream: [37, 12], reads: 12, barriers: 6, bytes_read: 31488, c_image: [144, 2]}
- id: tensix/handed/Float16_b/k-major/1x6x2/handed6
  mt_kt_nt: [1, 6, 2]
  depth: 6
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [68, 6]}
  b: {x: 17, y: 18, address: 4026532032, image: [74, 12]}
  c: {x: 17, y: 12, address: 4026532032, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 2596068992, 17, 18, 4026532032, 6, 0], stream: [25, 12], reads: 14, barriers: 2, bytes_read: 49152, c_image: [88, 2]}
- id: tensix/handed/Float16_b/n-major/1x6x2/handed6
  mt_kt_nt: [1, 6, 2]
  depth: 6
  shrink_depth: false
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [68, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [90, 12]}
  c: {x: 17, y: 18, address: 33554496, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 12, 2596068992, 17, 15, 305419968, 6, 1], stream: [37, 12], reads: 4, barriers: 2, bytes_read: 49152, c_image: [88, 2]}
- id: tensix/handed/Bfp8_b/k-major/1x6x2/handed6
  mt_kt_nt: [1, 6, 2]
  depth: 6
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [68, 6]}
  b: {x: 17, y: 18, address: 2596068992, image: [102, 12]}
  c: {x: 17, y: 12, address: 33554496, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 15, 33554496, 17, 18, 2596068992, 6, 0], stream: [25, 12], reads: 14, barriers: 2, bytes_read: 37632, c_image: [88, 2]}
- id: tensix/handed/Bfp8_b/n-major/1x6x2/handed6
  mt_kt_nt: [1, 6, 2]
  depth: 6
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [68, 6]}
  b: {x: 17, y: 12, address: 4026532032, image: [114, 12]}
  c: {x: 17, y: 15, address: 305419968, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 18, 4026532032, 17, 12, 4026532032, 6, 1], stream: [37, 12], reads: 4, barriers: 2, bytes_read: 37632, c_image: [88, 2]}
- id: tensix/handed/Bfp4_b/k-major/1x6x2/handed6
  mt_kt_nt: [1, 6, 2]
  depth: 6
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [126, 6]}
  b: {x: 17, y: 18, address: 305419968, image: [132, 12]}
  c: {x: 17, y: 12, address: 33554496, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 15, 4026532032, 17, 18, 305419968, 6, 0], stream: [25, 12], reads: 14, barriers: 2, bytes_read: 31488, c_image: [144, 2]}
- id: tensix/handed/Bfp4_b/n-major/1x6x2/handed6
  mt_kt_nt: [1, 6, 2]
  depth: 6
  shrink_depth: false
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [126, 6]}
  b: {x: 17, y: 15, address: 2596068992, image: [146, 12]}
  c: {x: 17, y: 18, address: 2596068992, image: [86, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 4026532032, 17, 15, 2596068992, 6, 1], stream: [37, 12], reads: 4, barriers: 2, bytes_read: 31488, c_image: [144, 2]}
