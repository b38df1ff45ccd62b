schema: tilecert-tensix/1
group: tensix/shrunk
count: 66
arrays_digest: 89fa4ba2016dc014d65f0afee3533711
cases:
- id: tensix/shrunk/Float16_b/k-major/1x6x2/depth0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [0, 6]}
  b: {x: 17, y: 12, address: 2596068992, image: [6, 12]}
  c: {x: 17, y: 15, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 18, 33554496, 17, 12, 2596068992, 1, 0], stream: [0, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Float16_b/n-major/1x6x2/depth0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [0, 6]}
  b: {x: 17, y: 12, address: 33554496, image: [22, 12]}
  c: {x: 17, y: 15, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 18, 1073741824, 17, 12, 33554496, 1, 1], stream: [12, 12], reads: 24, barriers: 12, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/k-major/1x6x2/depth0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [0, 6]}
  b: {x: 17, y: 18, address: 2596068992, image: [34, 12]}
  c: {x: 17, y: 12, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 15, 1048576, 17, 18, 2596068992, 1, 0], stream: [0, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/n-major/1x6x2/depth0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [0, 6]}
  b: {x: 17, y: 12, address: 2596068992, image: [46, 12]}
  c: {x: 17, y: 15, address: 2596068992, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 18, 1048576, 17, 12, 2596068992, 1, 1], stream: [12, 12], reads: 24, barriers: 12, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp4_b/k-major/1x6x2/depth0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [58, 6]}
  b: {x: 17, y: 18, address: 4026532032, image: [64, 12]}
  c: {x: 17, y: 12, address: 1048576, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 15, 4026532032, 17, 18, 4026532032, 1, 0], stream: [0, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Bfp4_b/n-major/1x6x2/depth0
  mt_kt_nt: [1, 6, 2]
  depth: 0
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [58, 6]}
  b: {x: 17, y: 12, address: 2596068992, image: [78, 12]}
  c: {x: 17, y: 15, address: 1048576, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 18, 1048576, 17, 12, 2596068992, 1, 1], stream: [12, 12], reads: 24, barriers: 12, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Float16_b/k-major/1x6x2/depth4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [0, 6]}
  b: {x: 17, y: 15, address: 2596068992, image: [6, 12]}
  c: {x: 17, y: 18, address: 1073741824, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 12, 4026532032, 17, 15, 2596068992, 3, 0], stream: [0, 12], reads: 16, barriers: 4, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Float16_b/n-major/1x6x2/depth4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [0, 6]}
  b: {x: 17, y: 12, address: 1048576, image: [22, 12]}
  c: {x: 17, y: 15, address: 1048576, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 18, 33554496, 17, 12, 1048576, 3, 1], stream: [12, 12], reads: 8, barriers: 4, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/k-major/1x6x2/depth4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [0, 6]}
  b: {x: 17, y: 12, address: 305419968, image: [34, 12]}
  c: {x: 17, y: 15, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 18, 33554496, 17, 12, 305419968, 3, 0], stream: [0, 12], reads: 16, barriers: 4, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/n-major/1x6x2/depth4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [0, 6]}
  b: {x: 17, y: 15, address: 1073741824, image: [46, 12]}
  c: {x: 17, y: 18, address: 1048576, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 12, 1073741824, 17, 15, 1073741824, 3, 1], stream: [12, 12], reads: 8, barriers: 4, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp4_b/k-major/1x6x2/depth4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [58, 6]}
  b: {x: 17, y: 12, address: 305419968, image: [64, 12]}
  c: {x: 17, y: 15, address: 1048576, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 18, 2596068992, 17, 12, 305419968, 3, 0], stream: [0, 12], reads: 16, barriers: 4, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Bfp4_b/n-major/1x6x2/depth4
  mt_kt_nt: [1, 6, 2]
  depth: 4
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [58, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [78, 12]}
  c: {x: 17, y: 18, address: 1073741824, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 2596068992, 17, 15, 305419968, 3, 1], stream: [12, 12], reads: 8, barriers: 4, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Float16_b/k-major/1x6x2/depth5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [0, 6]}
  b: {x: 17, y: 15, address: 4026532032, image: [6, 12]}
  c: {x: 17, y: 18, address: 2596068992, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 12, 2596068992, 17, 15, 4026532032, 3, 0], stream: [0, 12], reads: 16, barriers: 4, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Float16_b/n-major/1x6x2/depth5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [0, 6]}
  b: {x: 17, y: 18, address: 305419968, image: [22, 12]}
  c: {x: 17, y: 12, address: 1048576, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 305419968, 17, 18, 305419968, 3, 1], stream: [12, 12], reads: 8, barriers: 4, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/k-major/1x6x2/depth5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [0, 6]}
  b: {x: 17, y: 15, address: 4026532032, image: [34, 12]}
  c: {x: 17, y: 18, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 12, 33554496, 17, 15, 4026532032, 3, 0], stream: [0, 12], reads: 16, barriers: 4, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/n-major/1x6x2/depth5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 6]}
  b: {x: 17, y: 15, address: 33554496, image: [46, 12]}
  c: {x: 17, y: 18, address: 305419968, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 12, 305419968, 17, 15, 33554496, 3, 1], stream: [12, 12], reads: 8, barriers: 4, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp4_b/k-major/1x6x2/depth5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [58, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [64, 12]}
  c: {x: 17, y: 18, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 2596068992, 17, 15, 305419968, 3, 0], stream: [0, 12], reads: 16, barriers: 4, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Bfp4_b/n-major/1x6x2/depth5
  mt_kt_nt: [1, 6, 2]
  depth: 5
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [58, 6]}
  b: {x: 17, y: 15, address: 4026532032, image: [78, 12]}
  c: {x: 17, y: 18, address: 2596068992, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 33554496, 17, 15, 4026532032, 3, 1], stream: [12, 12], reads: 8, barriers: 4, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Float16_b/k-major/1x6x2/depth7
  mt_kt_nt: [1, 6, 2]
  depth: 7
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [0, 6]}
  b: {x: 17, y: 18, address: 1048576, image: [6, 12]}
  c: {x: 17, y: 12, address: 1073741824, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 1073741824, 17, 18, 1048576, 6, 0], stream: [0, 12], reads: 14, barriers: 2, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Float16_b/n-major/1x6x2/depth7
  mt_kt_nt: [1, 6, 2]
  depth: 7
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [0, 6]}
  b: {x: 17, y: 15, address: 2596068992, image: [22, 12]}
  c: {x: 17, y: 18, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 12, 1048576, 17, 15, 2596068992, 6, 1], stream: [12, 12], reads: 4, barriers: 2, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/k-major/1x6x2/depth7
  mt_kt_nt: [1, 6, 2]
  depth: 7
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [0, 6]}
  b: {x: 17, y: 15, address: 1073741824, image: [34, 12]}
  c: {x: 17, y: 18, address: 2596068992, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 12, 2596068992, 17, 15, 1073741824, 6, 0], stream: [0, 12], reads: 14, barriers: 2, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/n-major/1x6x2/depth7
  mt_kt_nt: [1, 6, 2]
  depth: 7
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [0, 6]}
  b: {x: 17, y: 18, address: 1073741824, image: [46, 12]}
  c: {x: 17, y: 12, address: 305419968, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 15, 4026532032, 17, 18, 1073741824, 6, 1], stream: [12, 12], reads: 4, barriers: 2, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp4_b/k-major/1x6x2/depth7
  mt_kt_nt: [1, 6, 2]
  depth: 7
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [58, 6]}
  b: {x: 17, y: 15, address: 1073741824, image: [64, 12]}
  c: {x: 17, y: 18, address: 1073741824, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 33554496, 17, 15, 1073741824, 6, 0], stream: [0, 12], reads: 14, barriers: 2, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Bfp4_b/n-major/1x6x2/depth7
  mt_kt_nt: [1, 6, 2]
  depth: 7
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [58, 6]}
  b: {x: 17, y: 15, address: 33554496, image: [78, 12]}
  c: {x: 17, y: 18, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 4026532032, 17, 15, 33554496, 6, 1], stream: [12, 12], reads: 4, barriers: 2, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Float16_b/k-major/1x6x2/depth48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [0, 6]}
  b: {x: 17, y: 18, address: 305419968, image: [6, 12]}
  c: {x: 17, y: 12, address: 305419968, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 4026532032, 17, 18, 305419968, 6, 0], stream: [0, 12], reads: 14, barriers: 2, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Float16_b/n-major/1x6x2/depth48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [0, 6]}
  b: {x: 17, y: 18, address: 4026532032, image: [22, 12]}
  c: {x: 17, y: 12, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 15, 4026532032, 17, 18, 4026532032, 6, 1], stream: [12, 12], reads: 4, barriers: 2, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/k-major/1x6x2/depth48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [0, 6]}
  b: {x: 17, y: 15, address: 305419968, image: [34, 12]}
  c: {x: 17, y: 18, address: 305419968, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 12, 4026532032, 17, 15, 305419968, 6, 0], stream: [0, 12], reads: 14, barriers: 2, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/n-major/1x6x2/depth48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [0, 6]}
  b: {x: 17, y: 18, address: 33554496, image: [46, 12]}
  c: {x: 17, y: 12, address: 2596068992, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 15, 33554496, 17, 18, 33554496, 6, 1], stream: [12, 12], reads: 4, barriers: 2, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp4_b/k-major/1x6x2/depth48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [58, 6]}
  b: {x: 17, y: 12, address: 1048576, image: [64, 12]}
  c: {x: 17, y: 15, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 18, 33554496, 17, 12, 1048576, 6, 0], stream: [0, 12], reads: 14, barriers: 2, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Bfp4_b/n-major/1x6x2/depth48
  mt_kt_nt: [1, 6, 2]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [58, 6]}
  b: {x: 17, y: 15, address: 1048576, image: [78, 12]}
  c: {x: 17, y: 18, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 4026532032, 17, 15, 1048576, 6, 1], stream: [12, 12], reads: 4, barriers: 2, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Float16_b/k-major/1x6x2/depth65538
  mt_kt_nt: [1, 6, 2]
  depth: 65538
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [0, 6]}
  b: {x: 17, y: 12, address: 1048576, image: [6, 12]}
  c: {x: 17, y: 15, address: 2596068992, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 18, 1073741824, 17, 12, 1048576, 6, 0], stream: [0, 12], reads: 14, barriers: 2, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Float16_b/n-major/1x6x2/depth65538
  mt_kt_nt: [1, 6, 2]
  depth: 65538
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [0, 6]}
  b: {x: 17, y: 12, address: 1048576, image: [22, 12]}
  c: {x: 17, y: 15, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 6, 2, 17, 18, 33554496, 17, 12, 1048576, 6, 1], stream: [12, 12], reads: 4, barriers: 2, bytes_read: 49152, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/k-major/1x6x2/depth65538
  mt_kt_nt: [1, 6, 2]
  depth: 65538
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [0, 6]}
  b: {x: 17, y: 18, address: 2596068992, image: [34, 12]}
  c: {x: 17, y: 12, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 15, 305419968, 17, 18, 2596068992, 6, 0], stream: [0, 12], reads: 14, barriers: 2, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp8_b/n-major/1x6x2/depth65538
  mt_kt_nt: [1, 6, 2]
  depth: 65538
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [0, 6]}
  b: {x: 17, y: 12, address: 4026532032, image: [46, 12]}
  c: {x: 17, y: 15, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 6, 2, 17, 18, 4026532032, 17, 12, 4026532032, 6, 1], stream: [12, 12], reads: 4, barriers: 2, bytes_read: 37632, c_image: [20, 2]}
- id: tensix/shrunk/Bfp4_b/k-major/1x6x2/depth65538
  mt_kt_nt: [1, 6, 2]
  depth: 65538
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [58, 6]}
  b: {x: 17, y: 15, address: 1048576, image: [64, 12]}
  c: {x: 17, y: 18, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 12, 1073741824, 17, 15, 1048576, 6, 0], stream: [0, 12], reads: 14, barriers: 2, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Bfp4_b/n-major/1x6x2/depth65538
  mt_kt_nt: [1, 6, 2]
  depth: 65538
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [58, 6]}
  b: {x: 17, y: 18, address: 305419968, image: [78, 12]}
  c: {x: 17, y: 12, address: 1073741824, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 6, 2, 17, 15, 4026532032, 17, 18, 305419968, 6, 1], stream: [12, 12], reads: 4, barriers: 2, bytes_read: 31488, c_image: [76, 2]}
- id: tensix/shrunk/Float16_b/k-major/1x7x2/depth2
  mt_kt_nt: [1, 7, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [90, 7]}
  b: {x: 17, y: 18, address: 33554496, image: [97, 14]}
  c: {x: 17, y: 12, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 7, 2, 17, 15, 33554496, 17, 18, 33554496, 1, 0], stream: [24, 14], reads: 28, barriers: 14, bytes_read: 57344, c_image: [111, 2]}
- id: tensix/shrunk/Float16_b/n-major/1x7x2/depth2
  mt_kt_nt: [1, 7, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [90, 7]}
  b: {x: 17, y: 12, address: 4026532032, image: [113, 14]}
  c: {x: 17, y: 15, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 7, 2, 17, 18, 1048576, 17, 12, 4026532032, 1, 1], stream: [38, 14], reads: 28, barriers: 14, bytes_read: 57344, c_image: [111, 2]}
- id: tensix/shrunk/Bfp8_b/k-major/1x7x2/depth2
  mt_kt_nt: [1, 7, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [90, 7]}
  b: {x: 17, y: 12, address: 1073741824, image: [127, 14]}
  c: {x: 17, y: 15, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 7, 2, 17, 18, 1073741824, 17, 12, 1073741824, 1, 0], stream: [24, 14], reads: 28, barriers: 14, bytes_read: 43904, c_image: [111, 2]}
- id: tensix/shrunk/Bfp8_b/n-major/1x7x2/depth2
  mt_kt_nt: [1, 7, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [90, 7]}
  b: {x: 17, y: 15, address: 1048576, image: [141, 14]}
  c: {x: 17, y: 18, address: 305419968, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 7, 2, 17, 12, 1073741824, 17, 15, 1048576, 1, 1], stream: [38, 14], reads: 28, barriers: 14, bytes_read: 43904, c_image: [111, 2]}
- id: tensix/shrunk/Bfp4_b/k-major/1x7x2/depth2
  mt_kt_nt: [1, 7, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [155, 7]}
  b: {x: 17, y: 18, address: 1073741824, image: [162, 14]}
  c: {x: 17, y: 12, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 7, 2, 17, 15, 33554496, 17, 18, 1073741824, 1, 0], stream: [24, 14], reads: 28, barriers: 14, bytes_read: 36736, c_image: [176, 2]}
- id: tensix/shrunk/Bfp4_b/n-major/1x7x2/depth2
  mt_kt_nt: [1, 7, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [155, 7]}
  b: {x: 17, y: 18, address: 305419968, image: [178, 14]}
  c: {x: 17, y: 12, address: 1048576, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 7, 2, 17, 15, 1048576, 17, 18, 305419968, 1, 1], stream: [38, 14], reads: 28, barriers: 14, bytes_read: 36736, c_image: [176, 2]}
- id: tensix/shrunk/Float16_b/k-major/1x7x2/depth6
  mt_kt_nt: [1, 7, 2]
  depth: 6
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [90, 7]}
  b: {x: 17, y: 15, address: 1048576, image: [97, 14]}
  c: {x: 17, y: 18, address: 2596068992, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 7, 2, 17, 12, 1048576, 17, 15, 1048576, 1, 0], stream: [24, 14], reads: 28, barriers: 14, bytes_read: 57344, c_image: [111, 2]}
- id: tensix/shrunk/Float16_b/n-major/1x7x2/depth6
  mt_kt_nt: [1, 7, 2]
  depth: 6
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [90, 7]}
  b: {x: 17, y: 12, address: 2596068992, image: [113, 14]}
  c: {x: 17, y: 15, address: 305419968, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 7, 2, 17, 18, 2596068992, 17, 12, 2596068992, 1, 1], stream: [38, 14], reads: 28, barriers: 14, bytes_read: 57344, c_image: [111, 2]}
- id: tensix/shrunk/Bfp8_b/k-major/1x7x2/depth6
  mt_kt_nt: [1, 7, 2]
  depth: 6
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [90, 7]}
  b: {x: 17, y: 12, address: 305419968, image: [127, 14]}
  c: {x: 17, y: 15, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 7, 2, 17, 18, 33554496, 17, 12, 305419968, 1, 0], stream: [24, 14], reads: 28, barriers: 14, bytes_read: 43904, c_image: [111, 2]}
- id: tensix/shrunk/Bfp8_b/n-major/1x7x2/depth6
  mt_kt_nt: [1, 7, 2]
  depth: 6
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [90, 7]}
  b: {x: 17, y: 12, address: 1048576, image: [141, 14]}
  c: {x: 17, y: 15, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 7, 2, 17, 18, 4026532032, 17, 12, 1048576, 1, 1], stream: [38, 14], reads: 28, barriers: 14, bytes_read: 43904, c_image: [111, 2]}
- id: tensix/shrunk/Bfp4_b/k-major/1x7x2/depth6
  mt_kt_nt: [1, 7, 2]
  depth: 6
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [155, 7]}
  b: {x: 17, y: 15, address: 1048576, image: [162, 14]}
  c: {x: 17, y: 18, address: 305419968, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 7, 2, 17, 12, 1073741824, 17, 15, 1048576, 1, 0], stream: [24, 14], reads: 28, barriers: 14, bytes_read: 36736, c_image: [176, 2]}
- id: tensix/shrunk/Bfp4_b/n-major/1x7x2/depth6
  mt_kt_nt: [1, 7, 2]
  depth: 6
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [155, 7]}
  b: {x: 17, y: 12, address: 305419968, image: [178, 14]}
  c: {x: 17, y: 15, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 7, 2, 17, 18, 4026532032, 17, 12, 305419968, 1, 1], stream: [38, 14], reads: 28, barriers: 14, bytes_read: 36736, c_image: [176, 2]}
- id: tensix/shrunk/Float16_b/k-major/1x7x2/depth8
  mt_kt_nt: [1, 7, 2]
  depth: 8
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [90, 7]}
  b: {x: 17, y: 18, address: 33554496, image: [97, 14]}
  c: {x: 17, y: 12, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 7, 2, 17, 15, 305419968, 17, 18, 33554496, 7, 0], stream: [24, 14], reads: 16, barriers: 2, bytes_read: 57344, c_image: [111, 2]}
- id: tensix/shrunk/Float16_b/n-major/1x7x2/depth8
  mt_kt_nt: [1, 7, 2]
  depth: 8
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [90, 7]}
  b: {x: 17, y: 15, address: 305419968, image: [113, 14]}
  c: {x: 17, y: 18, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 7, 2, 17, 12, 1073741824, 17, 15, 305419968, 7, 1], stream: [38, 14], reads: 4, barriers: 2, bytes_read: 57344, c_image: [111, 2]}
- id: tensix/shrunk/Bfp8_b/k-major/1x7x2/depth8
  mt_kt_nt: [1, 7, 2]
  depth: 8
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [90, 7]}
  b: {x: 17, y: 12, address: 1048576, image: [127, 14]}
  c: {x: 17, y: 15, address: 2596068992, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 7, 2, 17, 18, 33554496, 17, 12, 1048576, 7, 0], stream: [24, 14], reads: 16, barriers: 2, bytes_read: 43904, c_image: [111, 2]}
- id: tensix/shrunk/Bfp8_b/n-major/1x7x2/depth8
  mt_kt_nt: [1, 7, 2]
  depth: 8
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [90, 7]}
  b: {x: 17, y: 12, address: 33554496, image: [141, 14]}
  c: {x: 17, y: 15, address: 2596068992, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 7, 2, 17, 18, 1073741824, 17, 12, 33554496, 7, 1], stream: [38, 14], reads: 4, barriers: 2, bytes_read: 43904, c_image: [111, 2]}
- id: tensix/shrunk/Bfp4_b/k-major/1x7x2/depth8
  mt_kt_nt: [1, 7, 2]
  depth: 8
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [155, 7]}
  b: {x: 17, y: 12, address: 1073741824, image: [162, 14]}
  c: {x: 17, y: 15, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 7, 2, 17, 18, 1048576, 17, 12, 1073741824, 7, 0], stream: [24, 14], reads: 16, barriers: 2, bytes_read: 36736, c_image: [176, 2]}
- id: tensix/shrunk/Bfp4_b/n-major/1x7x2/depth8
  mt_kt_nt: [1, 7, 2]
  depth: 8
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [155, 7]}
  b: {x: 17, y: 12, address: 1048576, image: [178, 14]}
  c: {x: 17, y: 15, address: 1048576, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 7, 2, 17, 18, 1048576, 17, 12, 1048576, 7, 1], stream: [38, 14], reads: 4, barriers: 2, bytes_read: 36736, c_image: [176, 2]}
- id: tensix/shrunk/Float16_b/k-major/1x12x2/depth5
  mt_kt_nt: [1, 12, 2]
  depth: 5
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [192, 12]}
  b: {x: 17, y: 15, address: 305419968, image: [204, 24]}
  c: {x: 17, y: 18, address: 1048576, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 12, 2596068992, 17, 15, 305419968, 4, 0], stream: [52, 24], reads: 30, barriers: 6, bytes_read: 98304, c_image: [228, 2]}
- id: tensix/shrunk/Float16_b/n-major/1x12x2/depth5
  mt_kt_nt: [1, 12, 2]
  depth: 5
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [192, 12]}
  b: {x: 17, y: 15, address: 305419968, image: [230, 24]}
  c: {x: 17, y: 18, address: 1073741824, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 12, 33554496, 17, 15, 305419968, 4, 1], stream: [76, 24], reads: 12, barriers: 6, bytes_read: 98304, c_image: [228, 2]}
- id: tensix/shrunk/Bfp8_b/k-major/1x12x2/depth5
  mt_kt_nt: [1, 12, 2]
  depth: 5
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [192, 12]}
  b: {x: 17, y: 18, address: 1048576, image: [254, 24]}
  c: {x: 17, y: 12, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 15, 305419968, 17, 18, 1048576, 4, 0], stream: [52, 24], reads: 30, barriers: 6, bytes_read: 75264, c_image: [228, 2]}
- id: tensix/shrunk/Bfp8_b/n-major/1x12x2/depth5
  mt_kt_nt: [1, 12, 2]
  depth: 5
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [192, 12]}
  b: {x: 17, y: 15, address: 33554496, image: [278, 24]}
  c: {x: 17, y: 18, address: 305419968, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 12, 33554496, 17, 15, 33554496, 4, 1], stream: [76, 24], reads: 12, barriers: 6, bytes_read: 75264, c_image: [228, 2]}
- id: tensix/shrunk/Bfp4_b/k-major/1x12x2/depth5
  mt_kt_nt: [1, 12, 2]
  depth: 5
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [302, 12]}
  b: {x: 17, y: 12, address: 1073741824, image: [314, 24]}
  c: {x: 17, y: 15, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 18, 1073741824, 17, 12, 1073741824, 4, 0], stream: [52, 24], reads: 30, barriers: 6, bytes_read: 62976, c_image: [338, 2]}
- id: tensix/shrunk/Bfp4_b/n-major/1x12x2/depth5
  mt_kt_nt: [1, 12, 2]
  depth: 5
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [302, 12]}
  b: {x: 17, y: 18, address: 33554496, image: [340, 24]}
  c: {x: 17, y: 12, address: 4026532032, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 15, 33554496, 17, 18, 33554496, 4, 1], stream: [76, 24], reads: 12, barriers: 6, bytes_read: 62976, c_image: [338, 2]}
- id: tensix/shrunk/Float16_b/k-major/1x12x2/depth11
  mt_kt_nt: [1, 12, 2]
  depth: 11
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [192, 12]}
  b: {x: 17, y: 15, address: 305419968, image: [204, 24]}
  c: {x: 17, y: 18, address: 33554496, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 12, 4026532032, 17, 15, 305419968, 6, 0], stream: [52, 24], reads: 28, barriers: 4, bytes_read: 98304, c_image: [228, 2]}
- id: tensix/shrunk/Float16_b/n-major/1x12x2/depth11
  mt_kt_nt: [1, 12, 2]
  depth: 11
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [192, 12]}
  b: {x: 17, y: 15, address: 305419968, image: [230, 24]}
  c: {x: 17, y: 18, address: 1048576, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 12, 2, 17, 12, 2596068992, 17, 15, 305419968, 6, 1], stream: [76, 24], reads: 8, barriers: 4, bytes_read: 98304, c_image: [228, 2]}
- id: tensix/shrunk/Bfp8_b/k-major/1x12x2/depth11
  mt_kt_nt: [1, 12, 2]
  depth: 11
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [192, 12]}
  b: {x: 17, y: 12, address: 2596068992, image: [254, 24]}
  c: {x: 17, y: 15, address: 305419968, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 18, 4026532032, 17, 12, 2596068992, 6, 0], stream: [52, 24], reads: 28, barriers: 4, bytes_read: 75264, c_image: [228, 2]}
- id: tensix/shrunk/Bfp8_b/n-major/1x12x2/depth11
  mt_kt_nt: [1, 12, 2]
  depth: 11
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [192, 12]}
  b: {x: 17, y: 15, address: 33554496, image: [278, 24]}
  c: {x: 17, y: 18, address: 305419968, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 12, 2, 17, 12, 4026532032, 17, 15, 33554496, 6, 1], stream: [76, 24], reads: 8, barriers: 4, bytes_read: 75264, c_image: [228, 2]}
- id: tensix/shrunk/Bfp4_b/k-major/1x12x2/depth11
  mt_kt_nt: [1, 12, 2]
  depth: 11
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4026532032, image: [302, 12]}
  b: {x: 17, y: 18, address: 33554496, image: [314, 24]}
  c: {x: 17, y: 12, address: 1073741824, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 15, 4026532032, 17, 18, 33554496, 6, 0], stream: [52, 24], reads: 28, barriers: 4, bytes_read: 62976, c_image: [338, 2]}
- id: tensix/shrunk/Bfp4_b/n-major/1x12x2/depth11
  mt_kt_nt: [1, 12, 2]
  depth: 11
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [302, 12]}
  b: {x: 17, y: 18, address: 305419968, image: [340, 24]}
  c: {x: 17, y: 12, address: 1048576, image: [18, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 12, 2, 17, 15, 1073741824, 17, 18, 305419968, 6, 1], stream: [76, 24], reads: 8, barriers: 4, bytes_read: 62976, c_image: [338, 2]}
