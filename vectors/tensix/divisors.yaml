schema: tilecert-tensix/1
group: tensix/divisors
count: 48
arrays_digest: 9b225226f9594f9f6fbdb1f0d83c3e8f
cases:
- id: tensix/divisors/Float16_b/k-major/1x12x2/depth1
  mt_kt_nt: [1, 12, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [0, 12]}
  b: {x: 17, y: 12, address: 1048576, image: [12, 24]}
  c: {x: 17, y: 15, address: 4026532032, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 18, 33554496, 17, 12, 1048576, 1, 0], stream: [0, 24], reads: 48, barriers: 24, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Float16_b/n-major/1x12x2/depth1
  mt_kt_nt: [1, 12, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [0, 12]}
  b: {x: 17, y: 12, address: 4026532032, image: [40, 24]}
  c: {x: 17, y: 15, address: 1048576, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 18, 305419968, 17, 12, 4026532032, 1, 1], stream: [24, 24], reads: 48, barriers: 24, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/k-major/1x12x2/depth1
  mt_kt_nt: [1, 12, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [0, 12]}
  b: {x: 17, y: 15, address: 4026532032, image: [64, 24]}
  c: {x: 17, y: 18, address: 1048576, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 12, 1048576, 17, 15, 4026532032, 1, 0], stream: [0, 24], reads: 48, barriers: 24, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/n-major/1x12x2/depth1
  mt_kt_nt: [1, 12, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [0, 12]}
  b: {x: 17, y: 12, address: 305419968, image: [88, 24]}
  c: {x: 17, y: 15, address: 4026532032, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 18, 33554496, 17, 12, 305419968, 1, 1], stream: [24, 24], reads: 48, barriers: 24, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp4_b/k-major/1x12x2/depth1
  mt_kt_nt: [1, 12, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [112, 12]}
  b: {x: 17, y: 18, address: 4026532032, image: [124, 24]}
  c: {x: 17, y: 12, address: 1048576, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 15, 1048576, 17, 18, 4026532032, 1, 0], stream: [0, 24], reads: 48, barriers: 24, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Bfp4_b/n-major/1x12x2/depth1
  mt_kt_nt: [1, 12, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [112, 12]}
  b: {x: 17, y: 18, address: 2596068992, image: [150, 24]}
  c: {x: 17, y: 12, address: 305419968, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 15, 1073741824, 17, 18, 2596068992, 1, 1], stream: [24, 24], reads: 48, barriers: 24, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Float16_b/k-major/1x12x2/depth2
  mt_kt_nt: [1, 12, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [0, 12]}
  b: {x: 17, y: 12, address: 1048576, image: [12, 24]}
  c: {x: 17, y: 15, address: 305419968, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 18, 4026532032, 17, 12, 1048576, 2, 0], stream: [0, 24], reads: 36, barriers: 12, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Float16_b/n-major/1x12x2/depth2
  mt_kt_nt: [1, 12, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [0, 12]}
  b: {x: 17, y: 15, address: 4026532032, image: [40, 24]}
  c: {x: 17, y: 18, address: 2596068992, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 12, 1048576, 17, 15, 4026532032, 2, 1], stream: [24, 24], reads: 24, barriers: 12, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/k-major/1x12x2/depth2
  mt_kt_nt: [1, 12, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [0, 12]}
  b: {x: 17, y: 12, address: 4026532032, image: [64, 24]}
  c: {x: 17, y: 15, address: 1048576, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 18, 1073741824, 17, 12, 4026532032, 2, 0], stream: [0, 24], reads: 36, barriers: 12, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/n-major/1x12x2/depth2
  mt_kt_nt: [1, 12, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [0, 12]}
  b: {x: 17, y: 12, address: 4026532032, image: [88, 24]}
  c: {x: 17, y: 15, address: 33554496, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 18, 305419968, 17, 12, 4026532032, 2, 1], stream: [24, 24], reads: 24, barriers: 12, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp4_b/k-major/1x12x2/depth2
  mt_kt_nt: [1, 12, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [112, 12]}
  b: {x: 17, y: 15, address: 305419968, image: [124, 24]}
  c: {x: 17, y: 18, address: 305419968, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 12, 2596068992, 17, 15, 305419968, 2, 0], stream: [0, 24], reads: 36, barriers: 12, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Bfp4_b/n-major/1x12x2/depth2
  mt_kt_nt: [1, 12, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [112, 12]}
  b: {x: 17, y: 15, address: 1073741824, image: [150, 24]}
  c: {x: 17, y: 18, address: 1048576, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 12, 305419968, 17, 15, 1073741824, 2, 1], stream: [24, 24], reads: 24, barriers: 12, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Float16_b/k-major/1x12x2/depth3
  mt_kt_nt: [1, 12, 2]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [0, 12]}
  b: {x: 17, y: 18, address: 305419968, image: [12, 24]}
  c: {x: 17, y: 12, address: 1073741824, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 15, 1048576, 17, 18, 305419968, 3, 0], stream: [0, 24], reads: 32, barriers: 8, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Float16_b/n-major/1x12x2/depth3
  mt_kt_nt: [1, 12, 2]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [0, 12]}
  b: {x: 17, y: 18, address: 2596068992, image: [40, 24]}
  c: {x: 17, y: 12, address: 1048576, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 15, 1073741824, 17, 18, 2596068992, 3, 1], stream: [24, 24], reads: 16, barriers: 8, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/k-major/1x12x2/depth3
  mt_kt_nt: [1, 12, 2]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 12]}
  b: {x: 17, y: 15, address: 4026532032, image: [64, 24]}
  c: {x: 17, y: 18, address: 1048576, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 12, 305419968, 17, 15, 4026532032, 3, 0], stream: [0, 24], reads: 32, barriers: 8, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/n-major/1x12x2/depth3
  mt_kt_nt: [1, 12, 2]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [0, 12]}
  b: {x: 17, y: 15, address: 1073741824, image: [88, 24]}
  c: {x: 17, y: 18, address: 305419968, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 12, 1073741824, 17, 15, 1073741824, 3, 1], stream: [24, 24], reads: 16, barriers: 8, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp4_b/k-major/1x12x2/depth3
  mt_kt_nt: [1, 12, 2]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [112, 12]}
  b: {x: 17, y: 12, address: 1048576, image: [124, 24]}
  c: {x: 17, y: 15, address: 33554496, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 18, 1048576, 17, 12, 1048576, 3, 0], stream: [0, 24], reads: 32, barriers: 8, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Bfp4_b/n-major/1x12x2/depth3
  mt_kt_nt: [1, 12, 2]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [112, 12]}
  b: {x: 17, y: 15, address: 4026532032, image: [150, 24]}
  c: {x: 17, y: 18, address: 1073741824, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 12, 2596068992, 17, 15, 4026532032, 3, 1], stream: [24, 24], reads: 16, barriers: 8, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Float16_b/k-major/1x12x2/depth4
  mt_kt_nt: [1, 12, 2]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [0, 12]}
  b: {x: 17, y: 18, address: 4026532032, image: [12, 24]}
  c: {x: 17, y: 12, address: 2596068992, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 15, 4026532032, 17, 18, 4026532032, 4, 0], stream: [0, 24], reads: 30, barriers: 6, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Float16_b/n-major/1x12x2/depth4
  mt_kt_nt: [1, 12, 2]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [0, 12]}
  b: {x: 17, y: 12, address: 1073741824, image: [40, 24]}
  c: {x: 17, y: 15, address: 2596068992, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 18, 33554496, 17, 12, 1073741824, 4, 1], stream: [24, 24], reads: 12, barriers: 6, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/k-major/1x12x2/depth4
  mt_kt_nt: [1, 12, 2]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [0, 12]}
  b: {x: 17, y: 15, address: 33554496, image: [64, 24]}
  c: {x: 17, y: 18, address: 1048576, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 12, 1048576, 17, 15, 33554496, 4, 0], stream: [0, 24], reads: 30, barriers: 6, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/n-major/1x12x2/depth4
  mt_kt_nt: [1, 12, 2]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [0, 12]}
  b: {x: 17, y: 12, address: 4026532032, image: [88, 24]}
  c: {x: 17, y: 15, address: 4026532032, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 18, 4026532032, 17, 12, 4026532032, 4, 1], stream: [24, 24], reads: 12, barriers: 6, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp4_b/k-major/1x12x2/depth4
  mt_kt_nt: [1, 12, 2]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [112, 12]}
  b: {x: 17, y: 15, address: 4026532032, image: [124, 24]}
  c: {x: 17, y: 18, address: 1073741824, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 12, 305419968, 17, 15, 4026532032, 4, 0], stream: [0, 24], reads: 30, barriers: 6, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Bfp4_b/n-major/1x12x2/depth4
  mt_kt_nt: [1, 12, 2]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [112, 12]}
  b: {x: 17, y: 15, address: 305419968, image: [150, 24]}
  c: {x: 17, y: 18, address: 33554496, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 12, 4026532032, 17, 15, 305419968, 4, 1], stream: [24, 24], reads: 12, barriers: 6, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Float16_b/k-major/1x12x2/depth6
  mt_kt_nt: [1, 12, 2]
  depth: 6
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [0, 12]}
  b: {x: 17, y: 18, address: 2596068992, image: [12, 24]}
  c: {x: 17, y: 12, address: 2596068992, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 15, 305419968, 17, 18, 2596068992, 6, 0], stream: [0, 24], reads: 28, barriers: 4, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Float16_b/n-major/1x12x2/depth6
  mt_kt_nt: [1, 12, 2]
  depth: 6
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [0, 12]}
  b: {x: 17, y: 15, address: 2596068992, image: [40, 24]}
  c: {x: 17, y: 18, address: 33554496, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 12, 1073741824, 17, 15, 2596068992, 6, 1], stream: [24, 24], reads: 8, barriers: 4, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/k-major/1x12x2/depth6
  mt_kt_nt: [1, 12, 2]
  depth: 6
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [0, 12]}
  b: {x: 17, y: 18, address: 305419968, image: [64, 24]}
  c: {x: 17, y: 12, address: 2596068992, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 15, 4026532032, 17, 18, 305419968, 6, 0], stream: [0, 24], reads: 28, barriers: 4, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/n-major/1x12x2/depth6
  mt_kt_nt: [1, 12, 2]
  depth: 6
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [0, 12]}
  b: {x: 17, y: 15, address: 4026532032, image: [88, 24]}
  c: {x: 17, y: 18, address: 1073741824, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 12, 4026532032, 17, 15, 4026532032, 6, 1], stream: [24, 24], reads: 8, barriers: 4, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp4_b/k-major/1x12x2/depth6
  mt_kt_nt: [1, 12, 2]
  depth: 6
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [112, 12]}
  b: {x: 17, y: 18, address: 1073741824, image: [124, 24]}
  c: {x: 17, y: 12, address: 2596068992, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 15, 33554496, 17, 18, 1073741824, 6, 0], stream: [0, 24], reads: 28, barriers: 4, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Bfp4_b/n-major/1x12x2/depth6
  mt_kt_nt: [1, 12, 2]
  depth: 6
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [112, 12]}
  b: {x: 17, y: 15, address: 2596068992, image: [150, 24]}
  c: {x: 17, y: 18, address: 1073741824, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 12, 2596068992, 17, 15, 2596068992, 6, 1], stream: [24, 24], reads: 8, barriers: 4, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Float16_b/k-major/1x12x2/depth12
  mt_kt_nt: [1, 12, 2]
  depth: 12
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [0, 12]}
  b: {x: 17, y: 15, address: 33554496, image: [12, 24]}
  c: {x: 17, y: 18, address: 305419968, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 12, 1048576, 17, 15, 33554496, 12, 0], stream: [0, 24], reads: 26, barriers: 2, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Float16_b/n-major/1x12x2/depth12
  mt_kt_nt: [1, 12, 2]
  depth: 12
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [0, 12]}
  b: {x: 17, y: 18, address: 4026532032, image: [40, 24]}
  c: {x: 17, y: 12, address: 1048576, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 15, 1048576, 17, 18, 4026532032, 12, 1], stream: [24, 24], reads: 4, barriers: 2, bytes_read: 98304, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/k-major/1x12x2/depth12
  mt_kt_nt: [1, 12, 2]
  depth: 12
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [0, 12]}
  b: {x: 17, y: 18, address: 2596068992, image: [64, 24]}
  c: {x: 17, y: 12, address: 2596068992, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 15, 4026532032, 17, 18, 2596068992, 12, 0], stream: [0, 24], reads: 26, barriers: 2, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp8_b/n-major/1x12x2/depth12
  mt_kt_nt: [1, 12, 2]
  depth: 12
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [0, 12]}
  b: {x: 17, y: 12, address: 4026532032, image: [88, 24]}
  c: {x: 17, y: 15, address: 4026532032, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 18, 4026532032, 17, 12, 4026532032, 12, 1], stream: [24, 24], reads: 4, barriers: 2, bytes_read: 75264, c_image: [38, 2]}
- id: tensix/divisors/Bfp4_b/k-major/1x12x2/depth12
  mt_kt_nt: [1, 12, 2]
  depth: 12
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [112, 12]}
  b: {x: 17, y: 18, address: 1073741824, image: [124, 24]}
  c: {x: 17, y: 12, address: 4026532032, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 15, 305419968, 17, 18, 1073741824, 12, 0], stream: [0, 24], reads: 26, barriers: 2, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Bfp4_b/n-major/1x12x2/depth12
  mt_kt_nt: [1, 12, 2]
  depth: 12
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [112, 12]}
  b: {x: 17, y: 15, address: 2596068992, image: [150, 24]}
  c: {x: 17, y: 18, address: 4026532032, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 12, 2596068992, 17, 15, 2596068992, 12, 1], stream: [24, 24], reads: 4, barriers: 2, bytes_read: 62976, c_image: [148, 2]}
- id: tensix/divisors/Float16_b/k-major/2x18x1/depth9
  mt_kt_nt: [2, 18, 1]
  depth: 9
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [174, 36]}
  b: {x: 17, y: 15, address: 4026532032, image: [210, 18]}
  c: {x: 17, y: 18, address: 1073741824, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 18, 1, 17, 12, 305419968, 17, 15, 4026532032, 9, 0], stream: [48, 36], reads: 40, barriers: 4, bytes_read: 147456, c_image: [228, 2]}
- id: tensix/divisors/Float16_b/n-major/2x18x1/depth9
  mt_kt_nt: [2, 18, 1]
  depth: 9
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [174, 36]}
  b: {x: 17, y: 15, address: 305419968, image: [210, 18]}
  c: {x: 17, y: 18, address: 33554496, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 18, 1, 17, 12, 1073741824, 17, 15, 305419968, 9, 1], stream: [48, 36], reads: 8, barriers: 4, bytes_read: 147456, c_image: [228, 2]}
- id: tensix/divisors/Bfp8_b/k-major/2x18x1/depth9
  mt_kt_nt: [2, 18, 1]
  depth: 9
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [174, 36]}
  b: {x: 17, y: 18, address: 4026532032, image: [230, 18]}
  c: {x: 17, y: 12, address: 33554496, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 18, 1, 17, 15, 1048576, 17, 18, 4026532032, 9, 0], stream: [48, 36], reads: 40, barriers: 4, bytes_read: 112896, c_image: [228, 2]}
- id: tensix/divisors/Bfp8_b/n-major/2x18x1/depth9
  mt_kt_nt: [2, 18, 1]
  depth: 9
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [174, 36]}
  b: {x: 17, y: 12, address: 4026532032, image: [230, 18]}
  c: {x: 17, y: 15, address: 2596068992, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 18, 1, 17, 18, 1073741824, 17, 12, 4026532032, 9, 1], stream: [48, 36], reads: 8, barriers: 4, bytes_read: 112896, c_image: [228, 2]}
- id: tensix/divisors/Bfp4_b/k-major/2x18x1/depth9
  mt_kt_nt: [2, 18, 1]
  depth: 9
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [248, 36]}
  b: {x: 17, y: 15, address: 4026532032, image: [284, 18]}
  c: {x: 17, y: 18, address: 1073741824, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 18, 1, 17, 12, 4026532032, 17, 15, 4026532032, 9, 0], stream: [48, 36], reads: 40, barriers: 4, bytes_read: 94464, c_image: [302, 2]}
- id: tensix/divisors/Bfp4_b/n-major/2x18x1/depth9
  mt_kt_nt: [2, 18, 1]
  depth: 9
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [248, 36]}
  b: {x: 17, y: 15, address: 4026532032, image: [284, 18]}
  c: {x: 17, y: 18, address: 2596068992, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 18, 1, 17, 12, 4026532032, 17, 15, 4026532032, 9, 1], stream: [48, 36], reads: 8, barriers: 4, bytes_read: 94464, c_image: [302, 2]}
- id: tensix/divisors/Float16_b/k-major/1x16x2/depth8
  mt_kt_nt: [1, 16, 2]
  depth: 8
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [304, 16]}
  b: {x: 17, y: 18, address: 33554496, image: [320, 32]}
  c: {x: 17, y: 12, address: 2596068992, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 16, 2, 17, 15, 2596068992, 17, 18, 33554496, 8, 0], stream: [84, 32], reads: 36, barriers: 4, bytes_read: 131072, c_image: [352, 2]}
- id: tensix/divisors/Float16_b/n-major/1x16x2/depth8
  mt_kt_nt: [1, 16, 2]
  depth: 8
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [304, 16]}
  b: {x: 17, y: 18, address: 305419968, image: [354, 32]}
  c: {x: 17, y: 12, address: 1048576, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 16, 2, 17, 15, 1073741824, 17, 18, 305419968, 8, 1], stream: [116, 32], reads: 8, barriers: 4, bytes_read: 131072, c_image: [352, 2]}
- id: tensix/divisors/Bfp8_b/k-major/1x16x2/depth8
  mt_kt_nt: [1, 16, 2]
  depth: 8
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [304, 16]}
  b: {x: 17, y: 12, address: 33554496, image: [386, 32]}
  c: {x: 17, y: 15, address: 1073741824, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 16, 2, 17, 18, 2596068992, 17, 12, 33554496, 8, 0], stream: [84, 32], reads: 36, barriers: 4, bytes_read: 100352, c_image: [352, 2]}
- id: tensix/divisors/Bfp8_b/n-major/1x16x2/depth8
  mt_kt_nt: [1, 16, 2]
  depth: 8
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [304, 16]}
  b: {x: 17, y: 15, address: 4026532032, image: [418, 32]}
  c: {x: 17, y: 18, address: 4026532032, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 16, 2, 17, 12, 305419968, 17, 15, 4026532032, 8, 1], stream: [116, 32], reads: 8, barriers: 4, bytes_read: 100352, c_image: [352, 2]}
- id: tensix/divisors/Bfp4_b/k-major/1x16x2/depth8
  mt_kt_nt: [1, 16, 2]
  depth: 8
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [450, 16]}
  b: {x: 17, y: 18, address: 4026532032, image: [466, 32]}
  c: {x: 17, y: 12, address: 2596068992, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 16, 2, 17, 15, 1048576, 17, 18, 4026532032, 8, 0], stream: [84, 32], reads: 36, barriers: 4, bytes_read: 83968, c_image: [498, 2]}
- id: tensix/divisors/Bfp4_b/n-major/1x16x2/depth8
  mt_kt_nt: [1, 16, 2]
  depth: 8
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [450, 16]}
  b: {x: 17, y: 18, address: 1048576, image: [500, 32]}
  c: {x: 17, y: 12, address: 33554496, image: [36, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 16, 2, 17, 15, 305419968, 17, 18, 1048576, 8, 1], stream: [116, 32], reads: 8, barriers: 4, bytes_read: 83968, c_image: [498, 2]}
