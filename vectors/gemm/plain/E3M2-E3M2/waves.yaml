schema: tilecert-gemm/1
group: gemm/plain/E3M2-E3M2/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [E3M2, E3M2], shape: [2179, 2311, 3], tag: exact, digest: b4996fa1578c7410980176ee7498149f}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [40001, 3, 17], tag: exact, digest: 39bce3d986b07ba10e206662294fe637}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [3, 40001, 17], tag: exact, digest: 09e25f11858f2f6ca6fa9ddc4156a174}
