schema: tilecert-gemm/1
group: gemm/plain/FP32-FP32/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [FP32, FP32], shape: [11, 13, 37], tag: exact, digest: c795371db547de1435678989f9407fd5}
- {function: TMATMUL, types: [FP32, FP32], shape: [11, 13, 301], tag: exact, digest: 7daa2ef85b61b427af0b1e9664d4f6c4}
- {function: TMATMUL, types: [FP32, FP32], shape: [11, 13, 1091], tag: exact, digest: 22b34dea824f6af5aa992bcb59ce8e98}
- {function: TMATMUL, types: [FP32, FP32], shape: [11, 91, 37], tag: exact, digest: 5c91e385c1a690cb02f2dd8fda65edf7}
- {function: TMATMUL, types: [FP32, FP32], shape: [11, 91, 301], tag: exact, digest: aaf810286b7bdcfcf649208bcbc1c5e1}
- {function: TMATMUL, types: [FP32, FP32], shape: [11, 91, 1091], tag: exact, digest: 3ae95e6115eb82ca0e99a119af09290e}
- {function: TMATMUL, types: [FP32, FP32], shape: [11, 277, 37], tag: exact, digest: 23113468b8d26513a063678b19dc129d}
- {function: TMATMUL, types: [FP32, FP32], shape: [11, 277, 301], tag: exact, digest: ebb552793f893c7ed15987624620bcd1}
- {function: TMATMUL, types: [FP32, FP32], shape: [11, 277, 1091], tag: exact, digest: 8177276e31d48dbae8101a0c8e1af854}
- {function: TMATMUL, types: [FP32, FP32], shape: [77, 13, 37], tag: exact, digest: 20b728fcfd740175ab4870547098f211}
- {function: TMATMUL, types: [FP32, FP32], shape: [77, 13, 301], tag: exact, digest: 040ad24f273d437dc9dcc45e538b7fbf}
- {function: TMATMUL, types: [FP32, FP32], shape: [77, 13, 1091], tag: exact, digest: e64fc73c0477944a3f38fb26e7459913}
- {function: TMATMUL, types: [FP32, FP32], shape: [77, 91, 37], tag: exact, digest: 650bcc1879ad7f6b41d3d2a361934a65}
- {function: TMATMUL, types: [FP32, FP32], shape: [77, 91, 301], tag: exact, digest: 8a5f5fab3a0480a71284781c62d07b80}
- {function: TMATMUL, types: [FP32, FP32], shape: [77, 91, 1091], tag: exact, digest: a5970a456401bcab8763d00ff0e401a7}
- {function: TMATMUL, types: [FP32, FP32], shape: [77, 277, 37], tag: exact, digest: c79dec9ae951dbde0bfd3f65708bb551}
- {function: TMATMUL, types: [FP32, FP32], shape: [77, 277, 301], tag: exact, digest: b2709eebe505f7fa4f9141e0b5fdb6b7}
- {function: TMATMUL, types: [FP32, FP32], shape: [77, 277, 1091], tag: exact, digest: 6056c3670dbb38f403d3f3335858ea29}
- {function: TMATMUL, types: [FP32, FP32], shape: [283, 13, 37], tag: exact, digest: 53645c0a1ad7c8e9e2265149c6930cb5}
- {function: TMATMUL, types: [FP32, FP32], shape: [283, 13, 301], tag: exact, digest: b7e83c366b4d730d4a9b2a35b0a5320a}
- {function: TMATMUL, types: [FP32, FP32], shape: [283, 13, 1091], tag: exact, digest: f65201a7d5eb8025e3b7d83cc2b41e15}
- {function: TMATMUL, types: [FP32, FP32], shape: [283, 91, 37], tag: exact, digest: 0bb04d2ca860755e32252460b0a71841}
- {function: TMATMUL, types: [FP32, FP32], shape: [283, 91, 301], tag: exact, digest: f30b72524cb165a0108bc029c43c758c}
- {function: TMATMUL, types: [FP32, FP32], shape: [283, 91, 1091], tag: exact, digest: 7cfc607a61b8f36709122f1801267608}
- {function: TMATMUL, types: [FP32, FP32], shape: [283, 277, 37], tag: exact, digest: 6e03f4fb3b649b43d9145f6eaac37647}
- {function: TMATMUL, types: [FP32, FP32], shape: [283, 277, 301], tag: exact, digest: 186c73d9dff79593d294def137258d5b}
- {function: TMATMUL, types: [FP32, FP32], shape: [283, 277, 1091], tag: exact, digest: 061a9ae5b6d63a90736792015e511a12}
- {function: TMATMUL, types: [FP32, FP32], shape: [523, 541, 263], tag: exact, digest: 4d2235ca33e876ff4456e924a234153f}
- {function: TMATMUL, types: [FP32, FP32], shape: [139, 131, 2309], tag: exact, digest: fee7b38685228d65661bc116c5ca8f2e}
- {function: TMATMUL, types: [FP32, FP32], shape: [67, 71, 4163], tag: exact, digest: 1f00ab9211df5d70cba148b4570c4ded}
- {function: TMATMUL, types: [FP32, FP32], shape: [19, 4133, 523], tag: exact, digest: 089d15b098b78360cc9a1f429bb4bca3}
- {function: TMATMUL, types: [FP32, FP32], shape: [197, 4133, 19], tag: exact, digest: f27eb5f68bb0929b4d5f8305089cc7bc}
- {function: TMATMUL, types: [FP32, FP32], shape: [4133, 37, 263], tag: exact, digest: fcc1a08213b4e635c24c13d448ac4035}
- {function: TMATMUL, types: [FP32, FP32], shape: [787, 19, 787], tag: exact, digest: c0592c5b65142d77156672f2766b4fc2}
- {function: TMATMUL, types: [FP32, FP32], shape: [1061, 1033, 9], tag: exact, digest: 945906f8b1af1140d9ee5e2c0f4e5356}
- {function: TMATMUL, types: [FP32, FP32], shape: [8221, 5, 18], tag: exact, digest: 1316b3f3243548347da559e729e31c72}
- {function: TMATMUL, types: [FP32, FP32], shape: [7, 8221, 18], tag: exact, digest: 7efa4725920b3f72e647b1fa3e4f2e20}
- {function: TMATMUL, types: [FP32, FP32], shape: [9, 19, 9001], tag: exact, digest: 9724e5979c5ee97ce680d13524277692}
- {function: TMATMUL, types: [FP32, FP32], shape: [2, 3, 33001], tag: exact, digest: 57e59bef5bc1267ff11f7c820df41a0c}
