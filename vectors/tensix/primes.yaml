schema: tilecert-tensix/1
group: tensix/primes
count: 42
arrays_digest: f9d0129164c5155f8817f8784311cc1b
cases:
- id: tensix/primes/Float16_b/k-major/2x3x5/depth1
  mt_kt_nt: [2, 3, 5]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [0, 6]}
  b: {x: 17, y: 18, address: 1048576, image: [6, 15]}
  c: {x: 17, y: 12, address: 305419968, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 5, 17, 15, 305419968, 17, 18, 1048576, 1, 0], stream: [0, 30], reads: 60, barriers: 30, bytes_read: 122880, c_image: [31, 10]}
- id: tensix/primes/Float16_b/n-major/2x3x5/depth1
  mt_kt_nt: [2, 3, 5]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [0, 6]}
  b: {x: 17, y: 15, address: 1073741824, image: [41, 15]}
  c: {x: 17, y: 18, address: 33554496, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 5, 17, 12, 4026532032, 17, 15, 1073741824, 1, 1], stream: [30, 30], reads: 60, barriers: 30, bytes_read: 122880, c_image: [31, 10]}
- id: tensix/primes/Bfp8_b/k-major/2x3x5/depth1
  mt_kt_nt: [2, 3, 5]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [0, 6]}
  b: {x: 17, y: 18, address: 1048576, image: [56, 15]}
  c: {x: 17, y: 12, address: 33554496, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 5, 17, 15, 305419968, 17, 18, 1048576, 1, 0], stream: [0, 30], reads: 60, barriers: 30, bytes_read: 94080, c_image: [31, 10]}
- id: tensix/primes/Bfp8_b/n-major/2x3x5/depth1
  mt_kt_nt: [2, 3, 5]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [0, 6]}
  b: {x: 17, y: 12, address: 1048576, image: [71, 15]}
  c: {x: 17, y: 15, address: 1048576, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 5, 17, 18, 1073741824, 17, 12, 1048576, 1, 1], stream: [30, 30], reads: 60, barriers: 30, bytes_read: 94080, c_image: [31, 10]}
- id: tensix/primes/Bfp4_b/k-major/2x3x5/depth1
  mt_kt_nt: [2, 3, 5]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [86, 6]}
  b: {x: 17, y: 15, address: 4026532032, image: [92, 15]}
  c: {x: 17, y: 18, address: 4026532032, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 5, 17, 12, 4026532032, 17, 15, 4026532032, 1, 0], stream: [0, 30], reads: 60, barriers: 30, bytes_read: 78720, c_image: [107, 10]}
- id: tensix/primes/Bfp4_b/n-major/2x3x5/depth1
  mt_kt_nt: [2, 3, 5]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [86, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [117, 15]}
  c: {x: 17, y: 18, address: 2596068992, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 5, 17, 12, 4026532032, 17, 15, 305419968, 1, 1], stream: [30, 30], reads: 60, barriers: 30, bytes_read: 78720, c_image: [107, 10]}
- id: tensix/primes/Float16_b/k-major/2x3x5/depth3
  mt_kt_nt: [2, 3, 5]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [0, 6]}
  b: {x: 17, y: 18, address: 4026532032, image: [6, 15]}
  c: {x: 17, y: 12, address: 33554496, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 5, 17, 15, 4026532032, 17, 18, 4026532032, 3, 0], stream: [0, 30], reads: 40, barriers: 10, bytes_read: 122880, c_image: [31, 10]}
- id: tensix/primes/Float16_b/n-major/2x3x5/depth3
  mt_kt_nt: [2, 3, 5]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [0, 6]}
  b: {x: 17, y: 12, address: 4026532032, image: [41, 15]}
  c: {x: 17, y: 15, address: 33554496, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 3, 5, 17, 18, 1073741824, 17, 12, 4026532032, 3, 1], stream: [30, 30], reads: 20, barriers: 10, bytes_read: 122880, c_image: [31, 10]}
- id: tensix/primes/Bfp8_b/k-major/2x3x5/depth3
  mt_kt_nt: [2, 3, 5]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [56, 15]}
  c: {x: 17, y: 18, address: 4026532032, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 5, 17, 12, 305419968, 17, 15, 305419968, 3, 0], stream: [0, 30], reads: 40, barriers: 10, bytes_read: 94080, c_image: [31, 10]}
- id: tensix/primes/Bfp8_b/n-major/2x3x5/depth3
  mt_kt_nt: [2, 3, 5]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [0, 6]}
  b: {x: 17, y: 15, address: 2596068992, image: [71, 15]}
  c: {x: 17, y: 18, address: 33554496, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 3, 5, 17, 12, 1048576, 17, 15, 2596068992, 3, 1], stream: [30, 30], reads: 20, barriers: 10, bytes_read: 94080, c_image: [31, 10]}
- id: tensix/primes/Bfp4_b/k-major/2x3x5/depth3
  mt_kt_nt: [2, 3, 5]
  depth: 3
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [86, 6]}
  b: {x: 17, y: 15, address: 4026532032, image: [92, 15]}
  c: {x: 17, y: 18, address: 2596068992, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 5, 17, 12, 4026532032, 17, 15, 4026532032, 3, 0], stream: [0, 30], reads: 40, barriers: 10, bytes_read: 78720, c_image: [107, 10]}
- id: tensix/primes/Bfp4_b/n-major/2x3x5/depth3
  mt_kt_nt: [2, 3, 5]
  depth: 3
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [86, 6]}
  b: {x: 17, y: 18, address: 1048576, image: [117, 15]}
  c: {x: 17, y: 12, address: 4026532032, image: [21, 10]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 3, 5, 17, 15, 1073741824, 17, 18, 1048576, 3, 1], stream: [30, 30], reads: 20, barriers: 10, bytes_read: 78720, c_image: [107, 10]}
- id: tensix/primes/Float16_b/k-major/5x2x3/depth2
  mt_kt_nt: [5, 2, 3]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [132, 10]}
  b: {x: 17, y: 12, address: 1048576, image: [142, 6]}
  c: {x: 17, y: 15, address: 305419968, image: [148, 15]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [5, 2, 3, 17, 18, 305419968, 17, 12, 1048576, 2, 0], stream: [60, 30], reads: 45, barriers: 15, bytes_read: 122880, c_image: [163, 15]}
- id: tensix/primes/Float16_b/n-major/5x2x3/depth2
  mt_kt_nt: [5, 2, 3]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [132, 10]}
  b: {x: 17, y: 12, address: 305419968, image: [178, 6]}
  c: {x: 17, y: 15, address: 2596068992, image: [148, 15]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [5, 2, 3, 17, 18, 33554496, 17, 12, 305419968, 2, 1], stream: [90, 30], reads: 30, barriers: 15, bytes_read: 122880, c_image: [163, 15]}
- id: tensix/primes/Bfp8_b/k-major/5x2x3/depth2
  mt_kt_nt: [5, 2, 3]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [132, 10]}
  b: {x: 17, y: 12, address: 4026532032, image: [184, 6]}
  c: {x: 17, y: 15, address: 305419968, image: [148, 15]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [5, 2, 3, 17, 18, 305419968, 17, 12, 4026532032, 2, 0], stream: [60, 30], reads: 45, barriers: 15, bytes_read: 94080, c_image: [163, 15]}
- id: tensix/primes/Bfp8_b/n-major/5x2x3/depth2
  mt_kt_nt: [5, 2, 3]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [132, 10]}
  b: {x: 17, y: 12, address: 1073741824, image: [190, 6]}
  c: {x: 17, y: 15, address: 4026532032, image: [148, 15]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [5, 2, 3, 17, 18, 2596068992, 17, 12, 1073741824, 2, 1], stream: [90, 30], reads: 30, barriers: 15, bytes_read: 94080, c_image: [163, 15]}
- id: tensix/primes/Bfp4_b/k-major/5x2x3/depth2
  mt_kt_nt: [5, 2, 3]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [196, 10]}
  b: {x: 17, y: 12, address: 305419968, image: [206, 6]}
  c: {x: 17, y: 15, address: 4026532032, image: [148, 15]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [5, 2, 3, 17, 18, 2596068992, 17, 12, 305419968, 2, 0], stream: [60, 30], reads: 45, barriers: 15, bytes_read: 78720, c_image: [212, 15]}
- id: tensix/primes/Bfp4_b/n-major/5x2x3/depth2
  mt_kt_nt: [5, 2, 3]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [196, 10]}
  b: {x: 17, y: 12, address: 4026532032, image: [227, 6]}
  c: {x: 17, y: 15, address: 4026532032, image: [148, 15]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [5, 2, 3, 17, 18, 2596068992, 17, 12, 4026532032, 2, 1], stream: [90, 30], reads: 30, barriers: 15, bytes_read: 78720, c_image: [212, 15]}
- id: tensix/primes/Float16_b/k-major/3x5x2/depth1
  mt_kt_nt: [3, 5, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [233, 15]}
  b: {x: 17, y: 15, address: 1073741824, image: [248, 10]}
  c: {x: 17, y: 18, address: 1048576, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [3, 5, 2, 17, 12, 2596068992, 17, 15, 1073741824, 1, 0], stream: [120, 30], reads: 60, barriers: 30, bytes_read: 122880, c_image: [264, 6]}
- id: tensix/primes/Float16_b/n-major/3x5x2/depth1
  mt_kt_nt: [3, 5, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [233, 15]}
  b: {x: 17, y: 18, address: 4026532032, image: [270, 10]}
  c: {x: 17, y: 12, address: 305419968, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [3, 5, 2, 17, 15, 33554496, 17, 18, 4026532032, 1, 1], stream: [150, 30], reads: 60, barriers: 30, bytes_read: 122880, c_image: [264, 6]}
- id: tensix/primes/Bfp8_b/k-major/3x5x2/depth1
  mt_kt_nt: [3, 5, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [233, 15]}
  b: {x: 17, y: 12, address: 305419968, image: [280, 10]}
  c: {x: 17, y: 15, address: 1048576, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [3, 5, 2, 17, 18, 33554496, 17, 12, 305419968, 1, 0], stream: [120, 30], reads: 60, barriers: 30, bytes_read: 94080, c_image: [264, 6]}
- id: tensix/primes/Bfp8_b/n-major/3x5x2/depth1
  mt_kt_nt: [3, 5, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [233, 15]}
  b: {x: 17, y: 12, address: 1048576, image: [290, 10]}
  c: {x: 17, y: 15, address: 305419968, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [3, 5, 2, 17, 18, 305419968, 17, 12, 1048576, 1, 1], stream: [150, 30], reads: 60, barriers: 30, bytes_read: 94080, c_image: [264, 6]}
- id: tensix/primes/Bfp4_b/k-major/3x5x2/depth1
  mt_kt_nt: [3, 5, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [300, 15]}
  b: {x: 17, y: 12, address: 4026532032, image: [315, 10]}
  c: {x: 17, y: 15, address: 305419968, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [3, 5, 2, 17, 18, 2596068992, 17, 12, 4026532032, 1, 0], stream: [120, 30], reads: 60, barriers: 30, bytes_read: 78720, c_image: [325, 6]}
- id: tensix/primes/Bfp4_b/n-major/3x5x2/depth1
  mt_kt_nt: [3, 5, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [300, 15]}
  b: {x: 17, y: 12, address: 33554496, image: [331, 10]}
  c: {x: 17, y: 15, address: 2596068992, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [3, 5, 2, 17, 18, 2596068992, 17, 12, 33554496, 1, 1], stream: [150, 30], reads: 60, barriers: 30, bytes_read: 78720, c_image: [325, 6]}
- id: tensix/primes/Float16_b/k-major/3x5x2/depth5
  mt_kt_nt: [3, 5, 2]
  depth: 5
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [233, 15]}
  b: {x: 17, y: 12, address: 1048576, image: [248, 10]}
  c: {x: 17, y: 15, address: 4026532032, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [3, 5, 2, 17, 18, 4026532032, 17, 12, 1048576, 5, 0], stream: [120, 30], reads: 36, barriers: 6, bytes_read: 122880, c_image: [264, 6]}
- id: tensix/primes/Float16_b/n-major/3x5x2/depth5
  mt_kt_nt: [3, 5, 2]
  depth: 5
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [233, 15]}
  b: {x: 17, y: 12, address: 4026532032, image: [270, 10]}
  c: {x: 17, y: 15, address: 4026532032, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [3, 5, 2, 17, 18, 1048576, 17, 12, 4026532032, 5, 1], stream: [150, 30], reads: 12, barriers: 6, bytes_read: 122880, c_image: [264, 6]}
- id: tensix/primes/Bfp8_b/k-major/3x5x2/depth5
  mt_kt_nt: [3, 5, 2]
  depth: 5
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [233, 15]}
  b: {x: 17, y: 18, address: 4026532032, image: [280, 10]}
  c: {x: 17, y: 12, address: 305419968, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [3, 5, 2, 17, 15, 305419968, 17, 18, 4026532032, 5, 0], stream: [120, 30], reads: 36, barriers: 6, bytes_read: 94080, c_image: [264, 6]}
- id: tensix/primes/Bfp8_b/n-major/3x5x2/depth5
  mt_kt_nt: [3, 5, 2]
  depth: 5
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [233, 15]}
  b: {x: 17, y: 12, address: 4026532032, image: [290, 10]}
  c: {x: 17, y: 15, address: 33554496, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [3, 5, 2, 17, 18, 305419968, 17, 12, 4026532032, 5, 1], stream: [150, 30], reads: 12, barriers: 6, bytes_read: 94080, c_image: [264, 6]}
- id: tensix/primes/Bfp4_b/k-major/3x5x2/depth5
  mt_kt_nt: [3, 5, 2]
  depth: 5
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [300, 15]}
  b: {x: 17, y: 12, address: 1048576, image: [315, 10]}
  c: {x: 17, y: 15, address: 305419968, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [3, 5, 2, 17, 18, 1048576, 17, 12, 1048576, 5, 0], stream: [120, 30], reads: 36, barriers: 6, bytes_read: 78720, c_image: [325, 6]}
- id: tensix/primes/Bfp4_b/n-major/3x5x2/depth5
  mt_kt_nt: [3, 5, 2]
  depth: 5
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [300, 15]}
  b: {x: 17, y: 15, address: 2596068992, image: [331, 10]}
  c: {x: 17, y: 18, address: 2596068992, image: [258, 6]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [3, 5, 2, 17, 12, 33554496, 17, 15, 2596068992, 5, 1], stream: [150, 30], reads: 12, barriers: 6, bytes_read: 78720, c_image: [325, 6]}
- id: tensix/primes/Float16_b/k-major/1x13x2/depth1
  mt_kt_nt: [1, 13, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [341, 13]}
  b: {x: 17, y: 12, address: 1048576, image: [354, 26]}
  c: {x: 17, y: 15, address: 1073741824, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 13, 2, 17, 18, 2596068992, 17, 12, 1048576, 1, 0], stream: [180, 26], reads: 52, barriers: 26, bytes_read: 106496, c_image: [382, 2]}
- id: tensix/primes/Float16_b/n-major/1x13x2/depth1
  mt_kt_nt: [1, 13, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [341, 13]}
  b: {x: 17, y: 12, address: 2596068992, image: [384, 26]}
  c: {x: 17, y: 15, address: 305419968, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 13, 2, 17, 18, 33554496, 17, 12, 2596068992, 1, 1], stream: [206, 26], reads: 52, barriers: 26, bytes_read: 106496, c_image: [382, 2]}
- id: tensix/primes/Bfp8_b/k-major/1x13x2/depth1
  mt_kt_nt: [1, 13, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [341, 13]}
  b: {x: 17, y: 18, address: 2596068992, image: [410, 26]}
  c: {x: 17, y: 12, address: 4026532032, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 13, 2, 17, 15, 305419968, 17, 18, 2596068992, 1, 0], stream: [180, 26], reads: 52, barriers: 26, bytes_read: 81536, c_image: [382, 2]}
- id: tensix/primes/Bfp8_b/n-major/1x13x2/depth1
  mt_kt_nt: [1, 13, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [341, 13]}
  b: {x: 17, y: 18, address: 2596068992, image: [436, 26]}
  c: {x: 17, y: 12, address: 1073741824, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 13, 2, 17, 15, 1073741824, 17, 18, 2596068992, 1, 1], stream: [206, 26], reads: 52, barriers: 26, bytes_read: 81536, c_image: [382, 2]}
- id: tensix/primes/Bfp4_b/k-major/1x13x2/depth1
  mt_kt_nt: [1, 13, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [462, 13]}
  b: {x: 17, y: 15, address: 4026532032, image: [475, 26]}
  c: {x: 17, y: 18, address: 4026532032, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 13, 2, 17, 12, 305419968, 17, 15, 4026532032, 1, 0], stream: [180, 26], reads: 52, barriers: 26, bytes_read: 68224, c_image: [501, 2]}
- id: tensix/primes/Bfp4_b/n-major/1x13x2/depth1
  mt_kt_nt: [1, 13, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [462, 13]}
  b: {x: 17, y: 18, address: 1073741824, image: [503, 26]}
  c: {x: 17, y: 12, address: 1073741824, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 13, 2, 17, 15, 1073741824, 17, 18, 1073741824, 1, 1], stream: [206, 26], reads: 52, barriers: 26, bytes_read: 68224, c_image: [501, 2]}
- id: tensix/primes/Float16_b/k-major/1x13x2/depth13
  mt_kt_nt: [1, 13, 2]
  depth: 13
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [341, 13]}
  b: {x: 17, y: 12, address: 33554496, image: [354, 26]}
  c: {x: 17, y: 15, address: 4026532032, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 13, 2, 17, 18, 1048576, 17, 12, 33554496, 13, 0], stream: [180, 26], reads: 28, barriers: 2, bytes_read: 106496, c_image: [382, 2]}
- id: tensix/primes/Float16_b/n-major/1x13x2/depth13
  mt_kt_nt: [1, 13, 2]
  depth: 13
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [341, 13]}
  b: {x: 17, y: 12, address: 2596068992, image: [384, 26]}
  c: {x: 17, y: 15, address: 1048576, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 13, 2, 17, 18, 305419968, 17, 12, 2596068992, 13, 1], stream: [206, 26], reads: 4, barriers: 2, bytes_read: 106496, c_image: [382, 2]}
- id: tensix/primes/Bfp8_b/k-major/1x13x2/depth13
  mt_kt_nt: [1, 13, 2]
  depth: 13
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [341, 13]}
  b: {x: 17, y: 12, address: 2596068992, image: [410, 26]}
  c: {x: 17, y: 15, address: 1073741824, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 13, 2, 17, 18, 1073741824, 17, 12, 2596068992, 13, 0], stream: [180, 26], reads: 28, barriers: 2, bytes_read: 81536, c_image: [382, 2]}
- id: tensix/primes/Bfp8_b/n-major/1x13x2/depth13
  mt_kt_nt: [1, 13, 2]
  depth: 13
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [341, 13]}
  b: {x: 17, y: 12, address: 2596068992, image: [436, 26]}
  c: {x: 17, y: 15, address: 305419968, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 13, 2, 17, 18, 33554496, 17, 12, 2596068992, 13, 1], stream: [206, 26], reads: 4, barriers: 2, bytes_read: 81536, c_image: [382, 2]}
- id: tensix/primes/Bfp4_b/k-major/1x13x2/depth13
  mt_kt_nt: [1, 13, 2]
  depth: 13
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [462, 13]}
  b: {x: 17, y: 15, address: 305419968, image: [475, 26]}
  c: {x: 17, y: 18, address: 33554496, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 13, 2, 17, 12, 33554496, 17, 15, 305419968, 13, 0], stream: [180, 26], reads: 28, barriers: 2, bytes_read: 68224, c_image: [501, 2]}
- id: tensix/primes/Bfp4_b/n-major/1x13x2/depth13
  mt_kt_nt: [1, 13, 2]
  depth: 13
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [462, 13]}
  b: {x: 17, y: 15, address: 4026532032, image: [503, 26]}
  c: {x: 17, y: 18, address: 2596068992, image: [380, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 13, 2, 17, 12, 4026532032, 17, 15, 4026532032, 13, 1], stream: [206, 26], reads: 4, barriers: 2, bytes_read: 68224, c_image: [501, 2]}
