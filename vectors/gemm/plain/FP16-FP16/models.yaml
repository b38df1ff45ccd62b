schema: tilecert-gemm/1
group: gemm/plain/FP16-FP16/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [FP16, FP16], shape: [1, 2304, 768], tag: exact, digest: 3bd22b1c60f9e42b9d2ec4b83d28fbda}
- {function: TMATMUL, types: [FP16, FP16], shape: [4, 768, 3072], tag: exact, digest: 9b98f7b9bbbb2edc3cde98cb3cf2d60d}
- {function: TMATMUL, types: [FP16, FP16], shape: [96, 768, 768], tag: exact, digest: 98e82a35ffa4feda9f0e24ab265d10a2}
- {function: TMATMUL, types: [FP16, FP16], shape: [16, 128, 4096], tag: exact, digest: f3f04e20ee30c311027f81774a580505}
- {function: TMATMUL, types: [FP16, FP16], shape: [2, 64, 11008], tag: exact, digest: 95a7ce325c223a25da31f289084bce24}
- {function: TMATMUL, types: [FP16, FP16], shape: [197, 197, 64], tag: exact, digest: 10127dbfcc4e7cd925a427e01d2514f0}
- {function: TMATMUL, types: [FP16, FP16], shape: [197, 64, 197], tag: exact, digest: a4c5cc889689d9276c3d8bf2f444dfe3}
- {function: TGEMV, types: [FP16, FP16], shape: [1, 1031, 1091], tag: exact, digest: c65655dcc56dfeee40daf31f0a4a6228}
- {function: TGEMV, types: [FP16, FP16], shape: [1, 4133, 67], tag: exact, digest: 989b32c553ddf845c67f9b22a3024838}
- {function: TGEMV, types: [FP16, FP16], shape: [1, 67, 4163], tag: exact, digest: 3d510446eb845ad55d9efa3a5d29574d}
- {function: TGEMV, types: [FP16, FP16], shape: [1, 256, 256], tag: exact, digest: ba87eb76914e777fac288cf357cd92da}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [32, 256, 768], tag: rounding, digest: a0201f28731e0e4f029af3f4666989b2}
