schema: tilecert-gemm/1
group: gemm/mx/HiF4X2-HiF4X2/layers
count: 1
seed: 0
cases:
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [4, 4096, 2048], tag: exact, digest: 6b97b837ebc1d98da6f34c54babb7374}
