schema: tilecert-gemm/1
group: gemm/plain/FP16-FP16/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [FP16, FP16], shape: [2179, 2311, 3], tag: exact, digest: bf05fea6cfc34a741ff6fd50c718b110}
- {function: TMATMUL, types: [FP16, FP16], shape: [40001, 3, 17], tag: exact, digest: c1db735dc17837bae39efa44ed541302}
- {function: TMATMUL, types: [FP16, FP16], shape: [3, 40001, 17], tag: exact, digest: 983a15b148fb7bb13e02539cea083fad}
