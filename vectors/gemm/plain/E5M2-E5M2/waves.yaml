schema: tilecert-gemm/1
group: gemm/plain/E5M2-E5M2/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [E5M2, E5M2], shape: [2179, 2311, 3], tag: exact, digest: a58b749e46993f734293ef043f6d6cee}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [40001, 3, 17], tag: exact, digest: 7d9128e3799868f9d3fb7bfa8da429fc}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [3, 40001, 17], tag: exact, digest: 6047d9bf0ce9fee84e092e3edcae4d5f}
