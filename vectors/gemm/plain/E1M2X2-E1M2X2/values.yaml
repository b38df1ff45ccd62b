schema: tilecert-gemm/1
group: gemm/plain/E1M2X2-E1M2X2/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [149, 139, 331], tag: least, digest: c551f9f9ecf10c2eeb5e3cf532064051}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [128, 128, 256], tag: least, digest: 746fbb208840a97fc04948818e04b83c}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [71, 79, 149], tag: least, digest: ba50815ffc0fbde073c13c0ab6a22320}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [79, 71, 157], tag: least, digest: fa82b6793cc36253f835823d60130c24}
- {function: TGEMV, types: [E1M2X2, E1M2X2], shape: [1, 139, 331], tag: least, digest: f44b535089b251ae57f20f90a901db23}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [149, 139, 331], tag: codes-of-a, digest: 2721d15b758aa32c77daca0a1297db00}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [128, 128, 256], tag: codes-of-a, digest: 20cf5a5349aa0ceef3d19c4debe61382}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [71, 79, 149], tag: codes-of-a, digest: e79da53fb6b30ebb9596aefc3248f70d}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [79, 71, 157], tag: codes-of-a, digest: 6e69811a1a20b1ad85d461a9df7d7b36}
- {function: TGEMV, types: [E1M2X2, E1M2X2], shape: [1, 139, 331], tag: codes-of-a, digest: 507b3048d4a350a1fdf5e576cb6eea3b}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [149, 139, 331], tag: codes-of-b, digest: 1428129d67b0aeed77077bc3eb06ebf3}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [128, 128, 256], tag: codes-of-b, digest: bc5365f4cca79667f73744624078e023}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [71, 79, 149], tag: codes-of-b, digest: 1bde4557f4b9782bdd6720498c2c3ffd}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [79, 71, 157], tag: codes-of-b, digest: 06446d849e8aed45e733f2e8754174ac}
- {function: TGEMV, types: [E1M2X2, E1M2X2], shape: [1, 139, 331], tag: codes-of-b, digest: 73910ebf13ec3856f5b9f18d75d0bc83}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [149, 139, 331], tag: specials, digest: 76de11e65d8401f69afcfcd65a82362f}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [128, 128, 256], tag: specials, digest: d24f14ee169b006575df478136d85e32}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [71, 79, 149], tag: specials, digest: d0d011148cf11858eebd8219d57df9b0}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [79, 71, 157], tag: specials, digest: 65fcf0897d0924608fc175351f4cbbbf}
- {function: TGEMV, types: [E1M2X2, E1M2X2], shape: [1, 139, 331], tag: specials, digest: e89e9718f8f60292886e2edf8214a1a6}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [149, 139, 331], tag: rounding, digest: d7f3db2f5c62158fe8716897ca6e2cce}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [128, 128, 256], tag: rounding, digest: 1d8060e9b938eac653e27a37e11792c0}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [71, 79, 149], tag: rounding, digest: 51c83885ea04c89292b5e8b4484fa2c1}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [79, 71, 157], tag: rounding, digest: cbbee727454cb56c4b9c6ab728366734}
- {function: TGEMV, types: [E1M2X2, E1M2X2], shape: [1, 139, 331], tag: rounding, digest: 77013e09f9384a20b6bfdfd8cf171add}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [71, 67, 3], tag: rounding, digest: 9e9a1a425699637e7a73a4282f878c6e}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [37, 41, 2309], tag: rounding, digest: f1ba2abb5dbe229eded1c8d11e5f8584}
- {function: TMATMUL_ACC, types: [E1M2X2, E1M2X2], shape: [37, 41, 2309], tag: rounding, digest: 64bf38c4d8ecef5ac62ff3707b8a5d61, cscale: true}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [37, 41, 4163], tag: specials, digest: 28205e0ecdb6b5dcce5d726969c2289f}
