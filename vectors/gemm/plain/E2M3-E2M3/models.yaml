schema: tilecert-gemm/1
group: gemm/plain/E2M3-E2M3/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [E2M3, E2M3], shape: [1, 2304, 768], tag: exact, digest: 0611e65af7f81940febc3c490c6c1af0}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [4, 768, 3072], tag: exact, digest: f9769766b0ddd0397abff74da0ff0ee6}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [96, 768, 768], tag: exact, digest: e7b101aa55bf36fe309aba5567f916e7}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [16, 128, 4096], tag: exact, digest: 76a757e99536415cbd2c455d00f90203}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [2, 64, 11008], tag: exact, digest: ab9faae00e3ef7a5ecee93f5e67cb7c0}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [197, 197, 64], tag: exact, digest: d4f4c2a0f037df26a962f36285c7738f}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [197, 64, 197], tag: exact, digest: e3a8128dc68563eeba92e903c4baccf3}
- {function: TGEMV, types: [E2M3, E2M3], shape: [1, 1031, 1091], tag: exact, digest: 54f578c0e5d67e826a4fdb9b553222a8}
- {function: TGEMV, types: [E2M3, E2M3], shape: [1, 4133, 67], tag: exact, digest: 6fbcf6900784263e5ff3dfdf6995d425}
- {function: TGEMV, types: [E2M3, E2M3], shape: [1, 67, 4163], tag: exact, digest: 190db31d93fb3a3f3499b2ffd158d8cb}
- {function: TGEMV, types: [E2M3, E2M3], shape: [1, 256, 256], tag: exact, digest: 37c6f1b3c76b54efd94e30d52dc84217}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [32, 256, 768], tag: rounding, digest: 2222478554cb2a07e3b38621b8f5c69c}
