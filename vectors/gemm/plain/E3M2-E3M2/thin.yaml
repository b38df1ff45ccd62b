schema: tilecert-gemm/1
group: gemm/plain/E3M2-E3M2/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [E3M2, E3M2], shape: [1, 97, 1091], tag: exact, digest: 5fbe3c65f40380bacb60e37f5ba94da3}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [1, 96, 2048], tag: exact, digest: 3fada4248e440577c82e3a1a7689d6c2}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [1, 32, 1024], tag: exact, digest: 4e3815acd0e0763364d46394e9a7f721}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [1, 4133, 35], tag: exact, digest: 64e064ee5db30833621bc2e510ecb6c8}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [1, 1, 1056], tag: exact, digest: a1432e730f19a40c8e59ea3269db4d7d}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [67, 1, 1091], tag: exact, digest: eb3e1b712f69967553c2b2367079f18e}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [131, 3, 301], tag: exact, digest: 648656ebcfe79d77e29157594fea7fd7}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [283, 7, 96], tag: exact, digest: 010d94e9a82f50ef1c0a68e8fbc99367}
- {function: TGEMV, types: [E3M2, E3M2], shape: [1, 97, 1091], tag: exact, digest: c6121628adb1bbb7965ddf9ec77eff45}
