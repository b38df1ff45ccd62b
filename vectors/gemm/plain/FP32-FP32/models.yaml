schema: tilecert-gemm/1
group: gemm/plain/FP32-FP32/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [FP32, FP32], shape: [1, 2304, 768], tag: exact, digest: e7fc060e6d1ddf53b6b9b94974b4f8cf}
- {function: TMATMUL, types: [FP32, FP32], shape: [4, 768, 3072], tag: exact, digest: 5307f1da465f4a19229fc8adb2f9f276}
- {function: TMATMUL, types: [FP32, FP32], shape: [96, 768, 768], tag: exact, digest: d2e4a88287521402bbfd3abe9462acd8}
- {function: TMATMUL, types: [FP32, FP32], shape: [16, 128, 4096], tag: exact, digest: 65b9b5cc4101b70869bdf3c2e26c534e}
- {function: TMATMUL, types: [FP32, FP32], shape: [2, 64, 11008], tag: exact, digest: 3bd40f590ec06fccdece6d5022f2ea42}
- {function: TMATMUL, types: [FP32, FP32], shape: [197, 197, 64], tag: exact, digest: 64544bb660e99cb6d7a5e9bb3003db4d}
- {function: TMATMUL, types: [FP32, FP32], shape: [197, 64, 197], tag: exact, digest: 0791247bfd1c869054d325e563aff804}
- {function: TGEMV, types: [FP32, FP32], shape: [1, 1031, 1091], tag: exact, digest: 07103e94573073e6e2a7e4bf24e0da65}
- {function: TGEMV, types: [FP32, FP32], shape: [1, 4133, 67], tag: exact, digest: e62f327d02c675564020a63825401233}
- {function: TGEMV, types: [FP32, FP32], shape: [1, 67, 4163], tag: exact, digest: 1b371958a7f774bf47e2dbfed942f4b3}
- {function: TGEMV, types: [FP32, FP32], shape: [1, 256, 256], tag: exact, digest: 0545410815d957b4c06786efed2e5993}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [32, 256, 768], tag: rounding, digest: d7ec2787c09850239c85ad70a79eb43c}
