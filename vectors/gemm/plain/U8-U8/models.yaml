schema: tilecert-gemm/1
group: gemm/plain/U8-U8/models
count: 11
seed: 0
cases:
- {function: TMATMUL, types: [U8, U8], shape: [1, 2304, 768], tag: exact, digest: b64936fa4e76c1d0e86ecf6bf4037193}
- {function: TMATMUL, types: [U8, U8], shape: [4, 768, 3072], tag: exact, digest: 5e034f7d89c6df7b52c202a467eb095d}
- {function: TMATMUL, types: [U8, U8], shape: [96, 768, 768], tag: exact, digest: e88ff023f08b1f228be707278c7e0b38}
- {function: TMATMUL, types: [U8, U8], shape: [16, 128, 4096], tag: exact, digest: 83ccd9a04839625c143ba2d5c890ffb7}
- {function: TMATMUL, types: [U8, U8], shape: [2, 64, 11008], tag: exact, digest: da14bd8b5b6c4ebb6353e9ceabf8fad6}
- {function: TMATMUL, types: [U8, U8], shape: [197, 197, 64], tag: exact, digest: 103e60c8cde32e542d64839d9518da69}
- {function: TMATMUL, types: [U8, U8], shape: [197, 64, 197], tag: exact, digest: 2aa2ddaca82c41d4c725b8a37a439c1f}
- {function: TGEMV, types: [U8, U8], shape: [1, 1031, 1091], tag: exact, digest: f41830d1e884f4a3c96a7f1ed526488b}
- {function: TGEMV, types: [U8, U8], shape: [1, 4133, 67], tag: exact, digest: c1e78fd28ec0351def4d46bf3d032466}
- {function: TGEMV, types: [U8, U8], shape: [1, 67, 4163], tag: exact, digest: 9cbb5deed8fa0f9e28fcd6618a13f338}
- {function: TGEMV, types: [U8, U8], shape: [1, 256, 256], tag: exact, digest: c9d8ce3ae60614565548cb02ecde3d02}
