schema: tilecert-gemm/1
group: gemm/plain/codes/HF32
count: 24
seed: 0
cases:
- {function: TMATMUL, types: [HF32, HF32], shape: [72, 16, 16], tag: every-code-of-a, digest: 2b3ef977fd782cf6073e8c97555637b7}
- {function: TMATMUL, types: [HF32, HF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 24d07542a8b25bfc28250fb9b47a0dcb}
- {function: TMATMUL, types: [HF32, FP32], shape: [72, 16, 16], tag: every-code-of-a, digest: b289b4bad90f152dcb02bdb6a715dd38}
- {function: TMATMUL, types: [HF32, FP32], shape: [16, 72, 16], tag: every-code-of-b, digest: 5142646edd6cf98c9ba784cf9988649c}
- {function: TMATMUL, types: [HF32, TF32], shape: [72, 16, 16], tag: every-code-of-a, digest: d2c7d4f92acba042c9d15e4434cc56cc}
- {function: TMATMUL, types: [HF32, TF32], shape: [16, 72, 16], tag: every-code-of-b, digest: 95c18289db4c78f55ffb2f10dfc14e9d}
- {function: TMATMUL, types: [HF32, FP16], shape: [72, 16, 16], tag: every-code-of-a, digest: 005e301b882a0ff177befe9e758934eb}
- {function: TMATMUL, types: [HF32, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 6d21eab752cab0d4d053466f45f90e2c}
- {function: TMATMUL, types: [HF32, BF16], shape: [72, 16, 16], tag: every-code-of-a, digest: 52a965adade14f05ff3eef14144b2b17}
- {function: TMATMUL, types: [HF32, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: a5b9f938300cede15e3d1bc7aad909d1}
- {function: TMATMUL, types: [HF32, HiF8], shape: [72, 16, 16], tag: every-code-of-a, digest: ec029c6f4a970e5ae7a60690f0710039}
- {function: TMATMUL, types: [HF32, HiF8], shape: [16, 24, 16], tag: every-code-of-b, digest: e3ddab25ad595ec9fe4be34667720359}
- {function: TMATMUL, types: [HF32, E4M3], shape: [72, 16, 16], tag: every-code-of-a, digest: 27a6e83be6b0c268c0d526fc74df0040}
- {function: TMATMUL, types: [HF32, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: bdca91f87f9338334f303b2067db0706}
- {function: TMATMUL, types: [HF32, E5M2], shape: [72, 16, 16], tag: every-code-of-a, digest: 2bfee3333963b0e3e405ec7c1ecf6f72}
- {function: TMATMUL, types: [HF32, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 0a3b5a3666280bf656dc81d772197db5}
- {function: TMATMUL, types: [HF32, E3M2], shape: [72, 16, 16], tag: every-code-of-a, digest: e3085504e6d750eaf79d7230c2632020}
- {function: TMATMUL, types: [HF32, E3M2], shape: [16, 12, 16], tag: every-code-of-b, digest: ff5eb1062c9fabdb4216759bb611a7bc}
- {function: TMATMUL, types: [HF32, E2M3], shape: [72, 16, 16], tag: every-code-of-a, digest: d502380c1a08c1a4cd7b0f34bfa2696d}
- {function: TMATMUL, types: [HF32, E2M3], shape: [16, 12, 16], tag: every-code-of-b, digest: 4035b09111b16855e38d9fe0b4304dca}
- {function: TMATMUL, types: [HF32, E2M1X2], shape: [72, 16, 16], tag: every-code-of-a, digest: 516c9e05967971579a06d57ab0b6562a}
- {function: TMATMUL, types: [HF32, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 90b4ed2f7eeabc9aeb9351c65d266e69}
- {function: TMATMUL, types: [HF32, E1M2X2], shape: [72, 16, 16], tag: every-code-of-a, digest: ea17f41309c7beaaf97637265b458354}
- {function: TMATMUL, types: [HF32, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: ccba320e60f0d3f198a33b48bcea726e}
