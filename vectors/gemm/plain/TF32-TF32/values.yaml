schema: tilecert-gemm/1
group: gemm/plain/TF32-TF32/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [TF32, TF32], shape: [149, 139, 331], tag: least, digest: 149298eb8f40694adc9211a8fbad31ae}
- {function: TMATMUL, types: [TF32, TF32], shape: [128, 128, 256], tag: least, digest: eb79d82cde153264e71235728bdddf1e}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [71, 79, 149], tag: least, digest: 5b8808253bdabc524a34616b34ecb03c}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [79, 71, 157], tag: least, digest: 5482a2941666413143ed96f222a8ea70}
- {function: TGEMV, types: [TF32, TF32], shape: [1, 139, 331], tag: least, digest: 3b6ded3e54c136b9239017d9425f2baa}
- {function: TMATMUL, types: [TF32, TF32], shape: [149, 139, 331], tag: codes-of-a, digest: e770753ef804b7c4730bc946fda4d41f}
- {function: TMATMUL, types: [TF32, TF32], shape: [128, 128, 256], tag: codes-of-a, digest: 75b484bed398f9750805ebdace97514d}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [71, 79, 149], tag: codes-of-a, digest: c99d3dd30638a5170a386042093f423c}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [79, 71, 157], tag: codes-of-a, digest: 14de40803184d43f24158976ee2f1ffa}
- {function: TGEMV, types: [TF32, TF32], shape: [1, 139, 331], tag: codes-of-a, digest: 15a20520640d2d02c07bcb805a540baa}
- {function: TMATMUL, types: [TF32, TF32], shape: [149, 139, 331], tag: codes-of-b, digest: 1d760bc9e7c9af25ba787d0e8028354e}
- {function: TMATMUL, types: [TF32, TF32], shape: [128, 128, 256], tag: codes-of-b, digest: 414a093ae0d82620125295aedd55177a}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [71, 79, 149], tag: codes-of-b, digest: 7e4eccd238430842ed6f00fa2fc02e3d}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [79, 71, 157], tag: codes-of-b, digest: 49cd18e69ac174e44457f2a84f5e2b25}
- {function: TGEMV, types: [TF32, TF32], shape: [1, 139, 331], tag: codes-of-b, digest: b8a6ce4cc402ae906de92df74ebe3cd0}
- {function: TMATMUL, types: [TF32, TF32], shape: [149, 139, 331], tag: specials, digest: 6f83ca559bc6d82888f848998e99772a}
- {function: TMATMUL, types: [TF32, TF32], shape: [128, 128, 256], tag: specials, digest: 7b90112cc170430e4fd5ae14a9a06934}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [71, 79, 149], tag: specials, digest: a0c5d2b18961ff50473173e3cca0c6f7}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [79, 71, 157], tag: specials, digest: 125abcd651600159b42688ddbbac554b}
- {function: TGEMV, types: [TF32, TF32], shape: [1, 139, 331], tag: specials, digest: 0065841e9813cd3cff031f6d37ad2306}
- {function: TMATMUL, types: [TF32, TF32], shape: [149, 139, 331], tag: rounding, digest: 238727e3141226f7ade22f8711430b4f}
- {function: TMATMUL, types: [TF32, TF32], shape: [128, 128, 256], tag: rounding, digest: 85786b5ceea5a9a6875cbf02c11f3a81}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [71, 79, 149], tag: rounding, digest: 1a98d26109dbb3448ec4cc2bdaacd65a}
- {function: TMATMUL_BIAS, types: [TF32, TF32], shape: [79, 71, 157], tag: rounding, digest: 03c75caa79ea3580d1aaaada03fa58d2}
- {function: TGEMV, types: [TF32, TF32], shape: [1, 139, 331], tag: rounding, digest: 2b17bb42e55aa4c339adb818c435ac5c}
- {function: TMATMUL, types: [TF32, TF32], shape: [71, 67, 3], tag: rounding, digest: b41174ff7f2fa68c35ed273dd00a7926}
- {function: TMATMUL, types: [TF32, TF32], shape: [37, 41, 2309], tag: rounding, digest: ff4268228b00f9154c10e347a7cce216}
- {function: TMATMUL_ACC, types: [TF32, TF32], shape: [37, 41, 2309], tag: rounding, digest: f98b5395dd5f591ec4923cbf5eb968d2, cscale: true}
- {function: TMATMUL, types: [TF32, TF32], shape: [37, 41, 4163], tag: specials, digest: 4308425b0c4c4dd3c8e85671a1b3b926}
