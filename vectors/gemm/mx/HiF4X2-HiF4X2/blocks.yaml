schema: tilecert-gemm/1
group: gemm/mx/HiF4X2-HiF4X2/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [11, 13, 37], tag: exact, digest: a0bd10ed7fab008bfada9dd2149cd30e}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [11, 13, 301], tag: exact, digest: a3843129c8df371b2a6f452af0630ed0}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [11, 13, 1091], tag: exact, digest: 6808fa121b4d21df3d154c8b83424823}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [11, 91, 37], tag: exact, digest: 4c574dcfb02424dfbe3b4318bbbb0258}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [11, 91, 301], tag: exact, digest: 132453a5150da693e77d9469a91e57de}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [11, 91, 1091], tag: exact, digest: c23689f523143d89881eb81cbcb922e0}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [11, 277, 37], tag: exact, digest: 85299dffb6b78ab3b7a1642b21c42532}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [11, 277, 301], tag: exact, digest: 36004df0cef900b2b4cdbafb84818294}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [11, 277, 1091], tag: exact, digest: bc21048d0500613883abe2e546a35cb0}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [77, 13, 37], tag: exact, digest: fc8aaca7ab214b0c23a474525fc8fb9f}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [77, 13, 301], tag: exact, digest: 7d0cd3ff701829cb96c29e73e0558875}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [77, 13, 1091], tag: exact, digest: dfa2862a47b0132d9aba401287f3a5fa}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [77, 91, 37], tag: exact, digest: e4321c0f89fb5d12fea9880d133d128f}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [77, 91, 301], tag: exact, digest: b34b211a091872c065de118e31981f4f}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [77, 91, 1091], tag: exact, digest: c3159cb2a29621ee59647e22cd23a8d6}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [77, 277, 37], tag: exact, digest: 6f607ceb0c1a0609353fe450404eadd7}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [77, 277, 301], tag: exact, digest: 1691afcda099df97fc13c62231d84645}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [77, 277, 1091], tag: exact, digest: 4807fa7f58254aa629e5636064c07434}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [283, 13, 37], tag: exact, digest: e159817f52e3c5fbe2e9b3ec135ccfee}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [283, 13, 301], tag: exact, digest: 8a5ad0a833dfe233c0df6217ac6af1f2}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [283, 13, 1091], tag: exact, digest: 54afaf89b7cd0b0456b3311d6e55367a}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [283, 91, 37], tag: exact, digest: ea4ce61a5fc7bb7d84d17216ba24a640}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [283, 91, 301], tag: exact, digest: 93e73a4d25640b73a3b82a1210de8554}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [283, 91, 1091], tag: exact, digest: 2ad3d49fab8bc5b61df966c24a182414}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [283, 277, 37], tag: exact, digest: a0442bd892f77834a9cf5a260dbf7811}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [283, 277, 301], tag: exact, digest: 6d22a7e01ac31ad1e7523a8e42541104}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [283, 277, 1091], tag: exact, digest: 469e58ee4dd3f3125db7c64ed73e756e}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [523, 541, 263], tag: exact, digest: 2049b74043b3314c915a599a247df0ba}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [139, 131, 2309], tag: exact, digest: 7eccf12babf493eb5253c57af1086310}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [67, 71, 4163], tag: exact, digest: e82f61d3662f03fa4a6eb8b8b9c72855}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [19, 4133, 523], tag: exact, digest: 0ecf74ddb33f96639d88e4649a7018e3}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [197, 4133, 19], tag: exact, digest: 6efe08a41181b5abd741870eaeb5a79d}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [4133, 37, 263], tag: exact, digest: 6c646bb50be0cc3e7ed8a2dee3ee86d8}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [787, 19, 787], tag: exact, digest: cc76d1cb3afabe685f3e2acb5cd56238}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [1061, 1033, 9], tag: exact, digest: 00eaf06638a0e9f1f18e7902ae4d4330}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [8221, 5, 18], tag: exact, digest: 214bd7a3fbae8fed1be4606be6068881}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [7, 8221, 18], tag: exact, digest: 44a1d4d429133bc1ea5151851772b4f1}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [9, 19, 9001], tag: exact, digest: 80bba603478b43107346a9be8ad43c26}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [2, 3, 33001], tag: exact, digest: 0d0fdb3983be2c9931f375905bf34d5f}
