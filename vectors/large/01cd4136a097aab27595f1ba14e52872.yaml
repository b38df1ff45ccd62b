schema: tilecert-gemm/1
group: gemm/plain/HiF8-HiF8/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [HiF8, HiF8], shape: [4, 4096, 2048], tag: exact, digest: 8bedba01116eb67a6f5624b3aeb8921f}
