schema: tilecert-tensix/1
group: tensix/l1-limit
count: 36
arrays_digest: cac4c93e63a1520d7a7ce8ee9009fa9d
cases:
- id: tensix/l1-limit/Float16_b/k-major/1x164x1/depth164
  mt_kt_nt: [1, 164, 1]
  depth: 164
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [0, 164]}
  b: {x: 17, y: 15, address: 4026532032, image: [164, 164]}
  c: {x: 17, y: 18, address: 33554496, image: [328, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 164, 1, 17, 12, 33554496, 17, 15, 4026532032, 164, 0], stream: [0, 164], reads: 165, barriers: 1, bytes_read: 671744, c_image: [329, 1]}
- id: tensix/l1-limit/Float16_b/n-major/1x164x1/depth164
  mt_kt_nt: [1, 164, 1]
  depth: 164
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [0, 164]}
  b: {x: 17, y: 12, address: 1048576, image: [164, 164]}
  c: {x: 17, y: 15, address: 305419968, image: [328, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 164, 1, 17, 18, 305419968, 17, 12, 1048576, 164, 1], stream: [0, 164], reads: 2, barriers: 1, bytes_read: 671744, c_image: [329, 1]}
- id: tensix/l1-limit/Float16_b/k-major/1x165x1/depth165
  mt_kt_nt: [1, 165, 1]
  depth: 165
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [330, 165]}
  b: {x: 17, y: 18, address: 1073741824, image: [495, 165]}
  c: {x: 17, y: 12, address: 2596068992, image: [328, 1]}
  refused: the CBs would end at 0x171000, past 0x170000
- id: tensix/l1-limit/Float16_b/n-major/1x165x1/depth165
  mt_kt_nt: [1, 165, 1]
  depth: 165
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [330, 165]}
  b: {x: 17, y: 18, address: 1048576, image: [495, 165]}
  c: {x: 17, y: 12, address: 1048576, image: [328, 1]}
  refused: the CBs would end at 0x171000, past 0x170000
- id: tensix/l1-limit/Float16_b/k-major/1x165x1/depth164
  mt_kt_nt: [1, 165, 1]
  depth: 164
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [330, 165]}
  b: {x: 17, y: 18, address: 1073741824, image: [495, 165]}
  c: {x: 17, y: 12, address: 2596068992, image: [328, 1]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 165, 1, 17, 15, 1048576, 17, 18, 1073741824, 55, 0], stream: [164, 165], reads: 168, barriers: 3, bytes_read: 675840, c_image: [660, 1]}
- id: tensix/l1-limit/Float16_b/k-major/1x165x1/depth1000
  mt_kt_nt: [1, 165, 1]
  depth: 1000
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [330, 165]}
  b: {x: 17, y: 15, address: 4026532032, image: [495, 165]}
  c: {x: 17, y: 18, address: 4026532032, image: [328, 1]}
  refused: the CBs would end at 0x171000, past 0x170000
- id: tensix/l1-limit/Float16_b/k-major/1x165x1/handed165
  mt_kt_nt: [1, 165, 1]
  depth: 165
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [330, 165]}
  b: {x: 17, y: 18, address: 2596068992, image: [495, 165]}
  c: {x: 17, y: 12, address: 1073741824, image: [328, 1]}
  refused: the CBs would end at 0x171000, past 0x170000
- id: tensix/l1-limit/Float16_b/k-major/1x3x2/depth165
  mt_kt_nt: [1, 3, 2]
  depth: 165
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [661, 3]}
  b: {x: 17, y: 15, address: 305419968, image: [664, 6]}
  c: {x: 17, y: 18, address: 1073741824, image: [670, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 3, 2, 17, 12, 1048576, 17, 15, 305419968, 3, 0], stream: [329, 6], reads: 8, barriers: 2, bytes_read: 24576, c_image: [672, 2]}
- id: tensix/l1-limit/Float16_b/k-major/1x3x2/handed164
  mt_kt_nt: [1, 3, 2]
  depth: 164
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [661, 3]}
  b: {x: 17, y: 12, address: 4026532032, image: [664, 6]}
  c: {x: 17, y: 15, address: 1073741824, image: [670, 2]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [1, 3, 2, 17, 18, 33554496, 17, 12, 4026532032, 164, 0], stream: [329, 6], reads: 12, barriers: 6, bytes_read: 24576, c_image: [672, 2]}
- id: tensix/l1-limit/Float16_b/k-major/1x3x2/handed165
  mt_kt_nt: [1, 3, 2]
  depth: 165
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4026532032, image: [661, 3]}
  b: {x: 17, y: 15, address: 1048576, image: [664, 6]}
  c: {x: 17, y: 18, address: 305419968, image: [670, 2]}
  refused: the CBs would end at 0x171000, past 0x170000
- id: tensix/l1-limit/Float16_b/k-major/1x3x2/handed168
  mt_kt_nt: [1, 3, 2]
  depth: 168
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [661, 3]}
  b: {x: 17, y: 18, address: 1073741824, image: [664, 6]}
  c: {x: 17, y: 12, address: 2596068992, image: [670, 2]}
  refused: the CBs would end at 0x177000, past 0x170000
- id: tensix/l1-limit/Float16_b/k-major/1x3x2/handed328
  mt_kt_nt: [1, 3, 2]
  depth: 328
  shrink_depth: false
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [661, 3]}
  b: {x: 17, y: 15, address: 4026532032, image: [664, 6]}
  c: {x: 17, y: 18, address: 4026532032, image: [670, 2]}
  refused: the CBs would end at 0x2b7000, past 0x170000
- id: tensix/l1-limit/Bfp8_b/k-major/1x214x1/depth214
  mt_kt_nt: [1, 214, 1]
  depth: 214
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [674, 214]}
  b: {x: 17, y: 18, address: 1073741824, image: [888, 214]}
  c: {x: 17, y: 12, address: 2596068992, image: [328, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 214, 1, 17, 15, 305419968, 17, 18, 1073741824, 214, 0], stream: [335, 214], reads: 215, barriers: 1, bytes_read: 671104, c_image: [1102, 1]}
- id: tensix/l1-limit/Bfp8_b/n-major/1x214x1/depth214
  mt_kt_nt: [1, 214, 1]
  depth: 214
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [674, 214]}
  b: {x: 17, y: 18, address: 4026532032, image: [888, 214]}
  c: {x: 17, y: 12, address: 4026532032, image: [328, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 214, 1, 17, 15, 1048576, 17, 18, 4026532032, 214, 1], stream: [335, 214], reads: 2, barriers: 1, bytes_read: 671104, c_image: [1102, 1]}
- id: tensix/l1-limit/Bfp8_b/k-major/1x215x1/depth215
  mt_kt_nt: [1, 215, 1]
  depth: 215
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [1103, 215]}
  b: {x: 17, y: 15, address: 4026532032, image: [1318, 215]}
  c: {x: 17, y: 18, address: 2596068992, image: [328, 1]}
  refused: the CBs would end at 0x170380, past 0x170000
- id: tensix/l1-limit/Bfp8_b/n-major/1x215x1/depth215
  mt_kt_nt: [1, 215, 1]
  depth: 215
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [1103, 215]}
  b: {x: 17, y: 12, address: 2596068992, image: [1318, 215]}
  c: {x: 17, y: 15, address: 305419968, image: [328, 1]}
  refused: the CBs would end at 0x170380, past 0x170000
- id: tensix/l1-limit/Bfp8_b/k-major/1x215x1/depth214
  mt_kt_nt: [1, 215, 1]
  depth: 214
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [1103, 215]}
  b: {x: 17, y: 12, address: 2596068992, image: [1318, 215]}
  c: {x: 17, y: 15, address: 33554496, image: [328, 1]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 215, 1, 17, 18, 1073741824, 17, 12, 2596068992, 43, 0], stream: [549, 215], reads: 220, barriers: 5, bytes_read: 674240, c_image: [1533, 1]}
- id: tensix/l1-limit/Bfp8_b/k-major/1x215x1/depth1000
  mt_kt_nt: [1, 215, 1]
  depth: 1000
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [1103, 215]}
  b: {x: 17, y: 15, address: 4026532032, image: [1318, 215]}
  c: {x: 17, y: 18, address: 2596068992, image: [328, 1]}
  refused: the CBs would end at 0x170380, past 0x170000
- id: tensix/l1-limit/Bfp8_b/k-major/1x215x1/handed215
  mt_kt_nt: [1, 215, 1]
  depth: 215
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [1103, 215]}
  b: {x: 17, y: 18, address: 1048576, image: [1318, 215]}
  c: {x: 17, y: 12, address: 1048576, image: [328, 1]}
  refused: the CBs would end at 0x170380, past 0x170000
- id: tensix/l1-limit/Bfp8_b/k-major/1x3x2/depth215
  mt_kt_nt: [1, 3, 2]
  depth: 215
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [661, 3]}
  b: {x: 17, y: 12, address: 1048576, image: [1534, 6]}
  c: {x: 17, y: 15, address: 33554496, image: [670, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 3, 2, 17, 18, 33554496, 17, 12, 1048576, 3, 0], stream: [329, 6], reads: 8, barriers: 2, bytes_read: 18816, c_image: [672, 2]}
- id: tensix/l1-limit/Bfp8_b/k-major/1x3x2/handed214
  mt_kt_nt: [1, 3, 2]
  depth: 214
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [661, 3]}
  b: {x: 17, y: 15, address: 2596068992, image: [1534, 6]}
  c: {x: 17, y: 18, address: 2596068992, image: [670, 2]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [1, 3, 2, 17, 12, 33554496, 17, 15, 2596068992, 214, 0], stream: [329, 6], reads: 12, barriers: 6, bytes_read: 18816, c_image: [672, 2]}
- id: tensix/l1-limit/Bfp8_b/k-major/1x3x2/handed215
  mt_kt_nt: [1, 3, 2]
  depth: 215
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [661, 3]}
  b: {x: 17, y: 15, address: 1048576, image: [1534, 6]}
  c: {x: 17, y: 18, address: 1048576, image: [670, 2]}
  refused: the CBs would end at 0x170380, past 0x170000
- id: tensix/l1-limit/Bfp8_b/k-major/1x3x2/handed218
  mt_kt_nt: [1, 3, 2]
  depth: 218
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [661, 3]}
  b: {x: 17, y: 12, address: 1048576, image: [1534, 6]}
  c: {x: 17, y: 15, address: 33554496, image: [670, 2]}
  refused: the CBs would end at 0x174d00, past 0x170000
- id: tensix/l1-limit/Bfp8_b/k-major/1x3x2/handed428
  mt_kt_nt: [1, 3, 2]
  depth: 428
  shrink_depth: false
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [661, 3]}
  b: {x: 17, y: 15, address: 1073741824, image: [1534, 6]}
  c: {x: 17, y: 18, address: 1048576, image: [670, 2]}
  refused: the CBs would end at 0x2b6600, past 0x170000
- id: tensix/l1-limit/Bfp4_b/k-major/1x256x1/depth256
  mt_kt_nt: [1, 256, 1]
  depth: 256
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 18, address: 305419968, image: [1540, 256]}
  b: {x: 17, y: 12, address: 1073741824, image: [1796, 256]}
  c: {x: 17, y: 15, address: 33554496, image: [328, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 256, 1, 17, 18, 305419968, 17, 12, 1073741824, 256, 0], stream: [764, 256], reads: 257, barriers: 1, bytes_read: 671744, c_image: [2052, 1]}
- id: tensix/l1-limit/Bfp4_b/n-major/1x256x1/depth256
  mt_kt_nt: [1, 256, 1]
  depth: 256
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [1540, 256]}
  b: {x: 17, y: 12, address: 1048576, image: [1796, 256]}
  c: {x: 17, y: 15, address: 305419968, image: [328, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 256, 1, 17, 18, 2596068992, 17, 12, 1048576, 256, 1], stream: [764, 256], reads: 2, barriers: 1, bytes_read: 671744, c_image: [2052, 1]}
- id: tensix/l1-limit/Bfp4_b/k-major/1x257x1/depth257
  mt_kt_nt: [1, 257, 1]
  depth: 257
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [2053, 257]}
  b: {x: 17, y: 12, address: 4026532032, image: [2310, 257]}
  c: {x: 17, y: 15, address: 1073741824, image: [328, 1]}
  refused: the CBs would end at 0x170480, past 0x170000
- id: tensix/l1-limit/Bfp4_b/n-major/1x257x1/depth257
  mt_kt_nt: [1, 257, 1]
  depth: 257
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [2053, 257]}
  b: {x: 17, y: 18, address: 2596068992, image: [2310, 257]}
  c: {x: 17, y: 12, address: 33554496, image: [328, 1]}
  refused: the CBs would end at 0x170480, past 0x170000
- id: tensix/l1-limit/Bfp4_b/k-major/1x257x1/depth256
  mt_kt_nt: [1, 257, 1]
  depth: 256
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [2053, 257]}
  b: {x: 17, y: 18, address: 2596068992, image: [2310, 257]}
  c: {x: 17, y: 12, address: 1073741824, image: [328, 1]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 257, 1, 17, 15, 2596068992, 17, 18, 2596068992, 1, 0], stream: [1020, 257], reads: 514, barriers: 257, bytes_read: 674368, c_image: [2567, 1]}
- id: tensix/l1-limit/Bfp4_b/k-major/1x257x1/depth1000
  mt_kt_nt: [1, 257, 1]
  depth: 1000
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [2053, 257]}
  b: {x: 17, y: 12, address: 4026532032, image: [2310, 257]}
  c: {x: 17, y: 15, address: 1048576, image: [328, 1]}
  refused: the CBs would end at 0x170480, past 0x170000
- id: tensix/l1-limit/Bfp4_b/k-major/1x257x1/handed257
  mt_kt_nt: [1, 257, 1]
  depth: 257
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: diagonal
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [2053, 257]}
  b: {x: 17, y: 15, address: 1048576, image: [2310, 257]}
  c: {x: 17, y: 18, address: 1048576, image: [328, 1]}
  refused: the CBs would end at 0x170480, past 0x170000
- id: tensix/l1-limit/Bfp4_b/k-major/1x3x2/depth257
  mt_kt_nt: [1, 3, 2]
  depth: 257
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [2568, 3]}
  b: {x: 17, y: 15, address: 33554496, image: [2571, 6]}
  c: {x: 17, y: 18, address: 305419968, image: [670, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 3, 2, 17, 12, 1073741824, 17, 15, 33554496, 3, 0], stream: [329, 6], reads: 8, barriers: 2, bytes_read: 15744, c_image: [2577, 2]}
- id: tensix/l1-limit/Bfp4_b/k-major/1x3x2/handed256
  mt_kt_nt: [1, 3, 2]
  depth: 256
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [2568, 3]}
  b: {x: 17, y: 18, address: 305419968, image: [2571, 6]}
  c: {x: 17, y: 12, address: 305419968, image: [670, 2]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [1, 3, 2, 17, 15, 2596068992, 17, 18, 305419968, 256, 0], stream: [329, 6], reads: 12, barriers: 6, bytes_read: 15744, c_image: [2577, 2]}
- id: tensix/l1-limit/Bfp4_b/k-major/1x3x2/handed257
  mt_kt_nt: [1, 3, 2]
  depth: 257
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [2568, 3]}
  b: {x: 17, y: 18, address: 1073741824, image: [2571, 6]}
  c: {x: 17, y: 12, address: 33554496, image: [670, 2]}
  refused: the CBs would end at 0x170480, past 0x170000
- id: tensix/l1-limit/Bfp4_b/k-major/1x3x2/handed260
  mt_kt_nt: [1, 3, 2]
  depth: 260
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [2568, 3]}
  b: {x: 17, y: 12, address: 1073741824, image: [2571, 6]}
  c: {x: 17, y: 15, address: 1048576, image: [670, 2]}
  refused: the CBs would end at 0x174200, past 0x170000
- id: tensix/l1-limit/Bfp4_b/k-major/1x3x2/handed512
  mt_kt_nt: [1, 3, 2]
  depth: 512
  shrink_depth: false
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [2568, 3]}
  b: {x: 17, y: 15, address: 33554496, image: [2571, 6]}
  c: {x: 17, y: 18, address: 305419968, image: [670, 2]}
  refused: the CBs would end at 0x2b7000, past 0x170000
