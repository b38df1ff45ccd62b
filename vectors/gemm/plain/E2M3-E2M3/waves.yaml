schema: tilecert-gemm/1
group: gemm/plain/E2M3-E2M3/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [E2M3, E2M3], shape: [2179, 2311, 3], tag: exact, digest: e7a324649ef87c3df703e725137b1087}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [40001, 3, 17], tag: exact, digest: 89cfd76f2be8d95dd12287126c7f06f3}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [3, 40001, 17], tag: exact, digest: 79f61d7c75fe34baab51b0cad7f8dd2e}
