schema: tilecert-tensix/1
group: tensix/banks
count: 30
arrays_digest: 2c5482654dac6828cbcda2bafb4c29c7
cases:
- id: tensix/banks/same-address/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [8, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 4194304, 17, 15, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/banks/same-address/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [24, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 4194304, 17, 15, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/banks/same-address/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [32, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 4194304, 17, 15, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/banks/same-address/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [40, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 4194304, 17, 15, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/banks/same-address/Bfp4_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [48, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [56, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 4194304, 17, 15, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/banks/same-address/Bfp4_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [48, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [68, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 4194304, 17, 15, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/banks/a-apart/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 18, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [8, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 18, 12, 4194304, 17, 15, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/banks/a-apart/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 18, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [24, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 18, 12, 4194304, 17, 15, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/banks/a-apart/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 18, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [32, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 18, 12, 4194304, 17, 15, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/banks/a-apart/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 18, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [40, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 18, 12, 4194304, 17, 15, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/banks/a-apart/Bfp4_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 18, y: 12, address: 4194304, image: [48, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [56, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 18, 12, 4194304, 17, 15, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/banks/a-apart/Bfp4_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 18, y: 12, address: 4194304, image: [48, 8]}
  b: {x: 17, y: 15, address: 4194304, image: [68, 8]}
  c: {x: 17, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 18, 12, 4194304, 17, 15, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/banks/b-apart/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4194304, image: [0, 8]}
  b: {x: 18, y: 15, address: 4194304, image: [8, 8]}
  c: {x: 17, y: 12, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 18, 4194304, 18, 15, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/banks/b-apart/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4194304, image: [0, 8]}
  b: {x: 18, y: 15, address: 4194304, image: [24, 8]}
  c: {x: 17, y: 12, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 18, 4194304, 18, 15, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/banks/b-apart/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4194304, image: [0, 8]}
  b: {x: 18, y: 15, address: 4194304, image: [32, 8]}
  c: {x: 17, y: 12, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 18, 4194304, 18, 15, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/banks/b-apart/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4194304, image: [0, 8]}
  b: {x: 18, y: 15, address: 4194304, image: [40, 8]}
  c: {x: 17, y: 12, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 18, 4194304, 18, 15, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/banks/b-apart/Bfp4_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4194304, image: [48, 8]}
  b: {x: 18, y: 15, address: 4194304, image: [56, 8]}
  c: {x: 17, y: 12, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 18, 4194304, 18, 15, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/banks/b-apart/Bfp4_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4194304, image: [48, 8]}
  b: {x: 18, y: 15, address: 4194304, image: [68, 8]}
  c: {x: 17, y: 12, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 18, 4194304, 18, 15, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/banks/c-apart/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 12, address: 4194304, image: [8, 8]}
  c: {x: 18, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 15, 4194304, 17, 12, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/banks/c-apart/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 12, address: 4194304, image: [24, 8]}
  c: {x: 18, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 15, 4194304, 17, 12, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/banks/c-apart/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 12, address: 4194304, image: [32, 8]}
  c: {x: 18, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 15, 4194304, 17, 12, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/banks/c-apart/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4194304, image: [0, 8]}
  b: {x: 17, y: 12, address: 4194304, image: [40, 8]}
  c: {x: 18, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 15, 4194304, 17, 12, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/banks/c-apart/Bfp4_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4194304, image: [48, 8]}
  b: {x: 17, y: 12, address: 4194304, image: [56, 8]}
  c: {x: 18, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 15, 4194304, 17, 12, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/banks/c-apart/Bfp4_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 4194304, image: [48, 8]}
  b: {x: 17, y: 12, address: 4194304, image: [68, 8]}
  c: {x: 18, y: 18, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 15, 4194304, 17, 12, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/banks/same-row/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 18, y: 12, address: 4194304, image: [8, 8]}
  c: {x: 18, y: 15, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 4194304, 18, 12, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/banks/same-row/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 18, y: 12, address: 4194304, image: [24, 8]}
  c: {x: 18, y: 15, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 4194304, 18, 12, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/banks/same-row/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 18, y: 12, address: 4194304, image: [32, 8]}
  c: {x: 18, y: 15, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 4194304, 18, 12, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/banks/same-row/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [0, 8]}
  b: {x: 18, y: 12, address: 4194304, image: [40, 8]}
  c: {x: 18, y: 15, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 4194304, 18, 12, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/banks/same-row/Bfp4_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [48, 8]}
  b: {x: 18, y: 12, address: 4194304, image: [56, 8]}
  c: {x: 18, y: 15, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 4194304, 18, 12, 4194304, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/banks/same-row/Bfp4_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4194304, image: [48, 8]}
  b: {x: 18, y: 12, address: 4194304, image: [68, 8]}
  c: {x: 18, y: 15, address: 4194304, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 4194304, 18, 12, 4194304, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
