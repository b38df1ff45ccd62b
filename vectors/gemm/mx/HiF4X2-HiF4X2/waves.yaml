schema: tilecert-gemm/1
group: gemm/mx/HiF4X2-HiF4X2/waves
count: 3
seed: 0
cases:
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [2179, 2311, 3], tag: exact, digest: 76cd582f7cb0637ca497a5b58e045233}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [40001, 3, 17], tag: exact, digest: c2f48e1ab91c5599f299dc16cf57400f}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [3, 40001, 17], tag: exact, digest: 0d74cc1fa51ebe5901377fb009113cb1}
