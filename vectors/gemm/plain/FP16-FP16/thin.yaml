schema: tilecert-gemm/1
group: gemm/plain/FP16-FP16/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [FP16, FP16], shape: [1, 97, 1091], tag: exact, digest: 5bb466cf6c04e551ab0a373e99949311}
- {function: TMATMUL, types: [FP16, FP16], shape: [1, 96, 2048], tag: exact, digest: 27ae763e5e1d77d70537dd81a612832c}
- {function: TMATMUL, types: [FP16, FP16], shape: [1, 32, 1024], tag: exact, digest: d10e393f033d2193b4c55f4fb3ea8684}
- {function: TMATMUL, types: [FP16, FP16], shape: [1, 4133, 35], tag: exact, digest: a339e1c6d0b4c36ce92f1fb398541b6a}
- {function: TMATMUL, types: [FP16, FP16], shape: [1, 1, 1056], tag: exact, digest: 9085d1c904cf226d0d9823b77159fb82}
- {function: TMATMUL, types: [FP16, FP16], shape: [67, 1, 1091], tag: exact, digest: 471592dfdecf27651b66003a4b6ad748}
- {function: TMATMUL, types: [FP16, FP16], shape: [131, 3, 301], tag: exact, digest: 37ddf9fc82defc35a637d63f0b2d502d}
- {function: TMATMUL, types: [FP16, FP16], shape: [283, 7, 96], tag: exact, digest: b5d0d4f0f23902875a9499658f8b0de1}
- {function: TGEMV, types: [FP16, FP16], shape: [1, 97, 1091], tag: exact, digest: d4f17bdc776140d929b91ef34fe8f45e}
