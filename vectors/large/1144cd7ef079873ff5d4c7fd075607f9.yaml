schema: tilecert-gemm/1
group: gemm/plain/S8-S8/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [S8, S8], shape: [787, 1031, 1091], tag: exact, digest: 5afd5fb1dea005788f5527e340357edd}
- {function: TMATMUL, types: [S8, S8], shape: [181, 4133, 523], tag: exact, digest: 38e7b7b5ee701a7f2bbb97ad01ea96ce}
