schema: tilecert-gemm/1
group: gemm/mx/E2M1X2-E2M1X2/values
count: 29
seed: 0
cases:
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [149, 139, 331], tag: least, digest: 75610317ea0ece4ad8be0f2f31e4339e}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [128, 128, 256], tag: least, digest: 89595df4e532c48d34534adb0de3bada}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [71, 79, 149], tag: least, digest: ba100dfa208696910c37a0b7c3314ff1}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [79, 71, 157], tag: least, digest: 56a27d2e49cbb91f8888c2413a2e4660}
- {function: TGEMV_MX, types: [E2M1X2, E2M1X2], shape: [1, 139, 331], tag: least, digest: 5bd86c00456343d70d2a13463d889652}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [149, 139, 331], tag: codes-of-a, digest: 61daf7e20753adb092ab817f05afd8f4}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [128, 128, 256], tag: codes-of-a, digest: 6da56935eba388c3cff80c4ddf6f345c}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [71, 79, 149], tag: codes-of-a, digest: bc6f0abdb0da2aafbbbfeffd63623c1d}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [79, 71, 157], tag: codes-of-a, digest: 0b0dddaa52b2695b33455e593ac97a25}
- {function: TGEMV_MX, types: [E2M1X2, E2M1X2], shape: [1, 139, 331], tag: codes-of-a, digest: d12148a28f59f95797625d21ea4db2f5}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [149, 139, 331], tag: codes-of-b, digest: be64cf5e315a168d866c119f3cc9463d}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [128, 128, 256], tag: codes-of-b, digest: 39f87f45dbf4a68b6ed2a63f4fe813e5}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [71, 79, 149], tag: codes-of-b, digest: 12a344471f9cdbd09f2d57a0ac3accc5}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [79, 71, 157], tag: codes-of-b, digest: 6d464d8c99015fe913ce500918610958}
- {function: TGEMV_MX, types: [E2M1X2, E2M1X2], shape: [1, 139, 331], tag: codes-of-b, digest: 1f29ecbda1062d5e7790c3f476ca90e8}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [149, 139, 331], tag: specials, digest: 5e9e39a58f7fe5cebdb65c03cbd8eb05}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [128, 128, 256], tag: specials, digest: ffe4b5f733c94e7d5601fb308334a078}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [71, 79, 149], tag: specials, digest: bc1381d87c110220dd84378ffa7a1f94}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [79, 71, 157], tag: specials, digest: 0ab23c08da037574b1f7bdff1bf31213}
- {function: TGEMV_MX, types: [E2M1X2, E2M1X2], shape: [1, 139, 331], tag: specials, digest: d81377b6128c25cd6ab42340f7e4d836}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [149, 139, 331], tag: rounding, digest: 178c045740f03e8abd1906bc059c8913}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [128, 128, 256], tag: rounding, digest: 54f13c1700ef98431cacc35bef58cbc6}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [71, 79, 149], tag: rounding, digest: 9db8d54539e683d5102c369be9b99a56}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [79, 71, 157], tag: rounding, digest: 50fba4961b192edb9ba23739c605ee30}
- {function: TGEMV_MX, types: [E2M1X2, E2M1X2], shape: [1, 139, 331], tag: rounding, digest: ee6e2000a599c7885858698195b24170}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [71, 67, 3], tag: rounding, digest: e3e373e76d59ad459762e3b8b31f9ca8}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [37, 41, 2309], tag: rounding, digest: 4cfea163172659d551a73d8baa0655f8}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [37, 41, 2309], tag: rounding, digest: bd72ef944b2b3e16280dc4a4861b83ea, cscale: true}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [37, 41, 4163], tag: specials, digest: 01511d41d427d72b858c9d8bcfcc796a}
