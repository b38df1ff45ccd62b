schema: tilecert-gemm/1
group: gemm/plain/HiF8-HiF8/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [HiF8, HiF8], shape: [787, 1031, 1091], tag: exact, digest: faaf3a443bad8ac642b7092f109fa7e4}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [181, 4133, 523], tag: exact, digest: a1e9580e2fc7eaea312e25431134183c}
