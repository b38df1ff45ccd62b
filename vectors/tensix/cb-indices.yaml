schema: tilecert-tensix/1
group: tensix/cb-indices
count: 16
arrays_digest: 1435cedbed06621a977f1d97e0b13df5
cases:
- id: tensix/cb-indices/cb-1-0-16/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [1, 0, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [0, 8]}
  b: {x: 17, y: 15, address: 4026532032, image: [8, 8]}
  c: {x: 17, y: 18, address: 4026532032, image: [16, 4]}
  expected: {compile_time_args: [1, 0, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 33554496, 17, 15, 4026532032, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/cb-indices/cb-1-0-16/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [1, 0, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [0, 8]}
  b: {x: 17, y: 12, address: 33554496, image: [24, 8]}
  c: {x: 17, y: 15, address: 305419968, image: [16, 4]}
  expected: {compile_time_args: [1, 0, 2048, 2048], runtime_args: [2, 4, 2, 17, 18, 1048576, 17, 12, 33554496, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/cb-indices/cb-1-0-16/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [1, 0, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 8]}
  b: {x: 17, y: 15, address: 33554496, image: [32, 8]}
  c: {x: 17, y: 18, address: 4026532032, image: [16, 4]}
  expected: {compile_time_args: [1, 0, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 305419968, 17, 15, 33554496, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/cb-indices/cb-1-0-16/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [1, 0, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 8]}
  b: {x: 17, y: 15, address: 1073741824, image: [40, 8]}
  c: {x: 17, y: 18, address: 1048576, image: [16, 4]}
  expected: {compile_time_args: [1, 0, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 305419968, 17, 15, 1073741824, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/cb-indices/cb-16-7-0/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [16, 7, 0]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [0, 8]}
  b: {x: 17, y: 15, address: 4026532032, image: [8, 8]}
  c: {x: 17, y: 18, address: 4026532032, image: [16, 4]}
  expected: {compile_time_args: [16, 7, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 33554496, 17, 15, 4026532032, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/cb-indices/cb-16-7-0/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [16, 7, 0]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [0, 8]}
  b: {x: 17, y: 12, address: 33554496, image: [24, 8]}
  c: {x: 17, y: 15, address: 305419968, image: [16, 4]}
  expected: {compile_time_args: [16, 7, 2048, 2048], runtime_args: [2, 4, 2, 17, 18, 1048576, 17, 12, 33554496, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/cb-indices/cb-16-7-0/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [16, 7, 0]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 8]}
  b: {x: 17, y: 15, address: 33554496, image: [32, 8]}
  c: {x: 17, y: 18, address: 4026532032, image: [16, 4]}
  expected: {compile_time_args: [16, 7, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 305419968, 17, 15, 33554496, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/cb-indices/cb-16-7-0/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [16, 7, 0]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 8]}
  b: {x: 17, y: 15, address: 1073741824, image: [40, 8]}
  c: {x: 17, y: 18, address: 1048576, image: [16, 4]}
  expected: {compile_time_args: [16, 7, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 305419968, 17, 15, 1073741824, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/cb-indices/cb-31-32-33/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [31, 32, 33]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [0, 8]}
  b: {x: 17, y: 15, address: 4026532032, image: [8, 8]}
  c: {x: 17, y: 18, address: 4026532032, image: [16, 4]}
  expected: {compile_time_args: [31, 32, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 33554496, 17, 15, 4026532032, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/cb-indices/cb-31-32-33/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [31, 32, 33]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [0, 8]}
  b: {x: 17, y: 12, address: 33554496, image: [24, 8]}
  c: {x: 17, y: 15, address: 305419968, image: [16, 4]}
  expected: {compile_time_args: [31, 32, 2048, 2048], runtime_args: [2, 4, 2, 17, 18, 1048576, 17, 12, 33554496, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/cb-indices/cb-31-32-33/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [31, 32, 33]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 8]}
  b: {x: 17, y: 15, address: 33554496, image: [32, 8]}
  c: {x: 17, y: 18, address: 4026532032, image: [16, 4]}
  expected: {compile_time_args: [31, 32, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 305419968, 17, 15, 33554496, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/cb-indices/cb-31-32-33/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [31, 32, 33]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 8]}
  b: {x: 17, y: 15, address: 1073741824, image: [40, 8]}
  c: {x: 17, y: 18, address: 1048576, image: [16, 4]}
  expected: {compile_time_args: [31, 32, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 305419968, 17, 15, 1073741824, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/cb-indices/cb-63-62-2/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [63, 62, 2]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [0, 8]}
  b: {x: 17, y: 15, address: 4026532032, image: [8, 8]}
  c: {x: 17, y: 18, address: 4026532032, image: [16, 4]}
  expected: {compile_time_args: [63, 62, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 33554496, 17, 15, 4026532032, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/cb-indices/cb-63-62-2/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [63, 62, 2]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [0, 8]}
  b: {x: 17, y: 12, address: 33554496, image: [24, 8]}
  c: {x: 17, y: 15, address: 305419968, image: [16, 4]}
  expected: {compile_time_args: [63, 62, 2048, 2048], runtime_args: [2, 4, 2, 17, 18, 1048576, 17, 12, 33554496, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/cb-indices/cb-63-62-2/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [63, 62, 2]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 8]}
  b: {x: 17, y: 15, address: 33554496, image: [32, 8]}
  c: {x: 17, y: 18, address: 4026532032, image: [16, 4]}
  expected: {compile_time_args: [63, 62, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 305419968, 17, 15, 33554496, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/cb-indices/cb-63-62-2/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [63, 62, 2]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 8]}
  b: {x: 17, y: 15, address: 1073741824, image: [40, 8]}
  c: {x: 17, y: 18, address: 1048576, image: [16, 4]}
  expected: {compile_time_args: [63, 62, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 305419968, 17, 15, 1073741824, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
