schema: tilecert-gemm/1
group: gemm/plain/E3M2-E3M2/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [E3M2, E3M2], shape: [787, 1031, 1091], tag: exact, digest: f90b4c1266ae88a69ea079191c113b13}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [181, 4133, 523], tag: exact, digest: e64c4543d1451529b75b870135c54b83}
