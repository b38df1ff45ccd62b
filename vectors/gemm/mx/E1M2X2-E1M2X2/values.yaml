schema: tilecert-gemm/1
group: gemm/mx/E1M2X2-E1M2X2/values
count: 29
seed: 0
cases:
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [149, 139, 331], tag: least, digest: bdb71e929bb2ae42e5053065d82a3fcb}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [128, 128, 256], tag: least, digest: b51000fb3a2980fbfe917eb44b8a0856}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [71, 79, 149], tag: least, digest: 89a262c9ded946cf87d7a19756b1370a}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [79, 71, 157], tag: least, digest: 4f8b63fa5d8f35c0066d2305742458ce}
- {function: TGEMV_MX, types: [E1M2X2, E1M2X2], shape: [1, 139, 331], tag: least, digest: 35af6f051f8746f05d01be6399225df6}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [149, 139, 331], tag: codes-of-a, digest: 7ccc7ec1437e1dd91e99249186f21eca}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [128, 128, 256], tag: codes-of-a, digest: 43f4db12a59adcc1c7dedec581922ee9}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [71, 79, 149], tag: codes-of-a, digest: bb40119c40026b8fa7c88ad562f194a6}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [79, 71, 157], tag: codes-of-a, digest: 29ec96900061df9082e55002f7e1853b}
- {function: TGEMV_MX, types: [E1M2X2, E1M2X2], shape: [1, 139, 331], tag: codes-of-a, digest: faa67dea19f8a9f53ab26ad2c1bde7f8}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [149, 139, 331], tag: codes-of-b, digest: 08cb304145bb745e8c831c2cecd1c3d6}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [128, 128, 256], tag: codes-of-b, digest: ca57b45a7c272c51238899b5f44a19dd}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [71, 79, 149], tag: codes-of-b, digest: d7587e06c26c525c3a93255c677676bc}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [79, 71, 157], tag: codes-of-b, digest: 78cd00e3bb13c685dcbe7144fb37448a}
- {function: TGEMV_MX, types: [E1M2X2, E1M2X2], shape: [1, 139, 331], tag: codes-of-b, digest: 52253031e1d6e335904fc8d6deda20cb}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [149, 139, 331], tag: specials, digest: 49fcb0c13111cad6f34ec9388d175cc2}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [128, 128, 256], tag: specials, digest: 64940783b91afb52afac3a889c6204ac}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [71, 79, 149], tag: specials, digest: f604d432eba00c925ac12d6c47f6b9b3}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [79, 71, 157], tag: specials, digest: 685e99e4326dcc162fa0a4a06deeec44}
- {function: TGEMV_MX, types: [E1M2X2, E1M2X2], shape: [1, 139, 331], tag: specials, digest: c5b7de7347842e27bbbd1e8fa9b33198}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [149, 139, 331], tag: rounding, digest: 44cc82f17733defbfac72ecfb6c343a0}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [128, 128, 256], tag: rounding, digest: 98e469ffa61cbc06a107c845b14737a0}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [71, 79, 149], tag: rounding, digest: bc9e84762298aa17b5b59bea112d6416}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [79, 71, 157], tag: rounding, digest: 5ddb4a6e13b3c9536b4babd38ede3adb}
- {function: TGEMV_MX, types: [E1M2X2, E1M2X2], shape: [1, 139, 331], tag: rounding, digest: 64a792027d547fcf818fa64f3892cc9d}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [71, 67, 3], tag: rounding, digest: f21e890ca5af305af71dcab2c76bbbe8}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [37, 41, 2309], tag: rounding, digest: 615de30928b378224f175877196302c2}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [37, 41, 2309], tag: rounding, digest: 42acf313c25fe6c3dfd881cf1ddae465, cscale: true}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [37, 41, 4163], tag: specials, digest: 8a772fb1b08f98bb703649f543630ae2}
