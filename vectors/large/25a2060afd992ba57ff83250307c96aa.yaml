schema: tilecert-gemm/1
group: gemm/mx/E4M3-E4M3/largest
count: 2
seed: 0
cases:
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [787, 1031, 1091], tag: exact, digest: 96c47e21519f8e0017dacf96ae834e09}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [181, 4133, 523], tag: exact, digest: f8820f5bb4233fe8d3b728af02b8c057}
