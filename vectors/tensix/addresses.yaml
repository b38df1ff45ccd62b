schema: tilecert-tensix/1
group: tensix/addresses
count: 36
arrays_digest: 2c5482654dac6828cbcda2bafb4c29c7
cases:
- id: tensix/addresses/bottom/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 0, image: [0, 8]}
  b: {x: 17, y: 15, address: 0, image: [8, 8]}
  c: {x: 17, y: 18, address: 0, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 0, 17, 15, 0, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/top/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4278173696, image: [0, 8]}
  b: {x: 17, y: 15, address: 4278173696, image: [8, 8]}
  c: {x: 17, y: 18, address: 4278181888, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 4278173696, 17, 15, 4278173696, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/across-2GiB/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2147475392, image: [0, 8]}
  b: {x: 17, y: 15, address: 2147475392, image: [8, 8]}
  c: {x: 17, y: 18, address: 2147479488, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 2147475392, 17, 15, 2147475392, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/least-aligned/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 65600, image: [0, 8]}
  b: {x: 17, y: 15, address: 131264, image: [8, 8]}
  c: {x: 17, y: 18, address: 196624, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 65600, 17, 15, 131264, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/abc-adjacent/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 32768, image: [0, 8]}
  b: {x: 17, y: 15, address: 49152, image: [8, 8]}
  c: {x: 17, y: 15, address: 65536, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 15, 32768, 17, 15, 49152, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/cba-adjacent/Float16_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 57344, image: [0, 8]}
  b: {x: 17, y: 15, address: 40960, image: [8, 8]}
  c: {x: 17, y: 15, address: 32768, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 15, 57344, 17, 15, 40960, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/bottom/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 0, image: [0, 8]}
  b: {x: 17, y: 15, address: 0, image: [24, 8]}
  c: {x: 17, y: 18, address: 0, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 0, 17, 15, 0, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/top/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4278173696, image: [0, 8]}
  b: {x: 17, y: 15, address: 4278173696, image: [24, 8]}
  c: {x: 17, y: 18, address: 4278181888, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 4278173696, 17, 15, 4278173696, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/across-2GiB/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2147475392, image: [0, 8]}
  b: {x: 17, y: 15, address: 2147475392, image: [24, 8]}
  c: {x: 17, y: 18, address: 2147479488, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 2147475392, 17, 15, 2147475392, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/least-aligned/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 65600, image: [0, 8]}
  b: {x: 17, y: 15, address: 131264, image: [24, 8]}
  c: {x: 17, y: 18, address: 196624, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 12, 65600, 17, 15, 131264, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/abc-adjacent/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 32768, image: [0, 8]}
  b: {x: 17, y: 15, address: 49152, image: [24, 8]}
  c: {x: 17, y: 15, address: 65536, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 15, 32768, 17, 15, 49152, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/cba-adjacent/Float16_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 57344, image: [0, 8]}
  b: {x: 17, y: 15, address: 40960, image: [24, 8]}
  c: {x: 17, y: 15, address: 32768, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 2048], runtime_args: [2, 4, 2, 17, 15, 57344, 17, 15, 40960, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 65536, c_image: [20, 4]}
- id: tensix/addresses/bottom/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 0, image: [0, 8]}
  b: {x: 17, y: 15, address: 0, image: [32, 8]}
  c: {x: 17, y: 18, address: 0, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 0, 17, 15, 0, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/top/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4278173696, image: [0, 8]}
  b: {x: 17, y: 15, address: 4278181376, image: [32, 8]}
  c: {x: 17, y: 18, address: 4278181888, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 4278173696, 17, 15, 4278181376, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/across-2GiB/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2147475392, image: [0, 8]}
  b: {x: 17, y: 15, address: 2147479232, image: [32, 8]}
  c: {x: 17, y: 18, address: 2147479488, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 2147475392, 17, 15, 2147479232, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/least-aligned/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 65600, image: [0, 8]}
  b: {x: 17, y: 15, address: 131264, image: [32, 8]}
  c: {x: 17, y: 18, address: 196624, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 65600, 17, 15, 131264, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/abc-adjacent/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 32768, image: [0, 8]}
  b: {x: 17, y: 15, address: 49152, image: [32, 8]}
  c: {x: 17, y: 15, address: 57856, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 15, 32768, 17, 15, 49152, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/cba-adjacent/Bfp8_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 49664, image: [0, 8]}
  b: {x: 17, y: 15, address: 40960, image: [32, 8]}
  c: {x: 17, y: 15, address: 32768, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 15, 49664, 17, 15, 40960, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/bottom/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 0, image: [0, 8]}
  b: {x: 17, y: 15, address: 0, image: [40, 8]}
  c: {x: 17, y: 18, address: 0, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 0, 17, 15, 0, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/top/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4278173696, image: [0, 8]}
  b: {x: 17, y: 15, address: 4278181376, image: [40, 8]}
  c: {x: 17, y: 18, address: 4278181888, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 4278173696, 17, 15, 4278181376, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/across-2GiB/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2147475392, image: [0, 8]}
  b: {x: 17, y: 15, address: 2147479232, image: [40, 8]}
  c: {x: 17, y: 18, address: 2147479488, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 2147475392, 17, 15, 2147479232, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/least-aligned/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 65600, image: [0, 8]}
  b: {x: 17, y: 15, address: 131264, image: [40, 8]}
  c: {x: 17, y: 18, address: 196624, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 12, 65600, 17, 15, 131264, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/abc-adjacent/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 32768, image: [0, 8]}
  b: {x: 17, y: 15, address: 49152, image: [40, 8]}
  c: {x: 17, y: 15, address: 57856, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 15, 32768, 17, 15, 49152, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/cba-adjacent/Bfp8_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 49664, image: [0, 8]}
  b: {x: 17, y: 15, address: 40960, image: [40, 8]}
  c: {x: 17, y: 15, address: 32768, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 1088], runtime_args: [2, 4, 2, 17, 15, 49664, 17, 15, 40960, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 50176, c_image: [20, 4]}
- id: tensix/addresses/bottom/Bfp4_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 0, image: [48, 8]}
  b: {x: 17, y: 15, address: 0, image: [56, 8]}
  c: {x: 17, y: 18, address: 0, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 0, 17, 15, 0, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/addresses/top/Bfp4_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4278173696, image: [48, 8]}
  b: {x: 17, y: 15, address: 4278185472, image: [56, 8]}
  c: {x: 17, y: 18, address: 4278181888, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 4278173696, 17, 15, 4278185472, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/addresses/across-2GiB/Bfp4_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2147475392, image: [48, 8]}
  b: {x: 17, y: 15, address: 2147481280, image: [56, 8]}
  c: {x: 17, y: 18, address: 2147479488, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 2147475392, 17, 15, 2147481280, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/addresses/least-aligned/Bfp4_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 65600, image: [48, 8]}
  b: {x: 17, y: 15, address: 131264, image: [56, 8]}
  c: {x: 17, y: 18, address: 196624, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 65600, 17, 15, 131264, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/addresses/abc-adjacent/Bfp4_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 32768, image: [48, 8]}
  b: {x: 17, y: 15, address: 49152, image: [56, 8]}
  c: {x: 17, y: 15, address: 53760, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 15, 32768, 17, 15, 49152, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/addresses/cba-adjacent/Bfp4_b/k-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 45568, image: [48, 8]}
  b: {x: 17, y: 15, address: 40960, image: [56, 8]}
  c: {x: 17, y: 15, address: 32768, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 15, 45568, 17, 15, 40960, 2, 0], stream: [0, 16], reads: 24, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/addresses/bottom/Bfp4_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 0, image: [48, 8]}
  b: {x: 17, y: 15, address: 0, image: [68, 8]}
  c: {x: 17, y: 18, address: 0, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 0, 17, 15, 0, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/addresses/top/Bfp4_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 4278173696, image: [48, 8]}
  b: {x: 17, y: 15, address: 4278185472, image: [68, 8]}
  c: {x: 17, y: 18, address: 4278181888, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 4278173696, 17, 15, 4278185472, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/addresses/across-2GiB/Bfp4_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2147475392, image: [48, 8]}
  b: {x: 17, y: 15, address: 2147481280, image: [68, 8]}
  c: {x: 17, y: 18, address: 2147479488, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 2147475392, 17, 15, 2147481280, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/addresses/least-aligned/Bfp4_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 65600, image: [48, 8]}
  b: {x: 17, y: 15, address: 131264, image: [68, 8]}
  c: {x: 17, y: 18, address: 196624, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 12, 65600, 17, 15, 131264, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/addresses/abc-adjacent/Bfp4_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 32768, image: [48, 8]}
  b: {x: 17, y: 15, address: 49152, image: [68, 8]}
  c: {x: 17, y: 15, address: 53760, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 15, 32768, 17, 15, 49152, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
- id: tensix/addresses/cba-adjacent/Bfp4_b/n-major/2x4x2/depth2
  mt_kt_nt: [2, 4, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 45568, image: [48, 8]}
  b: {x: 17, y: 15, address: 40960, image: [68, 8]}
  c: {x: 17, y: 15, address: 32768, image: [16, 4]}
  expected: {compile_time_args: [0, 1, 2048, 576], runtime_args: [2, 4, 2, 17, 15, 45568, 17, 15, 40960, 2, 1], stream: [16, 16], reads: 16, barriers: 8, bytes_read: 41984, c_image: [64, 4]}
