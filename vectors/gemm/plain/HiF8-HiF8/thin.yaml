schema: tilecert-gemm/1
group: gemm/plain/HiF8-HiF8/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [HiF8, HiF8], shape: [1, 97, 1091], tag: exact, digest: da928c08f206aff3276e97697f12c61c}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [1, 96, 2048], tag: exact, digest: 6b80c0564a0ffc28b62d61bfb3e596e1}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [1, 32, 1024], tag: exact, digest: 08a1277d5fbff0f4efb7a8166676e7ed}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [1, 4133, 35], tag: exact, digest: 25a65123d78dfe6960a46b27af73ce3f}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [1, 1, 1056], tag: exact, digest: d15c47c2850727c9888f770ec7f9e66c}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [67, 1, 1091], tag: exact, digest: f7ed569a622878f1e62f8625450c8042}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [131, 3, 301], tag: exact, digest: 6ae1f6d022ca917a1ef9cd449e73c893}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [283, 7, 96], tag: exact, digest: ec149da4dadfdd9d459999e7fcdac80e}
- {function: TGEMV, types: [HiF8, HiF8], shape: [1, 97, 1091], tag: exact, digest: 787707586c4b766bd5844bd5ab1672d0}
