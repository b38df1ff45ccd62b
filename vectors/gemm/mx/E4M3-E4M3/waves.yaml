schema: tilecert-gemm/1
group: gemm/mx/E4M3-E4M3/waves
count: 3
seed: 0
cases:
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [2179, 2311, 3], tag: exact, digest: e5e492ecf9c7c6ebee6d01424e1b1ac0}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [40001, 3, 17], tag: exact, digest: 5e547d5a92bd3854d03a84cc0c01568f}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [3, 40001, 17], tag: exact, digest: 478422c7e93487550ae8cc4df25ce4c9}
