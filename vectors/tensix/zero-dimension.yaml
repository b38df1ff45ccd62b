schema: tilecert-tensix/1
group: tensix/zero-dimension
count: 30
arrays_digest: 639325d6ee79a93675d7264f0a56f8d4
cases:
- id: tensix/zero-dimension/Float16_b/k-major/0x2x2/depth1
  mt_kt_nt: [0, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1048576, image: [0, 0]}
  b: {x: 17, y: 15, address: 305419968, image: [0, 4]}
  c: {x: 17, y: 18, address: 1048576, image: [0, 0]}
  refused: Mt is zero
- id: tensix/zero-dimension/Float16_b/n-major/0x2x2/depth1
  mt_kt_nt: [0, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [0, 0]}
  b: {x: 17, y: 15, address: 2596068992, image: [4, 4]}
  c: {x: 17, y: 18, address: 305419968, image: [0, 0]}
  refused: Mt is zero
- id: tensix/zero-dimension/Bfp8_b/k-major/0x2x2/depth1
  mt_kt_nt: [0, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 0]}
  b: {x: 17, y: 15, address: 1048576, image: [8, 4]}
  c: {x: 17, y: 18, address: 33554496, image: [0, 0]}
  refused: Mt is zero
- id: tensix/zero-dimension/Bfp8_b/n-major/0x2x2/depth1
  mt_kt_nt: [0, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [0, 0]}
  b: {x: 17, y: 18, address: 4026532032, image: [12, 4]}
  c: {x: 17, y: 12, address: 4026532032, image: [0, 0]}
  refused: Mt is zero
- id: tensix/zero-dimension/Bfp4_b/k-major/0x2x2/depth1
  mt_kt_nt: [0, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [0, 0]}
  b: {x: 17, y: 15, address: 2596068992, image: [16, 4]}
  c: {x: 17, y: 18, address: 1048576, image: [0, 0]}
  refused: Mt is zero
- id: tensix/zero-dimension/Bfp4_b/n-major/0x2x2/depth1
  mt_kt_nt: [0, 2, 2]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 4026532032, image: [0, 0]}
  b: {x: 17, y: 12, address: 2596068992, image: [20, 4]}
  c: {x: 17, y: 15, address: 2596068992, image: [0, 0]}
  refused: Mt is zero
- id: tensix/zero-dimension/Float16_b/k-major/2x0x2/depth0
  mt_kt_nt: [2, 0, 2]
  depth: 0
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [0, 0]}
  b: {x: 17, y: 12, address: 33554496, image: [0, 0]}
  c: {x: 17, y: 15, address: 1048576, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Float16_b/n-major/2x0x2/depth0
  mt_kt_nt: [2, 0, 2]
  depth: 0
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [0, 0]}
  b: {x: 17, y: 12, address: 33554496, image: [0, 0]}
  c: {x: 17, y: 15, address: 4026532032, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Bfp8_b/k-major/2x0x2/depth0
  mt_kt_nt: [2, 0, 2]
  depth: 0
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 33554496, image: [0, 0]}
  b: {x: 17, y: 18, address: 2596068992, image: [28, 0]}
  c: {x: 17, y: 12, address: 305419968, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Bfp8_b/n-major/2x0x2/depth0
  mt_kt_nt: [2, 0, 2]
  depth: 0
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [0, 0]}
  b: {x: 17, y: 12, address: 33554496, image: [28, 0]}
  c: {x: 17, y: 15, address: 2596068992, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Bfp4_b/k-major/2x0x2/depth0
  mt_kt_nt: [2, 0, 2]
  depth: 0
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [0, 0]}
  b: {x: 17, y: 12, address: 33554496, image: [28, 0]}
  c: {x: 17, y: 15, address: 33554496, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Bfp4_b/n-major/2x0x2/depth0
  mt_kt_nt: [2, 0, 2]
  depth: 0
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [0, 0]}
  b: {x: 17, y: 12, address: 1073741824, image: [28, 0]}
  c: {x: 17, y: 15, address: 2596068992, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Float16_b/k-major/2x0x2/depth2
  mt_kt_nt: [2, 0, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 305419968, image: [0, 0]}
  b: {x: 17, y: 15, address: 1073741824, image: [0, 0]}
  c: {x: 17, y: 18, address: 305419968, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Float16_b/n-major/2x0x2/depth2
  mt_kt_nt: [2, 0, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 2596068992, image: [0, 0]}
  b: {x: 17, y: 12, address: 4026532032, image: [0, 0]}
  c: {x: 17, y: 15, address: 305419968, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Bfp8_b/k-major/2x0x2/depth2
  mt_kt_nt: [2, 0, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1073741824, image: [0, 0]}
  b: {x: 17, y: 12, address: 33554496, image: [28, 0]}
  c: {x: 17, y: 15, address: 4026532032, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Bfp8_b/n-major/2x0x2/depth2
  mt_kt_nt: [2, 0, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [0, 0]}
  b: {x: 17, y: 18, address: 2596068992, image: [28, 0]}
  c: {x: 17, y: 12, address: 305419968, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Bfp4_b/k-major/2x0x2/depth2
  mt_kt_nt: [2, 0, 2]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [0, 0]}
  b: {x: 17, y: 15, address: 2596068992, image: [28, 0]}
  c: {x: 17, y: 18, address: 2596068992, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Bfp4_b/n-major/2x0x2/depth2
  mt_kt_nt: [2, 0, 2]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 2596068992, image: [0, 0]}
  b: {x: 17, y: 15, address: 2596068992, image: [28, 0]}
  c: {x: 17, y: 18, address: 4026532032, image: [24, 4]}
  refused: Kt is zero
- id: tensix/zero-dimension/Float16_b/k-major/2x2x0/depth2
  mt_kt_nt: [2, 2, 0]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [28, 4]}
  b: {x: 17, y: 12, address: 1048576, image: [0, 0]}
  c: {x: 17, y: 15, address: 4026532032, image: [0, 0]}
  refused: Nt is zero
- id: tensix/zero-dimension/Float16_b/n-major/2x2x0/depth2
  mt_kt_nt: [2, 2, 0]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [28, 4]}
  b: {x: 17, y: 12, address: 305419968, image: [0, 0]}
  c: {x: 17, y: 15, address: 1073741824, image: [0, 0]}
  refused: Nt is zero
- id: tensix/zero-dimension/Bfp8_b/k-major/2x2x0/depth2
  mt_kt_nt: [2, 2, 0]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 33554496, image: [28, 4]}
  b: {x: 17, y: 15, address: 1048576, image: [28, 0]}
  c: {x: 17, y: 18, address: 33554496, image: [0, 0]}
  refused: Nt is zero
- id: tensix/zero-dimension/Bfp8_b/n-major/2x2x0/depth2
  mt_kt_nt: [2, 2, 0]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [28, 4]}
  b: {x: 17, y: 18, address: 4026532032, image: [28, 0]}
  c: {x: 17, y: 12, address: 1073741824, image: [0, 0]}
  refused: Nt is zero
- id: tensix/zero-dimension/Bfp4_b/k-major/2x2x0/depth2
  mt_kt_nt: [2, 2, 0]
  depth: 2
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 305419968, image: [32, 4]}
  b: {x: 17, y: 18, address: 33554496, image: [28, 0]}
  c: {x: 17, y: 12, address: 2596068992, image: [0, 0]}
  refused: Nt is zero
- id: tensix/zero-dimension/Bfp4_b/n-major/2x2x0/depth2
  mt_kt_nt: [2, 2, 0]
  depth: 2
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1048576, image: [32, 4]}
  b: {x: 17, y: 18, address: 1073741824, image: [28, 0]}
  c: {x: 17, y: 12, address: 2596068992, image: [0, 0]}
  refused: Nt is zero
- id: tensix/zero-dimension/Float16_b/k-major/0x0x0/depth1
  mt_kt_nt: [0, 0, 0]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [0, 0]}
  b: {x: 17, y: 18, address: 2596068992, image: [0, 0]}
  c: {x: 17, y: 12, address: 4026532032, image: [0, 0]}
  refused: Mt is zero
- id: tensix/zero-dimension/Float16_b/n-major/0x0x0/depth1
  mt_kt_nt: [0, 0, 0]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Float16_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 1048576, image: [0, 0]}
  b: {x: 17, y: 12, address: 1073741824, image: [0, 0]}
  c: {x: 17, y: 15, address: 4026532032, image: [0, 0]}
  refused: Mt is zero
- id: tensix/zero-dimension/Bfp8_b/k-major/0x0x0/depth1
  mt_kt_nt: [0, 0, 0]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 12, address: 1073741824, image: [0, 0]}
  b: {x: 17, y: 15, address: 2596068992, image: [28, 0]}
  c: {x: 17, y: 18, address: 1048576, image: [0, 0]}
  refused: Mt is zero
- id: tensix/zero-dimension/Bfp8_b/n-major/0x0x0/depth1
  mt_kt_nt: [0, 0, 0]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp8_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 2596068992, image: [0, 0]}
  b: {x: 17, y: 18, address: 33554496, image: [28, 0]}
  c: {x: 17, y: 12, address: 305419968, image: [0, 0]}
  refused: Mt is zero
- id: tensix/zero-dimension/Bfp4_b/k-major/0x0x0/depth1
  mt_kt_nt: [0, 0, 0]
  depth: 1
  shrink_depth: true
  n_major: false
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 15, address: 1073741824, image: [0, 0]}
  b: {x: 17, y: 18, address: 1073741824, image: [28, 0]}
  c: {x: 17, y: 12, address: 305419968, image: [0, 0]}
  refused: Mt is zero
- id: tensix/zero-dimension/Bfp4_b/n-major/0x0x0/depth1
  mt_kt_nt: [0, 0, 0]
  depth: 1
  shrink_depth: true
  n_major: true
  b_format: Bfp4_b
  cbs: [0, 1, 16]
  fill: scattered
  seed: 0
  a: {x: 17, y: 18, address: 33554496, image: [0, 0]}
  b: {x: 17, y: 12, address: 2596068992, image: [28, 0]}
  c: {x: 17, y: 15, address: 1073741824, image: [0, 0]}
  refused: Mt is zero
