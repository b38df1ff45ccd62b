schema: tilecert-gemm/1
group: gemm/mx/BF16-BF16/thin
count: 9
seed: 0
cases:
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [1, 97, 1091], tag: exact, digest: 6c1cf0fcc57d93ad598cb856c1ccebfd}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [1, 96, 2048], tag: exact, digest: 4310260dfca714b73b88f003c105c62a}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [1, 32, 1024], tag: exact, digest: 11da9d49fecceea881a8b0e29ff58c28}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [1, 4133, 35], tag: exact, digest: 28adbe8a0dab893829a541f739456490}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [1, 1, 1056], tag: exact, digest: 3b95b337047ee8a2760d266f8e17af7a}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [67, 1, 1091], tag: exact, digest: 2c771728091ff51d8afd34cb8a8f319e}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [131, 3, 301], tag: exact, digest: 4f1751038e961f7f9ffed4915bb084e9}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [283, 7, 96], tag: exact, digest: cf6bc15441b78908bf2188dfe8dbaa03}
- {function: TGEMV_MX, types: [BF16, BF16], shape: [1, 97, 1091], tag: exact, digest: 4c26a2ea1f41c096b8fafb98bfac5b27}
