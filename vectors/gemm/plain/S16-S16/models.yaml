schema: tilecert-gemm/1
group: gemm/plain/S16-S16/models
count: 11
seed: 0
cases:
- {function: TMATMUL, types: [S16, S16], shape: [1, 2304, 768], tag: exact, digest: 703d9277d3ac7825fe7464a81dca68e4}
- {function: TMATMUL, types: [S16, S16], shape: [4, 768, 3072], tag: exact, digest: f8e43b544f7613db12d6deb6b52318e3}
- {function: TMATMUL, types: [S16, S16], shape: [96, 768, 768], tag: exact, digest: cc885835891a576ca7b77de0e7b59eec}
- {function: TMATMUL, types: [S16, S16], shape: [16, 128, 4096], tag: exact, digest: 88404960db07b1baea4b66b1bbe1b98f}
- {function: TMATMUL, types: [S16, S16], shape: [2, 64, 11008], tag: exact, digest: e7cf35d94305bd8c406c2dda3a3fb0e9}
- {function: TMATMUL, types: [S16, S16], shape: [197, 197, 64], tag: exact, digest: 3f187e3a0026fcba2bfa9abe00bdc5ad}
- {function: TMATMUL, types: [S16, S16], shape: [197, 64, 197], tag: exact, digest: 0cfde9dfab67d904eaaae4cf31eaa8f2}
- {function: TGEMV, types: [S16, S16], shape: [1, 1031, 1091], tag: exact, digest: fe86b6ea13768ee5244f947916c282ef}
- {function: TGEMV, types: [S16, S16], shape: [1, 4133, 67], tag: exact, digest: 5ee917669cff45f2d9d27a191c175587}
- {function: TGEMV, types: [S16, S16], shape: [1, 67, 4163], tag: exact, digest: 0ba077da6216f8d5c707cd3fccb74dc1}
- {function: TGEMV, types: [S16, S16], shape: [1, 256, 256], tag: exact, digest: 7428922b559c6070b2a8a84d993cee78}
