schema: tilecert-gemm/1
group: gemm/plain/E2M1X2-E2M1X2/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [149, 139, 331], tag: least, digest: 450b2806666af94cdec37cf5bf09b44b}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [128, 128, 256], tag: least, digest: 2246020b22acd7f4a55824e264e09a19}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [71, 79, 149], tag: least, digest: 5fc54d6486b905df92179a4b7ab50f88}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [79, 71, 157], tag: least, digest: cbb89e7910a6fba89f3bf228a6a2e9f0}
- {function: TGEMV, types: [E2M1X2, E2M1X2], shape: [1, 139, 331], tag: least, digest: 308e1d55f5f9fa5ec0c123fba99137db}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [149, 139, 331], tag: codes-of-a, digest: 3497da0b435cf835eb77be3820b8453a}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [128, 128, 256], tag: codes-of-a, digest: fe61f40f7e6c065e196c35f25154d452}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [71, 79, 149], tag: codes-of-a, digest: e7453f90ea67897f5a71b4b101f9a67e}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [79, 71, 157], tag: codes-of-a, digest: 07a643142dcc7fa7f5e4bb913ab8d4da}
- {function: TGEMV, types: [E2M1X2, E2M1X2], shape: [1, 139, 331], tag: codes-of-a, digest: 729ab9b765691b64862823663976a56a}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [149, 139, 331], tag: codes-of-b, digest: 89dffccc22110d557de2271911f8b4cc}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [128, 128, 256], tag: codes-of-b, digest: 4b0ca78b71db55652caeb7047dfebbd1}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [71, 79, 149], tag: codes-of-b, digest: c4987ce7e21a1886234137e4b09241a1}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [79, 71, 157], tag: codes-of-b, digest: 77b5e02feb245c07a64c211dc09ca87e}
- {function: TGEMV, types: [E2M1X2, E2M1X2], shape: [1, 139, 331], tag: codes-of-b, digest: 8537972815fac6ccf1b3bfb4ce7865f6}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [149, 139, 331], tag: specials, digest: a9527b731ddee1229d763ae34985b709}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [128, 128, 256], tag: specials, digest: 7879f345fe80aab1d5407e723dd525ad}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [71, 79, 149], tag: specials, digest: 43ea6cc60a2d2cd5b33a7ac93306bfe9}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [79, 71, 157], tag: specials, digest: d0d9dfdc332ce21ab0f421793f3d7e33}
- {function: TGEMV, types: [E2M1X2, E2M1X2], shape: [1, 139, 331], tag: specials, digest: ed7f79095a94c9f9a2c60aa8dd206c6b}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [149, 139, 331], tag: rounding, digest: c998a47afb3a91272fc98b2dc1cf6bf3}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [128, 128, 256], tag: rounding, digest: 627f0f826e265199f0a67a4a23327d2d}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [71, 79, 149], tag: rounding, digest: a6f43be035fc4241af4eb52f2aeeb9e6}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [79, 71, 157], tag: rounding, digest: d8fadca53fe41a658661bc24f85ef33d}
- {function: TGEMV, types: [E2M1X2, E2M1X2], shape: [1, 139, 331], tag: rounding, digest: 064eb50cfd86c604a0d9e05e4ac84ad2}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [71, 67, 3], tag: rounding, digest: cb8baa6c904ce2af8f42c427b21d1fd3}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [37, 41, 2309], tag: rounding, digest: 5ef4d462bdbe738631731e931e48bfd0}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [37, 41, 2309], tag: rounding, digest: 4fdea440585d97ab94b7aa2ba32f9acc, cscale: true}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [37, 41, 4163], tag: specials, digest: 1c103624c14c8294e39d78a48154f38c}
