schema: tilecert-gemm/1
group: gemm/plain/mixed-sizes/U4X2
count: 26
seed: 0
cases:
- {function: TMATMUL, types: [U4X2, U16], shape: [1, 97, 1091], tag: exact, digest: 640061e97e3087298806be5f00806fa5}
- {function: TMATMUL, types: [U4X2, U16], shape: [1, 96, 2048], tag: exact, digest: 58bab3602e5449b59e49abab272eea8a}
- {function: TMATMUL, types: [U4X2, U16], shape: [1, 32, 1024], tag: exact, digest: 2afe4f5458b0d6a71228f9614cbe4c06}
- {function: TMATMUL, types: [U4X2, U16], shape: [1, 4133, 35], tag: exact, digest: 8a968cb924a1c36162bb84549e7bc4ec}
- {function: TMATMUL, types: [U4X2, U16], shape: [1, 1, 1056], tag: exact, digest: 801700f8dbd4a8f590647e8297589372}
- {function: TMATMUL, types: [U4X2, U16], shape: [67, 1, 1091], tag: exact, digest: 9ca08d5acce88f50f0fc15a2d8095487}
- {function: TMATMUL, types: [U4X2, U16], shape: [131, 3, 301], tag: exact, digest: 78fb92ea8b481d587e621dfeac55036b}
- {function: TMATMUL, types: [U4X2, U16], shape: [283, 7, 96], tag: exact, digest: 53e2d5c6a4cb48b29a91e338b1ae9bc4}
- {function: TGEMV, types: [U4X2, U16], shape: [1, 97, 1091], tag: exact, digest: 30e12e698696a456d048fcb137dabc7b}
- {function: TMATMUL, types: [U4X2, U16], shape: [8221, 5, 18], tag: exact, digest: 87c211090675f4804746a8e3d515434d}
- {function: TMATMUL, types: [U4X2, U16], shape: [7, 8221, 18], tag: exact, digest: faae3f36489fbd486085958af9cdc470}
- {function: TMATMUL, types: [U4X2, U16], shape: [2, 3, 33001], tag: exact, digest: baa4a4e3d15eb286ca3403bc6866969e}
- {function: TMATMUL, types: [U4X2, U16], shape: [263, 269, 1091], tag: exact, digest: 45bb41ee14c3c5f40433317a4a81bf67}
- {function: TMATMUL, types: [U4X2, U8], shape: [1, 97, 1091], tag: exact, digest: d529825f9921fb2092796bed919a5d92}
- {function: TMATMUL, types: [U4X2, U8], shape: [1, 96, 2048], tag: exact, digest: 003bc1d2f1fa789add8e2127284e31ef}
- {function: TMATMUL, types: [U4X2, U8], shape: [1, 32, 1024], tag: exact, digest: 57a8a3243862bd38b25124ad83d3bf25}
- {function: TMATMUL, types: [U4X2, U8], shape: [1, 4133, 35], tag: exact, digest: ea22c1a0081fc4cc229b5bba2ba3d34e}
- {function: TMATMUL, types: [U4X2, U8], shape: [1, 1, 1056], tag: exact, digest: 50d148ab6b445876d07eee6639df3b5b}
- {function: TMATMUL, types: [U4X2, U8], shape: [67, 1, 1091], tag: exact, digest: 61e46d76c306db74ed86e6eb44001cbc}
- {function: TMATMUL, types: [U4X2, U8], shape: [131, 3, 301], tag: exact, digest: dd88629c9e8840cc0a97ecd613779b9b}
- {function: TMATMUL, types: [U4X2, U8], shape: [283, 7, 96], tag: exact, digest: c83cea80643c460addc95aff6a1a8f44}
- {function: TGEMV, types: [U4X2, U8], shape: [1, 97, 1091], tag: exact, digest: 25915dd1ec84de6cedfa8b516744c3fa}
- {function: TMATMUL, types: [U4X2, U8], shape: [8221, 5, 18], tag: exact, digest: 2d7791782de49e3e28d01403fffc8480}
- {function: TMATMUL, types: [U4X2, U8], shape: [7, 8221, 18], tag: exact, digest: 4759f923e584523a892849af7d3e51c1}
- {function: TMATMUL, types: [U4X2, U8], shape: [2, 3, 33001], tag: exact, digest: d45c5eb6647671d55e729700c98dd2b1}
- {function: TMATMUL, types: [U4X2, U8], shape: [263, 269, 1091], tag: exact, digest: 581bf727b6e177f708b2f85089a69cdf}
