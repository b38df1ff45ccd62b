schema: tilecert-gemm/1
group: gemm/plain/U4X2-U4X2/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [U4X2, U4X2], shape: [2179, 2311, 3], tag: exact, digest: 6960f1bad09c6fe08bb48a5ea907cfea}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [40001, 3, 17], tag: exact, digest: 6dfb97b372ca2081fe07dde257fcd1c7}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [3, 40001, 17], tag: exact, digest: c295a1a6b6d741bf980ce20b23d6ebac}
