schema: tilecert-tensix/1
group: tensix/custom/placed
count: 1
arrays_digest: 4954b779330b791a8f860d1392a8550b
cases:
- id: tensix/custom/placed/Bfp8_b/n-major/1x2x1/handed3
  mt_kt_nt: [1, 2, 1]
  depth: 3
  shrink_depth: false
  n_major: true
  b_format: Bfp8_b
  cbs: [4, 5, 16]
  fill: dense
  seed: 5
  a: {x: 17, y: 12, address: 65536, image: [0, 2]}
  b: {x: 17, y: 12, address: 131072, image: [2, 2]}
  c: {x: 17, y: 18, address: 3145728, image: [4, 1]}
  expected: {compile_time_args: [4, 5, 2048, 1088], runtime_args: [1, 2, 1, 17, 12, 65536, 17, 12, 131072, 3, 1], stream: [0, 2], reads: 4, barriers: 2, bytes_read: 6272, c_image: [5, 1]}
