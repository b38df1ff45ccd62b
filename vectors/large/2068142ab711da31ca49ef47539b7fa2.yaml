schema: tilecert-gemm/1
group: gemm/plain/S16-S16/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [S16, S16], shape: [787, 1031, 1091], tag: exact, digest: 2918cc28855598255e1397b6824d86ee}
- {function: TMATMUL, types: [S16, S16], shape: [181, 4133, 523], tag: exact, digest: 0f46e7392cc4894cb22654e8c18465fd}
