schema: tilecert-gemm/1
group: gemm/plain/TF32-TF32/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [TF32, TF32], shape: [1, 97, 1091], tag: exact, digest: 409d6428434fed68c602b0c1b1406311}
- {function: TMATMUL, types: [TF32, TF32], shape: [1, 96, 2048], tag: exact, digest: b3ad0bffd01bc8131bde56827ca77722}
- {function: TMATMUL, types: [TF32, TF32], shape: [1, 32, 1024], tag: exact, digest: f8e36b7b5a2c3a7f27c7dd92d53f5b87}
- {function: TMATMUL, types: [TF32, TF32], shape: [1, 4133, 35], tag: exact, digest: 2cad90295085ee43642e2e5fa13dcf73}
- {function: TMATMUL, types: [TF32, TF32], shape: [1, 1, 1056], tag: exact, digest: 880d249964e6e558abdba353a5ef7fea}
- {function: TMATMUL, types: [TF32, TF32], shape: [67, 1, 1091], tag: exact, digest: bacc8300c485b39d3c50cdddfdad1267}
- {function: TMATMUL, types: [TF32, TF32], shape: [131, 3, 301], tag: exact, digest: 457237b57e7ac51620f81c2825db53d8}
- {function: TMATMUL, types: [TF32, TF32], shape: [283, 7, 96], tag: exact, digest: fd76355c9ca6853390004357a762a2a5}
- {function: TGEMV, types: [TF32, TF32], shape: [1, 97, 1091], tag: exact, digest: ebe6dbddbc53ab9207a2d765bb2c1aed}
