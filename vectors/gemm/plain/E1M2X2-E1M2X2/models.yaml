schema: tilecert-gemm/1
group: gemm/plain/E1M2X2-E1M2X2/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [1, 2304, 768], tag: exact, digest: c25c207ebd6c28a704a19cb455b766ca}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [4, 768, 3072], tag: exact, digest: 48f311a1f65590f246470a06771c62ea}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [96, 768, 768], tag: exact, digest: d126c42d10382be68b0a01a60c08f15e}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [16, 128, 4096], tag: exact, digest: 683f766ca1ef8f3da8ffd401211e1b67}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [2, 64, 11008], tag: exact, digest: 114b7c2942b544fa70d83863b64b8635}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [197, 197, 64], tag: exact, digest: d46f65a4e9dfe38d1aa1908b92a5a70d}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [197, 64, 197], tag: exact, digest: 309cb4f92ae91be4c215f5fd10c62d67}
- {function: TGEMV, types: [E1M2X2, E1M2X2], shape: [1, 1031, 1091], tag: exact, digest: 0f6193672f8956313df9b810e3e7d3a8}
- {function: TGEMV, types: [E1M2X2, E1M2X2], shape: [1, 4133, 67], tag: exact, digest: 778580ad007f27ed655885ff44fe8360}
- {function: TGEMV, types: [E1M2X2, E1M2X2], shape: [1, 67, 4163], tag: exact, digest: 00859ef275b99a88b0a4e6be4433ff7a}
- {function: TGEMV, types: [E1M2X2, E1M2X2], shape: [1, 256, 256], tag: exact, digest: fbe6f2a9c65fbe75393ff814011243ac}
- {function: TMATMUL_BIAS, types: [E1M2X2, E1M2X2], shape: [32, 256, 768], tag: rounding, digest: fc3b7e7548fc0926fd2159dae5d36e68}
