schema: tilecert-gemm/1
group: gemm/plain/U4X2-U4X2/values
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [U4X2, U4X2], shape: [149, 139, 331], tag: extremes, digest: b1421c97ec925ef51a72194044a75c3a}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [128, 128, 256], tag: extremes, digest: de4b03863e4bc5f359bb1e784af9542d}
- {function: TMATMUL_ACC, types: [U4X2, U4X2], shape: [71, 79, 149], tag: extremes, digest: 212f883ea70bbadca2b98020858667bd}
- {function: TMATMUL_BIAS, types: [U4X2, U4X2], shape: [79, 71, 157], tag: extremes, digest: 19122ce7c11a4966aefbdf0ecff8feef}
- {function: TGEMV, types: [U4X2, U4X2], shape: [1, 139, 331], tag: extremes, digest: 5673fddd002e63e1fd80e6066b91d4b6}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [37, 41, 4163], tag: extremes, digest: 4f0b1d4821c7f034f26511201339e509}
