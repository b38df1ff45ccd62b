schema: tilecert-gemm/1
group: gemm/plain/E4M3-E4M3/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [E4M3, E4M3], shape: [2179, 2311, 3], tag: exact, digest: 1345d33931a9d0ca0713e106f48446de}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [40001, 3, 17], tag: exact, digest: 2ccd42a5ee0176b84b4ed29bcd55969b}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [3, 40001, 17], tag: exact, digest: d66a9b1c745b43d2ee6a9c99404edad3}
