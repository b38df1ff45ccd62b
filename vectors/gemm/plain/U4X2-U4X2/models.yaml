schema: tilecert-gemm/1
group: gemm/plain/U4X2-U4X2/models
count: 11
seed: 0
cases:
- {function: TMATMUL, types: [U4X2, U4X2], shape: [1, 2304, 768], tag: exact, digest: 7dffad20fcd9142ad61283478fb05b70}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [4, 768, 3072], tag: exact, digest: a170f67d3f5896f2115708ff367ba7c8}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [96, 768, 768], tag: exact, digest: b0f43db8c082eab43fce4affcee3a8c4}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [16, 128, 4096], tag: exact, digest: 344a8bf5af664dae6ab72cf4d6e6e272}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [2, 64, 11008], tag: exact, digest: 44b3c07cdd1485bd9637b118e7c10a6e}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [197, 197, 64], tag: exact, digest: d654eebe104d123e35dd376643c12e02}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [197, 64, 197], tag: exact, digest: acb0b7315b44f422556fd4e90880aa4b}
- {function: TGEMV, types: [U4X2, U4X2], shape: [1, 1031, 1091], tag: exact, digest: 9f49c25a81e4c6c6316e74f3c12f2d5d}
- {function: TGEMV, types: [U4X2, U4X2], shape: [1, 4133, 67], tag: exact, digest: 8d887efa0297a7949f0527023fbd519d}
- {function: TGEMV, types: [U4X2, U4X2], shape: [1, 67, 4163], tag: exact, digest: 07d359c6c03b25fba40500fe1426d2ed}
- {function: TGEMV, types: [U4X2, U4X2], shape: [1, 256, 256], tag: exact, digest: bc7fc16d4189ad8d98b0476f260f4bb1}
