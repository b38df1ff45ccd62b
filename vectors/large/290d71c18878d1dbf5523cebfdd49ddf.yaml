schema: tilecert-gemm/1
group: gemm/mx/HiF4X2-HiF4X2/largest
count: 2
seed: 0
cases:
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [787, 1031, 1091], tag: exact, digest: 39ccdba746eaf920da9106952eb914de}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [181, 4133, 523], tag: exact, digest: 6b5581696b3ebfb375b2c2247954952b}
