schema: tilecert-gemm/1
group: gemm/plain/HF32-HF32/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [197, 263, 523], tag: exact, digest: 3077a5e4d43990e6e39c4ba0f5278913}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [541, 523, 41], tag: exact, digest: b04db5979cd67ea75d649452cfda958c}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [256, 256, 512], tag: exact, digest: a3fa4a96e982862328aeb56cb4b5a738}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [1061, 21, 35], tag: exact, digest: a3f00638a4303d49629e3fd075cd0405}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [21, 4133, 35], tag: exact, digest: 88c4eb67541e44554082bd5eef469d3d}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [35, 37, 4163], tag: exact, digest: e45616a51e169955549a3d9f584f5294}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [64, 64, 64], tag: exact, digest: fe64bc53d75a4f0ed6b6e1f1320951fc}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [34, 60, 94], tag: exact, digest: af09aae6662b9f9463acc73dd820122e}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [41, 89, 105], tag: exact, digest: cfc7ffdea9c59cc6b6aa69417047c6e1}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [48, 70, 68], tag: exact, digest: 8de36d465e025a1b511d3ad667dd41d2}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [55, 51, 79], tag: exact, digest: 83d25e528e9ce2789efb95f876f2e771}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [62, 80, 90], tag: exact, digest: 8d3da28ec18e9833a92990fec96a2ade}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [69, 61, 101], tag: exact, digest: 8120e70061bac54887c81d407ba0106a}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [76, 90, 112], tag: exact, digest: 35ae66b921b10af4264bde22ca6c1186}
- {function: TGEMV_ACC, types: [HF32, HF32], shape: [1, 4133, 67], tag: exact, digest: 26e0b37fa00dfa5bd8d7d82cfe594926}
- {function: TGEMV_ACC, types: [HF32, HF32], shape: [1, 67, 4163], tag: exact, digest: 0d8ac516bb44419f60ec09c740aa42e3}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [197, 263, 523], tag: exact, digest: 24726232617ba42b9873221d2160ec02}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [541, 523, 41], tag: exact, digest: bfad8fb7517c0382c9e741edb49846ce}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [256, 256, 512], tag: exact, digest: c028ebc225947dc9f462c7ae72a150ef}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [1061, 21, 35], tag: exact, digest: cd52685aca6bd4dbb958039ea8003df9}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [21, 4133, 35], tag: exact, digest: 20ff1411734ed84446931675723c7c4b}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [35, 37, 4163], tag: exact, digest: c0afcd87f46e1d39f39dd0a150c4056f}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [64, 64, 64], tag: exact, digest: 3bcacd0e321e136ec9c9d2d3bf75ae5c}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [34, 60, 94], tag: exact, digest: 7bc7e3bf0535cb4cc4f7cff99d5abdbf}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [41, 89, 105], tag: exact, digest: c3886cf6f97d3b5045f7f993499f6b61}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [48, 70, 68], tag: exact, digest: b93b94d07787f957e76297ddde6ba450}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [55, 51, 79], tag: exact, digest: 376d199c31d81350e1209036afb77b91}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [62, 80, 90], tag: exact, digest: 4ab907e14a289beed27a128f9c5845df}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [69, 61, 101], tag: exact, digest: 38184290c7e886b7ccf167d2efa4c1ed}
- {function: TMATMUL_BIAS, types: [HF32, HF32], shape: [76, 90, 112], tag: exact, digest: 1435c3db3b14e249dd1b5d917e83a084}
- {function: TGEMV_BIAS, types: [HF32, HF32], shape: [1, 4133, 67], tag: exact, digest: 117a62ad16dd072f9ed1ce13edc51d82}
- {function: TGEMV_BIAS, types: [HF32, HF32], shape: [1, 67, 4163], tag: exact, digest: fd9f9f2b7f74132fb696086f8e2c5193}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [283, 91, 301], tag: exact, digest: 29d4ef04976a4bdcd1d67bbc8e3ab5f8, cscale: true}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [1061, 21, 35], tag: exact, digest: 28b8f38b040f1422170fdc0274b94475, cscale: true}
- {function: TMATMUL_ACC, types: [HF32, HF32], shape: [35, 37, 4163], tag: exact, digest: 82102b91566b8e6d837aa77af363e932, cscale: true}
