schema: tilecert-tensix/1
group: tensix/ones
count: 54
arrays_digest: c052eb9377557c8eb188bc8bdbc87a9c
cases:
- id: tensix/ones/Float16_b/k-major/1x1x1/depth0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [0, 1]}
  b: {x: 17, y: 18, address: 2596068992, image: [1, 1]}
  c: {x: 17, y: 12, address: 2596068992, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 1, 17, 15, 1048576, 17, 18, 2596068992, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 4096, c_image: [3, 1]}
- id: tensix/ones/Float16_b/n-major/1x1x1/depth0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [0, 1]}
  b: {x: 17, y: 18, address: 4026532032, image: [1, 1]}
  c: {x: 17, y: 12, address: 305419968, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 1, 17, 15, 4026532032, 17, 18, 4026532032, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 4096, c_image: [3, 1]}
- id: tensix/ones/Bfp8_b/k-major/1x1x1/depth0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [0, 1]}
  b: {x: 17, y: 18, address: 4026532032, image: [4, 1]}
  c: {x: 17, y: 12, address: 33554496, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 1, 17, 15, 1048576, 17, 18, 4026532032, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 3136, c_image: [3, 1]}
- id: tensix/ones/Bfp8_b/n-major/1x1x1/depth0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [0, 1]}
  b: {x: 17, y: 12, address: 2596068992, image: [4, 1]}
  c: {x: 17, y: 15, address: 2596068992, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 1, 17, 18, 1073741824, 17, 12, 2596068992, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 3136, c_image: [3, 1]}
- id: tensix/ones/Bfp4_b/k-major/1x1x1/depth0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [5, 1]}
  b: {x: 17, y: 12, address: 305419968, image: [6, 1]}
  c: {x: 17, y: 15, address: 4026532032, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 1, 17, 18, 1073741824, 17, 12, 305419968, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 2624, c_image: [7, 1]}
- id: tensix/ones/Bfp4_b/n-major/1x1x1/depth0
  mt_kt_nt: [1, 1, 1]
  depth: 0
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [5, 1]}
  b: {x: 17, y: 12, address: 33554496, image: [6, 1]}
  c: {x: 17, y: 15, address: 2596068992, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 1, 17, 18, 4026532032, 17, 12, 33554496, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 2624, c_image: [7, 1]}
- id: tensix/ones/Float16_b/k-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [0, 1]}
  b: {x: 17, y: 12, address: 305419968, image: [1, 1]}
  c: {x: 17, y: 15, address: 4026532032, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 1, 17, 18, 2596068992, 17, 12, 305419968, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 4096, c_image: [3, 1]}
- id: tensix/ones/Float16_b/n-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [0, 1]}
  b: {x: 17, y: 12, address: 1073741824, image: [1, 1]}
  c: {x: 17, y: 15, address: 2596068992, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 1, 17, 18, 2596068992, 17, 12, 1073741824, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 4096, c_image: [3, 1]}
- id: tensix/ones/Bfp8_b/k-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [0, 1]}
  b: {x: 17, y: 12, address: 33554496, image: [4, 1]}
  c: {x: 17, y: 15, address: 1048576, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 1, 17, 18, 4026532032, 17, 12, 33554496, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 3136, c_image: [3, 1]}
- id: tensix/ones/Bfp8_b/n-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [0, 1]}
  b: {x: 17, y: 15, address: 2596068992, image: [4, 1]}
  c: {x: 17, y: 18, address: 1048576, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 1, 17, 12, 2596068992, 17, 15, 2596068992, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 3136, c_image: [3, 1]}
- id: tensix/ones/Bfp4_b/k-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [5, 1]}
  b: {x: 17, y: 12, address: 1073741824, image: [6, 1]}
  c: {x: 17, y: 15, address: 1073741824, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 1, 17, 18, 2596068992, 17, 12, 1073741824, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 2624, c_image: [7, 1]}
- id: tensix/ones/Bfp4_b/n-major/1x1x1/depth1
  mt_kt_nt: [1, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [5, 1]}
  b: {x: 17, y: 15, address: 1048576, image: [6, 1]}
  c: {x: 17, y: 18, address: 33554496, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 1, 17, 12, 4026532032, 17, 15, 1048576, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 2624, c_image: [7, 1]}
- id: tensix/ones/Float16_b/k-major/1x1x1/depth2
  mt_kt_nt: [1, 1, 1]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [0, 1]}
  b: {x: 17, y: 12, address: 2596068992, image: [1, 1]}
  c: {x: 17, y: 15, address: 4026532032, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 1, 17, 18, 4026532032, 17, 12, 2596068992, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 4096, c_image: [3, 1]}
- id: tensix/ones/Float16_b/n-major/1x1x1/depth2
  mt_kt_nt: [1, 1, 1]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [0, 1]}
  b: {x: 17, y: 15, address: 1048576, image: [1, 1]}
  c: {x: 17, y: 18, address: 1073741824, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 1, 17, 12, 33554496, 17, 15, 1048576, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 4096, c_image: [3, 1]}
- id: tensix/ones/Bfp8_b/k-major/1x1x1/depth2
  mt_kt_nt: [1, 1, 1]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [0, 1]}
  b: {x: 17, y: 18, address: 1048576, image: [4, 1]}
  c: {x: 17, y: 12, address: 4026532032, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 1, 17, 15, 2596068992, 17, 18, 1048576, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 3136, c_image: [3, 1]}
- id: tensix/ones/Bfp8_b/n-major/1x1x1/depth2
  mt_kt_nt: [1, 1, 1]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [0, 1]}
  b: {x: 17, y: 18, address: 1048576, image: [4, 1]}
  c: {x: 17, y: 12, address: 2596068992, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 1, 17, 15, 1073741824, 17, 18, 1048576, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 3136, c_image: [3, 1]}
- id: tensix/ones/Bfp4_b/k-major/1x1x1/depth2
  mt_kt_nt: [1, 1, 1]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [5, 1]}
  b: {x: 17, y: 15, address: 33554496, image: [6, 1]}
  c: {x: 17, y: 18, address: 33554496, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 1, 17, 12, 1073741824, 17, 15, 33554496, 1, 0], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 2624, c_image: [7, 1]}
- id: tensix/ones/Bfp4_b/n-major/1x1x1/depth2
  mt_kt_nt: [1, 1, 1]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [5, 1]}
  b: {x: 17, y: 12, address: 305419968, image: [6, 1]}
  c: {x: 17, y: 15, address: 1073741824, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 1, 17, 18, 1073741824, 17, 12, 305419968, 1, 1], stream: [0, 1], reads: 2, barriers: 1, bytes_read: 2624, c_image: [7, 1]}
- id: tensix/ones/Float16_b/k-major/1x1x3/depth1
  mt_kt_nt: [1, 1, 3]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [8, 1]}
  b: {x: 17, y: 18, address: 2596068992, image: [9, 3]}
  c: {x: 17, y: 12, address: 305419968, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 3, 17, 15, 305419968, 17, 18, 2596068992, 1, 0], stream: [1, 3], reads: 6, barriers: 3, bytes_read: 12288, c_image: [15, 3]}
- id: tensix/ones/Float16_b/n-major/1x1x3/depth1
  mt_kt_nt: [1, 1, 3]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [8, 1]}
  b: {x: 17, y: 18, address: 4026532032, image: [9, 3]}
  c: {x: 17, y: 12, address: 33554496, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 1, 3, 17, 15, 2596068992, 17, 18, 4026532032, 1, 1], stream: [1, 3], reads: 6, barriers: 3, bytes_read: 12288, c_image: [15, 3]}
- id: tensix/ones/Bfp8_b/k-major/1x1x3/depth1
  mt_kt_nt: [1, 1, 3]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [8, 1]}
  b: {x: 17, y: 12, address: 305419968, image: [18, 3]}
  c: {x: 17, y: 15, address: 305419968, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 3, 17, 18, 2596068992, 17, 12, 305419968, 1, 0], stream: [1, 3], reads: 6, barriers: 3, bytes_read: 9408, c_image: [15, 3]}
- id: tensix/ones/Bfp8_b/n-major/1x1x3/depth1
  mt_kt_nt: [1, 1, 3]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [8, 1]}
  b: {x: 17, y: 18, address: 1048576, image: [18, 3]}
  c: {x: 17, y: 12, address: 33554496, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 1, 3, 17, 15, 33554496, 17, 18, 1048576, 1, 1], stream: [1, 3], reads: 6, barriers: 3, bytes_read: 9408, c_image: [15, 3]}
- id: tensix/ones/Bfp4_b/k-major/1x1x3/depth1
  mt_kt_nt: [1, 1, 3]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [21, 1]}
  b: {x: 17, y: 15, address: 2596068992, image: [22, 3]}
  c: {x: 17, y: 18, address: 1073741824, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 3, 17, 12, 305419968, 17, 15, 2596068992, 1, 0], stream: [1, 3], reads: 6, barriers: 3, bytes_read: 7872, c_image: [25, 3]}
- id: tensix/ones/Bfp4_b/n-major/1x1x3/depth1
  mt_kt_nt: [1, 1, 3]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [21, 1]}
  b: {x: 17, y: 12, address: 2596068992, image: [22, 3]}
  c: {x: 17, y: 15, address: 2596068992, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 1, 3, 17, 18, 305419968, 17, 12, 2596068992, 1, 1], stream: [1, 3], reads: 6, barriers: 3, bytes_read: 7872, c_image: [25, 3]}
- id: tensix/ones/Float16_b/k-major/3x1x1/depth1
  mt_kt_nt: [3, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [28, 3]}
  b: {x: 17, y: 15, address: 1073741824, image: [31, 1]}
  c: {x: 17, y: 18, address: 1048576, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [3, 1, 1, 17, 12, 33554496, 17, 15, 1073741824, 1, 0], stream: [4, 3], reads: 6, barriers: 3, bytes_read: 12288, c_image: [32, 3]}
- id: tensix/ones/Float16_b/n-major/3x1x1/depth1
  mt_kt_nt: [3, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [28, 3]}
  b: {x: 17, y: 15, address: 1073741824, image: [31, 1]}
  c: {x: 17, y: 18, address: 305419968, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [3, 1, 1, 17, 12, 1073741824, 17, 15, 1073741824, 1, 1], stream: [4, 3], reads: 6, barriers: 3, bytes_read: 12288, c_image: [32, 3]}
- id: tensix/ones/Bfp8_b/k-major/3x1x1/depth1
  mt_kt_nt: [3, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [28, 3]}
  b: {x: 17, y: 15, address: 305419968, image: [35, 1]}
  c: {x: 17, y: 18, address: 4026532032, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [3, 1, 1, 17, 12, 1073741824, 17, 15, 305419968, 1, 0], stream: [4, 3], reads: 6, barriers: 3, bytes_read: 9408, c_image: [32, 3]}
- id: tensix/ones/Bfp8_b/n-major/3x1x1/depth1
  mt_kt_nt: [3, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [28, 3]}
  b: {x: 17, y: 18, address: 33554496, image: [35, 1]}
  c: {x: 17, y: 12, address: 1073741824, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [3, 1, 1, 17, 15, 2596068992, 17, 18, 33554496, 1, 1], stream: [4, 3], reads: 6, barriers: 3, bytes_read: 9408, c_image: [32, 3]}
- id: tensix/ones/Bfp4_b/k-major/3x1x1/depth1
  mt_kt_nt: [3, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [36, 3]}
  b: {x: 17, y: 15, address: 1048576, image: [39, 1]}
  c: {x: 17, y: 18, address: 2596068992, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [3, 1, 1, 17, 12, 33554496, 17, 15, 1048576, 1, 0], stream: [4, 3], reads: 6, barriers: 3, bytes_read: 7872, c_image: [40, 3]}
- id: tensix/ones/Bfp4_b/n-major/3x1x1/depth1
  mt_kt_nt: [3, 1, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [36, 3]}
  b: {x: 17, y: 15, address: 2596068992, image: [39, 1]}
  c: {x: 17, y: 18, address: 33554496, image: [12, 3]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [3, 1, 1, 17, 12, 33554496, 17, 15, 2596068992, 1, 1], stream: [4, 3], reads: 6, barriers: 3, bytes_read: 7872, c_image: [40, 3]}
- id: tensix/ones/Float16_b/k-major/2x1x2/depth1
  mt_kt_nt: [2, 1, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [43, 2]}
  b: {x: 17, y: 12, address: 33554496, image: [45, 2]}
  c: {x: 17, y: 15, address: 2596068992, image: [47, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 1, 2, 17, 18, 1048576, 17, 12, 33554496, 1, 0], stream: [7, 4], reads: 8, barriers: 4, bytes_read: 16384, c_image: [51, 4]}
- id: tensix/ones/Float16_b/n-major/2x1x2/depth1
  mt_kt_nt: [2, 1, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [43, 2]}
  b: {x: 17, y: 12, address: 1073741824, image: [45, 2]}
  c: {x: 17, y: 15, address: 1073741824, image: [47, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 1, 2, 17, 18, 1048576, 17, 12, 1073741824, 1, 1], stream: [7, 4], reads: 8, barriers: 4, bytes_read: 16384, c_image: [51, 4]}
- id: tensix/ones/Bfp8_b/k-major/2x1x2/depth1
  mt_kt_nt: [2, 1, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [43, 2]}
  b: {x: 17, y: 18, address: 33554496, image: [55, 2]}
  c: {x: 17, y: 12, address: 2596068992, image: [47, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 1, 2, 17, 15, 33554496, 17, 18, 33554496, 1, 0], stream: [7, 4], reads: 8, barriers: 4, bytes_read: 12544, c_image: [51, 4]}
- id: tensix/ones/Bfp8_b/n-major/2x1x2/depth1
  mt_kt_nt: [2, 1, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [43, 2]}
  b: {x: 17, y: 18, address: 1048576, image: [55, 2]}
  c: {x: 17, y: 12, address: 1048576, image: [47, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 1, 2, 17, 15, 1073741824, 17, 18, 1048576, 1, 1], stream: [7, 4], reads: 8, barriers: 4, bytes_read: 12544, c_image: [51, 4]}
- id: tensix/ones/Bfp4_b/k-major/2x1x2/depth1
  mt_kt_nt: [2, 1, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [57, 2]}
  b: {x: 17, y: 12, address: 33554496, image: [59, 2]}
  c: {x: 17, y: 15, address: 2596068992, image: [47, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 1, 2, 17, 18, 2596068992, 17, 12, 33554496, 1, 0], stream: [7, 4], reads: 8, barriers: 4, bytes_read: 10496, c_image: [61, 4]}
- id: tensix/ones/Bfp4_b/n-major/2x1x2/depth1
  mt_kt_nt: [2, 1, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [57, 2]}
  b: {x: 17, y: 12, address: 4026532032, image: [59, 2]}
  c: {x: 17, y: 15, address: 1073741824, image: [47, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 1, 2, 17, 18, 33554496, 17, 12, 4026532032, 1, 1], stream: [7, 4], reads: 8, barriers: 4, bytes_read: 10496, c_image: [61, 4]}
- id: tensix/ones/Float16_b/k-major/1x4x1/depth1
  mt_kt_nt: [1, 4, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [65, 4]}
  b: {x: 17, y: 12, address: 305419968, image: [69, 4]}
  c: {x: 17, y: 15, address: 1073741824, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 1, 17, 18, 2596068992, 17, 12, 305419968, 1, 0], stream: [11, 4], reads: 8, barriers: 4, bytes_read: 16384, c_image: [73, 1]}
- id: tensix/ones/Float16_b/n-major/1x4x1/depth1
  mt_kt_nt: [1, 4, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [65, 4]}
  b: {x: 17, y: 18, address: 1048576, image: [69, 4]}
  c: {x: 17, y: 12, address: 4026532032, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 1, 17, 15, 33554496, 17, 18, 1048576, 1, 1], stream: [11, 4], reads: 8, barriers: 4, bytes_read: 16384, c_image: [73, 1]}
- id: tensix/ones/Bfp8_b/k-major/1x4x1/depth1
  mt_kt_nt: [1, 4, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [65, 4]}
  b: {x: 17, y: 15, address: 305419968, image: [74, 4]}
  c: {x: 17, y: 18, address: 1073741824, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 1, 17, 12, 1073741824, 17, 15, 305419968, 1, 0], stream: [11, 4], reads: 8, barriers: 4, bytes_read: 12544, c_image: [73, 1]}
- id: tensix/ones/Bfp8_b/n-major/1x4x1/depth1
  mt_kt_nt: [1, 4, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [65, 4]}
  b: {x: 17, y: 12, address: 33554496, image: [74, 4]}
  c: {x: 17, y: 15, address: 305419968, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 1, 17, 18, 305419968, 17, 12, 33554496, 1, 1], stream: [11, 4], reads: 8, barriers: 4, bytes_read: 12544, c_image: [73, 1]}
- id: tensix/ones/Bfp4_b/k-major/1x4x1/depth1
  mt_kt_nt: [1, 4, 1]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [78, 4]}
  b: {x: 17, y: 12, address: 1048576, image: [82, 4]}
  c: {x: 17, y: 15, address: 4026532032, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 1, 17, 18, 4026532032, 17, 12, 1048576, 1, 0], stream: [11, 4], reads: 8, barriers: 4, bytes_read: 10496, c_image: [86, 1]}
- id: tensix/ones/Bfp4_b/n-major/1x4x1/depth1
  mt_kt_nt: [1, 4, 1]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [78, 4]}
  b: {x: 17, y: 15, address: 305419968, image: [82, 4]}
  c: {x: 17, y: 18, address: 1048576, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 1, 17, 12, 33554496, 17, 15, 305419968, 1, 1], stream: [11, 4], reads: 8, barriers: 4, bytes_read: 10496, c_image: [86, 1]}
- id: tensix/ones/Float16_b/k-major/1x4x1/depth2
  mt_kt_nt: [1, 4, 1]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [65, 4]}
  b: {x: 17, y: 15, address: 305419968, image: [69, 4]}
  c: {x: 17, y: 18, address: 4026532032, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 1, 17, 12, 4026532032, 17, 15, 305419968, 2, 0], stream: [11, 4], reads: 6, barriers: 2, bytes_read: 16384, c_image: [73, 1]}
- id: tensix/ones/Float16_b/n-major/1x4x1/depth2
  mt_kt_nt: [1, 4, 1]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [65, 4]}
  b: {x: 17, y: 12, address: 1073741824, image: [69, 4]}
  c: {x: 17, y: 15, address: 2596068992, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 1, 17, 18, 2596068992, 17, 12, 1073741824, 2, 1], stream: [11, 4], reads: 4, barriers: 2, bytes_read: 16384, c_image: [73, 1]}
- id: tensix/ones/Bfp8_b/k-major/1x4x1/depth2
  mt_kt_nt: [1, 4, 1]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [65, 4]}
  b: {x: 17, y: 18, address: 1073741824, image: [74, 4]}
  c: {x: 17, y: 12, address: 305419968, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 1, 17, 15, 1073741824, 17, 18, 1073741824, 2, 0], stream: [11, 4], reads: 6, barriers: 2, bytes_read: 12544, c_image: [73, 1]}
- id: tensix/ones/Bfp8_b/n-major/1x4x1/depth2
  mt_kt_nt: [1, 4, 1]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [65, 4]}
  b: {x: 17, y: 15, address: 1073741824, image: [74, 4]}
  c: {x: 17, y: 18, address: 2596068992, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 1, 17, 12, 305419968, 17, 15, 1073741824, 2, 1], stream: [11, 4], reads: 4, barriers: 2, bytes_read: 12544, c_image: [73, 1]}
- id: tensix/ones/Bfp4_b/k-major/1x4x1/depth2
  mt_kt_nt: [1, 4, 1]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [78, 4]}
  b: {x: 17, y: 15, address: 1048576, image: [82, 4]}
  c: {x: 17, y: 18, address: 1073741824, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 1, 17, 12, 1073741824, 17, 15, 1048576, 2, 0], stream: [11, 4], reads: 6, barriers: 2, bytes_read: 10496, c_image: [86, 1]}
- id: tensix/ones/Bfp4_b/n-major/1x4x1/depth2
  mt_kt_nt: [1, 4, 1]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [78, 4]}
  b: {x: 17, y: 12, address: 1048576, image: [82, 4]}
  c: {x: 17, y: 15, address: 4026532032, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 1, 17, 18, 1048576, 17, 12, 1048576, 2, 1], stream: [11, 4], reads: 4, barriers: 2, bytes_read: 10496, c_image: [86, 1]}
- id: tensix/ones/Float16_b/k-major/1x4x1/depth4
  mt_kt_nt: [1, 4, 1]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [65, 4]}
  b: {x: 17, y: 18, address: 2596068992, image: [69, 4]}
  c: {x: 17, y: 12, address: 1048576, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 1, 17, 15, 2596068992, 17, 18, 2596068992, 4, 0], stream: [11, 4], reads: 5, barriers: 1, bytes_read: 16384, c_image: [73, 1]}
- id: tensix/ones/Float16_b/n-major/1x4x1/depth4
  mt_kt_nt: [1, 4, 1]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [65, 4]}
  b: {x: 17, y: 15, address: 1073741824, image: [69, 4]}
  c: {x: 17, y: 18, address: 33554496, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 4, 1, 17, 12, 33554496, 17, 15, 1073741824, 4, 1], stream: [11, 4], reads: 2, barriers: 1, bytes_read: 16384, c_image: [73, 1]}
- id: tensix/ones/Bfp8_b/k-major/1x4x1/depth4
  mt_kt_nt: [1, 4, 1]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [65, 4]}
  b: {x: 17, y: 12, address: 33554496, image: [74, 4]}
  c: {x: 17, y: 15, address: 33554496, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 1, 17, 18, 305419968, 17, 12, 33554496, 4, 0], stream: [11, 4], reads: 5, barriers: 1, bytes_read: 12544, c_image: [73, 1]}
- id: tensix/ones/Bfp8_b/n-major/1x4x1/depth4
  mt_kt_nt: [1, 4, 1]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [65, 4]}
  b: {x: 17, y: 12, address: 1048576, image: [74, 4]}
  c: {x: 17, y: 15, address: 1048576, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 4, 1, 17, 18, 33554496, 17, 12, 1048576, 4, 1], stream: [11, 4], reads: 2, barriers: 1, bytes_read: 12544, c_image: [73, 1]}
- id: tensix/ones/Bfp4_b/k-major/1x4x1/depth4
  mt_kt_nt: [1, 4, 1]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [78, 4]}
  b: {x: 17, y: 12, address: 4026532032, image: [82, 4]}
  c: {x: 17, y: 15, address: 4026532032, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 1, 17, 18, 1048576, 17, 12, 4026532032, 4, 0], stream: [11, 4], reads: 5, barriers: 1, bytes_read: 10496, c_image: [86, 1]}
- id: tensix/ones/Bfp4_b/n-major/1x4x1/depth4
  mt_kt_nt: [1, 4, 1]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [78, 4]}
  b: {x: 17, y: 15, address: 33554496, image: [82, 4]}
  c: {x: 17, y: 18, address: 1048576, image: [2, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 4, 1, 17, 12, 1048576, 17, 15, 33554496, 4, 1], stream: [11, 4], reads: 2, barriers: 1, bytes_read: 10496, c_image: [86, 1]}
