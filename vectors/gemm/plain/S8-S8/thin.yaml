schema: tilecert-gemm/1
group: gemm/plain/S8-S8/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [S8, S8], shape: [1, 97, 1091], tag: exact, digest: 335fbfacd3171a01db35ed49446b3217}
- {function: TMATMUL, types: [S8, S8], shape: [1, 96, 2048], tag: exact, digest: 4b2bdb907cf169f12dcf5bd02fb5b328}
- {function: TMATMUL, types: [S8, S8], shape: [1, 32, 1024], tag: exact, digest: be1339f470185679bf45ad85d2666a02}
- {function: TMATMUL, types: [S8, S8], shape: [1, 4133, 35], tag: exact, digest: bad46642f72ed28f88671c8bde47c72e}
- {function: TMATMUL, types: [S8, S8], shape: [1, 1, 1056], tag: exact, digest: ad9688990d6e509051f49b6ed5ae275c}
- {function: TMATMUL, types: [S8, S8], shape: [67, 1, 1091], tag: exact, digest: 22f066f3d1605472ed085853bb00639f}
- {function: TMATMUL, types: [S8, S8], shape: [131, 3, 301], tag: exact, digest: d0bf55f60d0f03847e25ebd305ae21b9}
- {function: TMATMUL, types: [S8, S8], shape: [283, 7, 96], tag: exact, digest: f7ec3ce392e72d6005c9a3b4c846c19e}
- {function: TGEMV, types: [S8, S8], shape: [1, 97, 1091], tag: exact, digest: 5f1afe9336366729f6b7710b3548e8c9}
