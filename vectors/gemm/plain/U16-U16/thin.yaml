schema: tilecert-gemm/1
group: gemm/plain/U16-U16/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [U16, U16], shape: [1, 97, 1091], tag: exact, digest: c505c31eae87a3164a75afe26bb5da6e}
- {function: TMATMUL, types: [U16, U16], shape: [1, 96, 2048], tag: exact, digest: 1c04f150386105f4b16a493a6fe164ca}
- {function: TMATMUL, types: [U16, U16], shape: [1, 32, 1024], tag: exact, digest: dc7d50338252051a829114b608b1d5f8}
- {function: TMATMUL, types: [U16, U16], shape: [1, 4133, 35], tag: exact, digest: a2bb5b2eca16cb9926c85d3c11beae7c}
- {function: TMATMUL, types: [U16, U16], shape: [1, 1, 1056], tag: exact, digest: 3c5ecf967614c73d1a27c14e85fb0040}
- {function: TMATMUL, types: [U16, U16], shape: [67, 1, 1091], tag: exact, digest: e41257b065fbc0af73d3ae8facfe788b}
- {function: TMATMUL, types: [U16, U16], shape: [131, 3, 301], tag: exact, digest: 4b111b91d986a3f2ec33896fa28a7f47}
- {function: TMATMUL, types: [U16, U16], shape: [283, 7, 96], tag: exact, digest: 608f25710cbb5c6d738b94dc5b35fce6}
- {function: TGEMV, types: [U16, U16], shape: [1, 97, 1091], tag: exact, digest: 52a2a1cb5ec2c0f047aea50d57f6da03}
