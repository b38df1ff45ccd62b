schema: tilecert-gemm/1
group: gemm/plain/HF32-HF32/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [HF32, HF32], shape: [2179, 2311, 3], tag: exact, digest: 2fa9d743968c9e1c2932706fe163e875}
- {function: TMATMUL, types: [HF32, HF32], shape: [40001, 3, 17], tag: exact, digest: d650830017eb7037de50d99fe804d99e}
- {function: TMATMUL, types: [HF32, HF32], shape: [3, 40001, 17], tag: exact, digest: 5a85008dcea0143ae17dd2514538a9f7}
