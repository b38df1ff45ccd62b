schema: tilecert-gemm/1
group: gemm/plain/E4M3-E4M3/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [E4M3, E4M3], shape: [1, 97, 1091], tag: exact, digest: 4af1e05692f0aa27a4bb4493f793abd7}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [1, 96, 2048], tag: exact, digest: 1be87bff8706597572304c62707dddd6}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [1, 32, 1024], tag: exact, digest: 2e19cdd6093e074c8d4d66a1fb52c6a2}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [1, 4133, 35], tag: exact, digest: 3835f11f540476989d4322598d3a4939}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [1, 1, 1056], tag: exact, digest: 8e0ceec8d6911a66d659b04172c89c1f}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [67, 1, 1091], tag: exact, digest: 02dc8c625820fa9fb08f9d3b85554eee}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [131, 3, 301], tag: exact, digest: d6ed24ac75c65b27a3842db0ce4e75f7}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [283, 7, 96], tag: exact, digest: deae3302d102c251c3feaf04e8f03cc3}
- {function: TGEMV, types: [E4M3, E4M3], shape: [1, 97, 1091], tag: exact, digest: 348a13599af4b4a7708d7109f349ec61}
