schema: tilecert-gemm/1
group: gemm/plain/E2M1X2-E2M1X2/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [1, 2304, 768], tag: exact, digest: 54c37dfa00fc8a05ddd8491e0b637162}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [4, 768, 3072], tag: exact, digest: e4d8e7a544bb4dfe8c2e51d733edac5b}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [96, 768, 768], tag: exact, digest: 68fea0b9dff2518b88853dd5cbeaf07e}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [16, 128, 4096], tag: exact, digest: a9e167f2b7433c3cdb6c73bcc4524808}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [2, 64, 11008], tag: exact, digest: 801601ca3c26e2fd4b916d6fcc1040d1}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [197, 197, 64], tag: exact, digest: 0efbac78ef8e7173a1f88e6a214f0515}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [197, 64, 197], tag: exact, digest: 52a25f1c0848668ec96689807645a383}
- {function: TGEMV, types: [E2M1X2, E2M1X2], shape: [1, 1031, 1091], tag: exact, digest: 323abda28dbaed8bba439433baa6b624}
- {function: TGEMV, types: [E2M1X2, E2M1X2], shape: [1, 4133, 67], tag: exact, digest: de95c9edd1c899cc94e319517cc71db9}
- {function: TGEMV, types: [E2M1X2, E2M1X2], shape: [1, 67, 4163], tag: exact, digest: b4a4ce8496784531a066886bc903a4e6}
- {function: TGEMV, types: [E2M1X2, E2M1X2], shape: [1, 256, 256], tag: exact, digest: 4d9d00dbbb4a25ca93660461b48adf32}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [32, 256, 768], tag: rounding, digest: 46cefda657e6adf2a5ceced3b46754e5}
