schema: tilecert-matmul/1
group: matmul/far-patterns/TMATMUL_ACC
count: 8
arrays_digest: 4c1c6f568c0c0d124bd697e8cae634a1
function: TMATMUL_ACC
notes: {sticky: 'A low bit of the product, 2^-14, breaks a tie.', far-sticky: So does one of 2^-33., fused: The product is not rounded before it is added., double-rounding: Adding in float64 and narrowing makes a false tie.}
cases:
- {id: FP32-FP32/sticky.large/s0/m1n2k1, left: FP32, right: FP32, shape: [1, 2, 1], tag: sticky}
- {id: FP32-FP32/sticky.small/s0/m1n2k1, left: FP32, right: FP32, shape: [1, 2, 1], tag: sticky}
- {id: FP32-FP32/far-sticky.large/s0/m1n2k1, left: FP32, right: FP32, shape: [1, 2, 1], tag: far-sticky}
- {id: FP32-FP32/far-sticky.small/s0/m1n2k1, left: FP32, right: FP32, shape: [1, 2, 1], tag: far-sticky}
- {id: FP32-FP32/fused.large/s0/m1n2k1, left: FP32, right: FP32, shape: [1, 2, 1], tag: fused}
- {id: FP32-FP32/fused.small/s0/m1n2k1, left: FP32, right: FP32, shape: [1, 2, 1], tag: fused}
- {id: FP32-FP32/double-rounding.large/s0/m1n2k2, left: FP32, right: FP32, shape: [1, 2, 2], tag: double-rounding}
- {id: FP32-FP32/double-rounding.small/s0/m1n2k2, left: FP32, right: FP32, shape: [1, 2, 2], tag: double-rounding}
