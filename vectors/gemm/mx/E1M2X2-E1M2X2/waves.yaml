schema: tilecert-gemm/1
group: gemm/mx/E1M2X2-E1M2X2/waves
count: 3
seed: 0
cases:
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [2179, 2311, 3], tag: exact, digest: 137d42c04814fe1fe80f152a46ea2315}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [40001, 3, 17], tag: exact, digest: 61ab64724291513bef1da27b2fa225c7}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [3, 40001, 17], tag: exact, digest: 0f7d0bb0cdc57ba1bf7498ae95fa86de}
