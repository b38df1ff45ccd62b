schema: tilecert-gemm/1
group: gemm/plain/U8-U8/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [U8, U8], shape: [2179, 2311, 3], tag: exact, digest: 1a754060f2b27203e63077106543618d}
- {function: TMATMUL, types: [U8, U8], shape: [40001, 3, 17], tag: exact, digest: 4caffbaeaac24f6827de94aa6ac6702d}
- {function: TMATMUL, types: [U8, U8], shape: [3, 40001, 17], tag: exact, digest: 601df0071310ebad382388a0490724b0}
