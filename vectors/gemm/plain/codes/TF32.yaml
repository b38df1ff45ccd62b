schema: tilecert-gemm/1
group: gemm/plain/codes/TF32
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [TF32, TF32], shape: [72, 16, 16], tag: every-code-of-a, digest: 22241b032dd57eb939e231795a60a830}
- {function: TMATMUL, types: [TF32, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: c15b9549b297ade1d177977301db1150}
- {function: TMATMUL, types: [TF32, FP32], shape: [72, 16, 16], tag: every-code-of-a, digest: 73c68e994a2120ad7371ab007e43050c}
- {function: TMATMUL, types: [TF32, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: 35d1b9c7aed47afd705fe6f628ba63af}
- {function: TMATMUL, types: [TF32, HF32], shape: [72, 16, 16], tag: every-code-of-a, digest: 69297c173f56806d099cea6848f13ace}
- {function: TMATMUL, types: [TF32, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 0c19ed6883a6f31e74194aba0e68ccd0}
- {function: TMATMUL, types: [TF32, FP16], shape: [72, 16, 16], tag: every-code-of-a, digest: 13686184695b163ceb266ba1df0c203b}
- {function: TMATMUL, types: [TF32, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 7b7e755801efd0210af77a8b47b05b69}
- {function: TMATMUL, types: [TF32, BF16], shape: [72, 16, 16], tag: every-code-of-a, digest: 9deef473972d413eed61300c9687770b}
- {function: TMATMUL, types: [TF32, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: ccea62ba75c56b54fae433937f4aff4d}
- {function: TMATMUL, types: [TF32, HiF8], shape: [72, 16, 16], tag: every-code-of-a, digest: 5ff06b91cb1d42fa36c5106e72664cf7}
- {function: TMATMUL, types: [TF32, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: 22c84c1e579e5320c00a39ae58782f5e}
- {function: TMATMUL, types: [TF32, E4M3], shape: [72, 16, 16], tag: every-code-of-a, digest: c08112c3b8b51ecc04d044e00f097c58}
- {function: TMATMUL, types: [TF32, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 30fb8403ccc4fe261754209e865e4e45}
- {function: TMATMUL, types: [TF32, E5M2], shape: [72, 16, 16], tag: every-code-of-a, digest: e70c0240b4baa0993daf4930755e7008}
- {function: TMATMUL, types: [TF32, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 4530b4b2eddcfebe4a475962cac27587}
- {function: TMATMUL, types: [TF32, E3M2], shape: [72, 16, 16], tag: every-code-of-a, digest: 0c6a513f1491cccbf8d4a4ccf9ccdeec}
- {function: TMATMUL, types: [TF32, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: 95f16142446d490784ce8fcd8d362b77}
- {function: TMATMUL, types: [TF32, E2M3], shape: [72, 16, 16], tag: every-code-of-a, digest: aac063c07ed0e2c3e9b575c05075a475}
- {function: TMATMUL, types: [TF32, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: 9c4858b7d15056e71923df59d53c84e6}
- {function: TMATMUL, types: [TF32, E2M1X2], shape: [72, 16, 16], tag: every-code-of-a, digest: c246f13300857012828ee67aa8effae9}
- {function: TMATMUL, types: [TF32, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 82b472067bcb5f19607d88f5898896e2}
- {function: TMATMUL, types: [TF32, E1M2X2], shape: [72, 16, 16], tag: every-code-of-a, digest: c97ee623ff1788c63e781a94ace254be}
- {function: TMATMUL, types: [TF32, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 8e451c9da904c83390863883c22bf2f9}
