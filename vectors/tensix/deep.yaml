schema: tilecert-tensix/1
group: tensix/deep
count: 18
arrays_digest: c3bb5bcbb46447b432e16e075280989e
cases:
- id: tensix/deep/Float16_b/k-major/1x48x3/depth48
  mt_kt_nt: [1, 48, 3]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [0, 48]}
  b: {x: 17, y: 15, address: 33554496, image: [48, 144]}
  c: {x: 17, y: 18, address: 4026532032, image: [192, 3]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 48, 3, 17, 12, 2596068992, 17, 15, 33554496, 48, 0], stream: [0, 144], reads: 147, barriers: 3, bytes_read: 589824, c_image: [195, 3]}
- id: tensix/deep/Float16_b/n-major/1x48x3/depth48
  mt_kt_nt: [1, 48, 3]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [0, 48]}
  b: {x: 17, y: 12, address: 1048576, image: [198, 144]}
  c: {x: 17, y: 15, address: 4026532032, image: [192, 3]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 48, 3, 17, 18, 33554496, 17, 12, 1048576, 48, 1], stream: [144, 144], reads: 6, barriers: 3, bytes_read: 589824, c_image: [195, 3]}
- id: tensix/deep/Bfp8_b/k-major/1x48x3/depth48
  mt_kt_nt: [1, 48, 3]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [0, 48]}
  b: {x: 17, y: 18, address: 4026532032, image: [342, 144]}
  c: {x: 17, y: 12, address: 33554496, image: [192, 3]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 48, 3, 17, 15, 2596068992, 17, 18, 4026532032, 48, 0], stream: [0, 144], reads: 147, barriers: 3, bytes_read: 451584, c_image: [195, 3]}
- id: tensix/deep/Bfp8_b/n-major/1x48x3/depth48
  mt_kt_nt: [1, 48, 3]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [0, 48]}
  b: {x: 17, y: 15, address: 305419968, image: [486, 144]}
  c: {x: 17, y: 18, address: 1048576, image: [192, 3]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 48, 3, 17, 12, 4026532032, 17, 15, 305419968, 48, 1], stream: [144, 144], reads: 6, barriers: 3, bytes_read: 451584, c_image: [195, 3]}
- id: tensix/deep/Bfp4_b/k-major/1x48x3/depth48
  mt_kt_nt: [1, 48, 3]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [630, 48]}
  b: {x: 17, y: 15, address: 33554496, image: [678, 144]}
  c: {x: 17, y: 18, address: 1048576, image: [192, 3]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 48, 3, 17, 12, 33554496, 17, 15, 33554496, 48, 0], stream: [0, 144], reads: 147, barriers: 3, bytes_read: 377856, c_image: [822, 3]}
- id: tensix/deep/Bfp4_b/n-major/1x48x3/depth48
  mt_kt_nt: [1, 48, 3]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [630, 48]}
  b: {x: 17, y: 12, address: 305419968, image: [825, 144]}
  c: {x: 17, y: 15, address: 33554496, image: [192, 3]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 48, 3, 17, 18, 1048576, 17, 12, 305419968, 48, 1], stream: [144, 144], reads: 6, barriers: 3, bytes_read: 377856, c_image: [822, 3]}
- id: tensix/deep/Float16_b/k-major/1x96x1/depth48
  mt_kt_nt: [1, 96, 1]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [969, 96]}
  b: {x: 17, y: 18, address: 1048576, image: [1065, 96]}
  c: {x: 17, y: 12, address: 4026532032, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 96, 1, 17, 15, 1048576, 17, 18, 1048576, 48, 0], stream: [288, 96], reads: 98, barriers: 2, bytes_read: 393216, c_image: [1162, 1]}
- id: tensix/deep/Float16_b/n-major/1x96x1/depth48
  mt_kt_nt: [1, 96, 1]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [969, 96]}
  b: {x: 17, y: 12, address: 1073741824, image: [1065, 96]}
  c: {x: 17, y: 15, address: 2596068992, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 96, 1, 17, 18, 4026532032, 17, 12, 1073741824, 48, 1], stream: [288, 96], reads: 4, barriers: 2, bytes_read: 393216, c_image: [1162, 1]}
- id: tensix/deep/Bfp8_b/k-major/1x96x1/depth48
  mt_kt_nt: [1, 96, 1]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [969, 96]}
  b: {x: 17, y: 18, address: 2596068992, image: [1163, 96]}
  c: {x: 17, y: 12, address: 4026532032, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 96, 1, 17, 15, 2596068992, 17, 18, 2596068992, 48, 0], stream: [288, 96], reads: 98, barriers: 2, bytes_read: 301056, c_image: [1162, 1]}
- id: tensix/deep/Bfp8_b/n-major/1x96x1/depth48
  mt_kt_nt: [1, 96, 1]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [969, 96]}
  b: {x: 17, y: 12, address: 2596068992, image: [1163, 96]}
  c: {x: 17, y: 15, address: 4026532032, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 96, 1, 17, 18, 2596068992, 17, 12, 2596068992, 48, 1], stream: [288, 96], reads: 4, barriers: 2, bytes_read: 301056, c_image: [1162, 1]}
- id: tensix/deep/Bfp4_b/k-major/1x96x1/depth48
  mt_kt_nt: [1, 96, 1]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [1259, 96]}
  b: {x: 17, y: 18, address: 1073741824, image: [1355, 96]}
  c: {x: 17, y: 12, address: 1048576, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 96, 1, 17, 15, 305419968, 17, 18, 1073741824, 48, 0], stream: [288, 96], reads: 98, barriers: 2, bytes_read: 251904, c_image: [1451, 1]}
- id: tensix/deep/Bfp4_b/n-major/1x96x1/depth48
  mt_kt_nt: [1, 96, 1]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [1259, 96]}
  b: {x: 17, y: 18, address: 1048576, image: [1355, 96]}
  c: {x: 17, y: 12, address: 1048576, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 96, 1, 17, 15, 1073741824, 17, 18, 1048576, 48, 1], stream: [288, 96], reads: 4, barriers: 2, bytes_read: 251904, c_image: [1451, 1]}
- id: tensix/deep/Float16_b/k-major/1x60x1/depth48
  mt_kt_nt: [1, 60, 1]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [1452, 60]}
  b: {x: 17, y: 15, address: 1073741824, image: [1512, 60]}
  c: {x: 17, y: 18, address: 1073741824, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 60, 1, 17, 12, 1073741824, 17, 15, 1073741824, 30, 0], stream: [384, 60], reads: 62, barriers: 2, bytes_read: 245760, c_image: [1572, 1]}
- id: tensix/deep/Float16_b/n-major/1x60x1/depth48
  mt_kt_nt: [1, 60, 1]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [1452, 60]}
  b: {x: 17, y: 15, address: 2596068992, image: [1512, 60]}
  c: {x: 17, y: 18, address: 2596068992, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 60, 1, 17, 12, 4026532032, 17, 15, 2596068992, 30, 1], stream: [384, 60], reads: 4, barriers: 2, bytes_read: 245760, c_image: [1572, 1]}
- id: tensix/deep/Bfp8_b/k-major/1x60x1/depth48
  mt_kt_nt: [1, 60, 1]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [1452, 60]}
  b: {x: 17, y: 18, address: 4026532032, image: [1573, 60]}
  c: {x: 17, y: 12, address: 2596068992, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 60, 1, 17, 15, 2596068992, 17, 18, 4026532032, 30, 0], stream: [384, 60], reads: 62, barriers: 2, bytes_read: 188160, c_image: [1572, 1]}
- id: tensix/deep/Bfp8_b/n-major/1x60x1/depth48
  mt_kt_nt: [1, 60, 1]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [1452, 60]}
  b: {x: 17, y: 18, address: 33554496, image: [1573, 60]}
  c: {x: 17, y: 12, address: 33554496, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 60, 1, 17, 15, 33554496, 17, 18, 33554496, 30, 1], stream: [384, 60], reads: 4, barriers: 2, bytes_read: 188160, c_image: [1572, 1]}
- id: tensix/deep/Bfp4_b/k-major/1x60x1/depth48
  mt_kt_nt: [1, 60, 1]
  depth: 48
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [1633, 60]}
  b: {x: 17, y: 12, address: 1073741824, image: [1693, 60]}
  c: {x: 17, y: 15, address: 2596068992, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 60, 1, 17, 18, 1048576, 17, 12, 1073741824, 30, 0], stream: [384, 60], reads: 62, barriers: 2, bytes_read: 157440, c_image: [1753, 1]}
- id: tensix/deep/Bfp4_b/n-major/1x60x1/depth48
  mt_kt_nt: [1, 60, 1]
  depth: 48
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [1633, 60]}
  b: {x: 17, y: 15, address: 1073741824, image: [1693, 60]}
  c: {x: 17, y: 18, address: 1073741824, image: [1161, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 60, 1, 17, 12, 33554496, 17, 15, 1073741824, 30, 1], stream: [384, 60], reads: 4, barriers: 2, bytes_read: 157440, c_image: [1753, 1]}
