schema: tilecert-gemm/1
group: gemm/mx/E5M2-E5M2/largest
count: 2
seed: 0
cases:
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [787, 1031, 1091], tag: exact, digest: 29ec21a0482a929840902441f172f693}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [181, 4133, 523], tag: exact, digest: 3c81e225422294212125b05fd9cabd85}
