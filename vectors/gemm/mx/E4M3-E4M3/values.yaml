schema: tilecert-gemm/1
group: gemm/mx/E4M3-E4M3/values
count: 29
seed: 0
cases:
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [149, 139, 331], tag: least, digest: 807a063a4169ef40fa2695228fd4594b}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [128, 128, 256], tag: least, digest: 1d778aae041f7d916bd07de243479fa4}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [71, 79, 149], tag: least, digest: 4d150a2cd50ae4a68c8b50fb2f4bb50e}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [79, 71, 157], tag: least, digest: 90785f4bde0b89f2b34abfa1faaad7f8}
- {function: TGEMV_MX, types: [E4M3, E4M3], shape: [1, 139, 331], tag: least, digest: 8f89a1c35ae6812e2c2fd8b7466860d3}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [149, 139, 331], tag: codes-of-a, digest: 871aad4235c5a2c9c791dc520019b867}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [128, 128, 256], tag: codes-of-a, digest: 4185d5ae24c227e7b8bc13fe7965d8f7}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [71, 79, 149], tag: codes-of-a, digest: c6e82b73d4aa39301039866616303326}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [79, 71, 157], tag: codes-of-a, digest: ce33220cf82cf0df374a1763a122f000}
- {function: TGEMV_MX, types: [E4M3, E4M3], shape: [1, 139, 331], tag: codes-of-a, digest: ae61cc52efc206acaaa13caf96676cb7}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [149, 139, 331], tag: codes-of-b, digest: aa429ef781813a9eb02e6f2ec7620345}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [128, 128, 256], tag: codes-of-b, digest: 4aa341a874eed59e325938ef07a0d45e}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [71, 79, 149], tag: codes-of-b, digest: 51de62ef6de84dc0c3f2b43934c054de}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [79, 71, 157], tag: codes-of-b, digest: be65df7d0f1c5459415c4442260e9bdb}
- {function: TGEMV_MX, types: [E4M3, E4M3], shape: [1, 139, 331], tag: codes-of-b, digest: 3ae4b3457323ace91e7925034fefedcf}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [149, 139, 331], tag: specials, digest: cc75bd4a09679f63e073dfd567b5d19c}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [128, 128, 256], tag: specials, digest: d20a6dcd94fc9f23672bf4ae0ede4592}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [71, 79, 149], tag: specials, digest: cddeeb2a74fe2bf6c738cefa761d59f9}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [79, 71, 157], tag: specials, digest: d668cc4fc20908484259da1acf7696ba}
- {function: TGEMV_MX, types: [E4M3, E4M3], shape: [1, 139, 331], tag: specials, digest: 03149d91ee22d9bb3664a0af6a1d4c20}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [149, 139, 331], tag: rounding, digest: 15ea29e6594f22051ae4793f0b38f3ef}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [128, 128, 256], tag: rounding, digest: 581bb6f8f554ad04d084b889e41222cc}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [71, 79, 149], tag: rounding, digest: 844cac07c616a90d97c563c29d73107e}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [79, 71, 157], tag: rounding, digest: 5e82ec18a58c4be6c8fba2badd1eba1e}
- {function: TGEMV_MX, types: [E4M3, E4M3], shape: [1, 139, 331], tag: rounding, digest: 098e6c8a88321c2821a290f8930b686e}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [71, 67, 3], tag: rounding, digest: e0f412e5c0a4d25c13ed2af07b93e3c3}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [37, 41, 2309], tag: rounding, digest: 1adf3ed3190bfe1606f77c6b272feb12}
- {function: TMATMUL_MX_ACC, types: [E4M3, E4M3], shape: [37, 41, 2309], tag: rounding, digest: d425eaaf137f4427b356d68f3c07990a, cscale: true}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [37, 41, 4163], tag: specials, digest: d01bfb46b1980d507d931106701b9061}
