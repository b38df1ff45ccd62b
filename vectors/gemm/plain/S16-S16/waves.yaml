schema: tilecert-gemm/1
group: gemm/plain/S16-S16/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [S16, S16], shape: [2179, 2311, 3], tag: exact, digest: 2ef1810e3dfff5e4bef46d5e1f82cad8}
- {function: TMATMUL, types: [S16, S16], shape: [40001, 3, 17], tag: exact, digest: 7966fa96142cffc7b15fbaa4ccfef3ef}
- {function: TMATMUL, types: [S16, S16], shape: [3, 40001, 17], tag: exact, digest: 3d4d6cee1bce8d6e6814a140411b3d5f}
