schema: tilecert-gemm/1
group: gemm/mx/E2M1X2-E2M1X2/largest
count: 2
seed: 0
cases:
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [787, 1031, 1091], tag: exact, digest: 17d75ef1f92e64b7b8380b69b6afdd09}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [181, 4133, 523], tag: exact, digest: 7f90333e8bbbf30820061c366390e9ae}
