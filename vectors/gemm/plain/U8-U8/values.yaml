schema: tilecert-gemm/1
group: gemm/plain/U8-U8/values
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [U8, U8], shape: [149, 139, 331], tag: extremes, digest: b8cc32d283b50f7651c674e9adf4595e}
- {function: TMATMUL, types: [U8, U8], shape: [128, 128, 256], tag: extremes, digest: 15409904ed3fb373cba610d869878924}
- {function: TMATMUL_ACC, types: [U8, U8], shape: [71, 79, 149], tag: extremes, digest: 42edf618e13e5edb3853edde41e11ca2}
- {function: TMATMUL_BIAS, types: [U8, U8], shape: [79, 71, 157], tag: extremes, digest: fd2927832c2eebfa01c80d58a1cf1a23}
- {function: TGEMV, types: [U8, U8], shape: [1, 139, 331], tag: extremes, digest: c090aa596fd109b699386df3abdce713}
- {function: TMATMUL, types: [U8, U8], shape: [37, 41, 4163], tag: extremes, digest: 9662755d33d48141cdb3b5dbf4df601e}
