schema: tilecert-gemm/1
group: gemm/plain/E2M1X2-E2M1X2/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [2179, 2311, 3], tag: exact, digest: a34f3b11e301012779eff604448121d5}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [40001, 3, 17], tag: exact, digest: 3f343cbfb5132cb9408ee6e8b03d66d0}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [3, 40001, 17], tag: exact, digest: 8690d23d45e52cdc3723ece7a1d8575f}
