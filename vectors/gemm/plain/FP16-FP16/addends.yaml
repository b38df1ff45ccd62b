schema: tilecert-gemm/1
group: gemm/plain/FP16-FP16/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [197, 263, 523], tag: exact, digest: fc630546f826459122d7b914dc0e392d}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [541, 523, 41], tag: exact, digest: dcd8c88f8dff69e2c95f1661ba7b5b68}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [256, 256, 512], tag: exact, digest: a3d8745bb37ef1e4263e8211180b0f3c}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [1061, 21, 35], tag: exact, digest: ef0cce7a2ea252bf783a8b2cdd94df5a}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [21, 4133, 35], tag: exact, digest: 20f36d92d0d02d08e78296335523d622}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [35, 37, 4163], tag: exact, digest: 2bdb07be8cbd699fe2a99642d46d8ef4}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [64, 64, 64], tag: exact, digest: 1f1a1e5edb39e261c56a1dec94c975cf}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [34, 60, 94], tag: exact, digest: 3002236900128d69c53437560bbf0311}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [41, 89, 105], tag: exact, digest: 43903afa0ad7b2cae202b7e1d2a4bbcb}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [48, 70, 68], tag: exact, digest: 00a7558c8c522d180573f630fd3d6593}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [55, 51, 79], tag: exact, digest: 479785103854c6cf4c4727a1c0c634fe}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [62, 80, 90], tag: exact, digest: 4415270dbfc36e896fd4c5986c76481c}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [69, 61, 101], tag: exact, digest: 66d96f649780c290a23cea22a0091f22}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [76, 90, 112], tag: exact, digest: cf9f1863a7e6e3a2ff1ae8c2c339e8cf}
- {function: TGEMV_ACC, types: [FP16, FP16], shape: [1, 4133, 67], tag: exact, digest: 0cf95d2f80d5bceb4bc1a745956e8e4b}
- {function: TGEMV_ACC, types: [FP16, FP16], shape: [1, 67, 4163], tag: exact, digest: 74905066e83b5a2f7fa11263cc890418}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [197, 263, 523], tag: exact, digest: dc267e7dcb78ecf80f370911c7906c81}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [541, 523, 41], tag: exact, digest: dc89f5c28d5bf1fdb06bee12a0a3d720}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [256, 256, 512], tag: exact, digest: 4ddd8537c53021898ffa222db05956f0}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [1061, 21, 35], tag: exact, digest: 0beea3886523763428c0ba6be87d9bd9}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [21, 4133, 35], tag: exact, digest: 403e7cae9210badd74d1cd69e8c8a45f}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [35, 37, 4163], tag: exact, digest: dfd728d8f877d3f83c1d7de3d1aca2bb}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [64, 64, 64], tag: exact, digest: b5ace6d6fc72b81669b6150a820a75d4}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [34, 60, 94], tag: exact, digest: d09634fc663fb92903b5ea451ded8066}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [41, 89, 105], tag: exact, digest: 6105b9a32022ca9be71bc6272f3a26c4}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [48, 70, 68], tag: exact, digest: c05c39873b3a5b00ba535cabd8c2c852}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [55, 51, 79], tag: exact, digest: e32737c7e941fc485f44515581adf4cc}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [62, 80, 90], tag: exact, digest: 26cc7644bbc32670ccfa4b10343ca0b1}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [69, 61, 101], tag: exact, digest: 5708f40c2151441204742079a6c64922}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [76, 90, 112], tag: exact, digest: dce1219f2b89674c7de09c132e2a4f6e}
- {function: TGEMV_BIAS, types: [FP16, FP16], shape: [1, 4133, 67], tag: exact, digest: 2c68a058ea62b34677e24ce2ce29ce3b}
- {function: TGEMV_BIAS, types: [FP16, FP16], shape: [1, 67, 4163], tag: exact, digest: 96c285960b0771d19ffa2265c10b39f5}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [283, 91, 301], tag: exact, digest: 2d29aafff9b0dc478edac2dc05d21228, cscale: true}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [1061, 21, 35], tag: exact, digest: 3e67ff78abe1b16ed08e5937bce95812, cscale: true}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [35, 37, 4163], tag: exact, digest: a444226a73a86295d58e4ed9e7febe3a, cscale: true}
