schema: tilecert-gemm/1
group: gemm/plain/U16-U16/values
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [U16, U16], shape: [149, 139, 331], tag: extremes, digest: b92127c101645355353c89bdb3756f59}
- {function: TMATMUL, types: [U16, U16], shape: [128, 128, 256], tag: extremes, digest: e4673d2d79ed614c4d2fd768f0a97541}
- {function: TMATMUL_ACC, types: [U16, U16], shape: [71, 79, 149], tag: extremes, digest: 53faf1b08c6ed5493f20c22072a44ce1}
- {function: TMATMUL_BIAS, types: [U16, U16], shape: [79, 71, 157], tag: extremes, digest: 34ada82e9e19f7efeae32da6647e695b}
- {function: TGEMV, types: [U16, U16], shape: [1, 139, 331], tag: extremes, digest: bd8703857f742c4055486e6d2a21570d}
- {function: TMATMUL, types: [U16, U16], shape: [37, 41, 4163], tag: extremes, digest: 1474e305657c3854cd1bf69e52a80c98}
