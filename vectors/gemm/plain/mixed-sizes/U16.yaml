schema: tilecert-gemm/1
group: gemm/plain/mixed-sizes/U16
count: 26
seed: 0
cases:
- {function: TMATMUL, types: [U16, U8], shape: [1, 97, 1091], tag: exact, digest: a2fa4fc4b805e1df6534342837aa2718}
- {function: TMATMUL, types: [U16, U8], shape: [1, 96, 2048], tag: exact, digest: 4d74531c74906f3be15f1587061c05e2}
- {function: TMATMUL, types: [U16, U8], shape: [1, 32, 1024], tag: exact, digest: bc9c76ef7a640aefe2431f774d68a3c3}
- {function: TMATMUL, types: [U16, U8], shape: [1, 4133, 35], tag: exact, digest: 04b2c06c42955d56817240a124f55941}
- {function: TMATMUL, types: [U16, U8], shape: [1, 1, 1056], tag: exact, digest: 12d88dc50615e82641215262809b882b}
- {function: TMATMUL, types: [U16, U8], shape: [67, 1, 1091], tag: exact, digest: 82a6fdc63e58cd97e1cafd3c73fee3ee}
- {function: TMATMUL, types: [U16, U8], shape: [131, 3, 301], tag: exact, digest: d08432e665993c743a5169ddb8e565e4}
- {function: TMATMUL, types: [U16, U8], shape: [283, 7, 96], tag: exact, digest: 26d99f6c5d9b7d4179216fe4962926ce}
- {function: TGEMV, types: [U16, U8], shape: [1, 97, 1091], tag: exact, digest: 3c83bede554062b4d857a96c2f5314f2}
- {function: TMATMUL, types: [U16, U8], shape: [8221, 5, 18], tag: exact, digest: c3e9a438f8097e3b9a6ab1a171741fd7}
- {function: TMATMUL, types: [U16, U8], shape: [7, 8221, 18], tag: exact, digest: edcc6401ec821bf4f9b4ce6796827823}
- {function: TMATMUL, types: [U16, U8], shape: [2, 3, 33001], tag: exact, digest: ea247e74dcfbb26c14ec07cd3409c33b}
- {function: TMATMUL, types: [U16, U8], shape: [263, 269, 1091], tag: exact, digest: 4a107c53ca39c5c3d805df95d812e432}
- {function: TMATMUL, types: [U16, U4X2], shape: [1, 97, 1091], tag: exact, digest: 75460fb627e616553267442d52173893}
- {function: TMATMUL, types: [U16, U4X2], shape: [1, 96, 2048], tag: exact, digest: a552129cced9e2740bd7d6528f071897}
- {function: TMATMUL, types: [U16, U4X2], shape: [1, 32, 1024], tag: exact, digest: 6840302a3c3636cb02f1dd727dc35c07}
- {function: TMATMUL, types: [U16, U4X2], shape: [1, 4133, 35], tag: exact, digest: 80d9b44dc329a8d991f78fe29f3f3a06}
- {function: TMATMUL, types: [U16, U4X2], shape: [1, 1, 1056], tag: exact, digest: 6ce1941cd00f172f6e7c883410e99b6e}
- {function: TMATMUL, types: [U16, U4X2], shape: [67, 1, 1091], tag: exact, digest: d8f181b3f23e03a4ebe9606d4aaea871}
- {function: TMATMUL, types: [U16, U4X2], shape: [131, 3, 301], tag: exact, digest: c59615bccbb8d91eee1181191e3e7a99}
- {function: TMATMUL, types: [U16, U4X2], shape: [283, 7, 96], tag: exact, digest: aadd0ccb62d835d8ddb1b9418e594f26}
- {function: TGEMV, types: [U16, U4X2], shape: [1, 97, 1091], tag: exact, digest: 447da3f4f17c55ffd5a0abb3784486bd}
- {function: TMATMUL, types: [U16, U4X2], shape: [8221, 5, 18], tag: exact, digest: 6853ea60a0ccf64caccfe81af5917206}
- {function: TMATMUL, types: [U16, U4X2], shape: [7, 8221, 18], tag: exact, digest: e94562c2e9a808ee7bfaab2278c26449}
- {function: TMATMUL, types: [U16, U4X2], shape: [2, 3, 33001], tag: exact, digest: b50e374d4f0168729da41b518f2824cd}
- {function: TMATMUL, types: [U16, U4X2], shape: [263, 269, 1091], tag: exact, digest: 6b53b5658a841119eb4625967b602610}
