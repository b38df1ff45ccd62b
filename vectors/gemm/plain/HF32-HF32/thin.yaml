schema: tilecert-gemm/1
group: gemm/plain/HF32-HF32/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [HF32, HF32], shape: [1, 97, 1091], tag: exact, digest: e262e9bba24941164d099013088ce09b}
- {function: TMATMUL, types: [HF32, HF32], shape: [1, 96, 2048], tag: exact, digest: 67bae70334ec23da95a1249ed79917ee}
- {function: TMATMUL, types: [HF32, HF32], shape: [1, 32, 1024], tag: exact, digest: 487ff6d200750e2f373bfe2a160af38e}
- {function: TMATMUL, types: [HF32, HF32], shape: [1, 4133, 35], tag: exact, digest: 428f244948ac637e862c4319d9d55746}
- {function: TMATMUL, types: [HF32, HF32], shape: [1, 1, 1056], tag: exact, digest: 1819b59800a1ed38f2da6d16fb68a24d}
- {function: TMATMUL, types: [HF32, HF32], shape: [67, 1, 1091], tag: exact, digest: 65f2e33258a329928c25917c42549cff}
- {function: TMATMUL, types: [HF32, HF32], shape: [131, 3, 301], tag: exact, digest: b312255d59a08e8d9b8aa554916daf0e}
- {function: TMATMUL, types: [HF32, HF32], shape: [283, 7, 96], tag: exact, digest: e3d36d8902a265fb3f70b081bbe8db24}
- {function: TGEMV, types: [HF32, HF32], shape: [1, 97, 1091], tag: exact, digest: 3763c01fc487c7b6b9dc5d91dea86be7}
