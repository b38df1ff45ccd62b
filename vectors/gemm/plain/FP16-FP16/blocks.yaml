schema: tilecert-gemm/1
group: gemm/plain/FP16-FP16/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [FP16, FP16], shape: [11, 13, 37], tag: exact, digest: 98619945705289548b0cb8d1204d4ed7}
- {function: TMATMUL, types: [FP16, FP16], shape: [11, 13, 301], tag: exact, digest: dec10be82ee8e4b08eed688c217e8ec6}
- {function: TMATMUL, types: [FP16, FP16], shape: [11, 13, 1091], tag: exact, digest: 05b65957c7b0de80836f2cca08d3259e}
- {function: TMATMUL, types: [FP16, FP16], shape: [11, 91, 37], tag: exact, digest: e3ccf065f0ef997c73800c451910050c}
- {function: TMATMUL, types: [FP16, FP16], shape: [11, 91, 301], tag: exact, digest: 49ccaa1ac6d51e8ae98416aafc9e13ea}
- {function: TMATMUL, types: [FP16, FP16], shape: [11, 91, 1091], tag: exact, digest: 10fcee65c763dbdb9db4519d99651910}
- {function: TMATMUL, types: [FP16, FP16], shape: [11, 277, 37], tag: exact, digest: 2c32bffcf15724d3d596f24eea5be631}
- {function: TMATMUL, types: [FP16, FP16], shape: [11, 277, 301], tag: exact, digest: 3dcd62171822f27b6f2cde6853a02b71}
- {function: TMATMUL, types: [FP16, FP16], shape: [11, 277, 1091], tag: exact, digest: 21f8a674d289c8ed04fcca8bea79172b}
- {function: TMATMUL, types: [FP16, FP16], shape: [77, 13, 37], tag: exact, digest: 6a9d50860284adc021ed7c83eb9b8189}
- {function: TMATMUL, types: [FP16, FP16], shape: [77, 13, 301], tag: exact, digest: 2594eb7d240acd5f08567e7b6d438479}
- {function: TMATMUL, types: [FP16, FP16], shape: [77, 13, 1091], tag: exact, digest: 9f42f449578ed3182c8f4297ce484dda}
- {function: TMATMUL, types: [FP16, FP16], shape: [77, 91, 37], tag: exact, digest: 5c181d8467768fa8ffd8bc1049e5d2f7}
- {function: TMATMUL, types: [FP16, FP16], shape: [77, 91, 301], tag: exact, digest: dd2bd43532c458599f6707044c4ca419}
- {function: TMATMUL, types: [FP16, FP16], shape: [77, 91, 1091], tag: exact, digest: daad47459d2ac0ac061a3e0106699b4e}
- {function: TMATMUL, types: [FP16, FP16], shape: [77, 277, 37], tag: exact, digest: 9669101d485757d6b0fcbca7f2116373}
- {function: TMATMUL, types: [FP16, FP16], shape: [77, 277, 301], tag: exact, digest: ebcf0a5db884fbb0987e719e994777e0}
- {function: TMATMUL, types: [FP16, FP16], shape: [77, 277, 1091], tag: exact, digest: 6c1f0a0b129e76867a238858251e4d98}
- {function: TMATMUL, types: [FP16, FP16], shape: [283, 13, 37], tag: exact, digest: 7ff9d3df71c90d97c09399b284879cf4}
- {function: TMATMUL, types: [FP16, FP16], shape: [283, 13, 301], tag: exact, digest: 7bf98e85dea06b2359ad291f71ff61f7}
- {function: TMATMUL, types: [FP16, FP16], shape: [283, 13, 1091], tag: exact, digest: b417d60153e3db529ca62bb12266b438}
- {function: TMATMUL, types: [FP16, FP16], shape: [283, 91, 37], tag: exact, digest: 8beb9d2e8dcc8f27c1fba29e0256b042}
- {function: TMATMUL, types: [FP16, FP16], shape: [283, 91, 301], tag: exact, digest: bf50dbaf401b0c4f065f2dfa0efe28a5}
- {function: TMATMUL, types: [FP16, FP16], shape: [283, 91, 1091], tag: exact, digest: 65351f1bd5a82b97c8ded48137f268d7}
- {function: TMATMUL, types: [FP16, FP16], shape: [283, 277, 37], tag: exact, digest: c657553de7e53edf32abea5948c21a0d}
- {function: TMATMUL, types: [FP16, FP16], shape: [283, 277, 301], tag: exact, digest: 112455432442cb06aea7cdd2ff7bbbb2}
- {function: TMATMUL, types: [FP16, FP16], shape: [283, 277, 1091], tag: exact, digest: 0298ab0292884025ff447e0deebaf64d}
- {function: TMATMUL, types: [FP16, FP16], shape: [523, 541, 263], tag: exact, digest: 78675391585f7ac991151d13892baf5f}
- {function: TMATMUL, types: [FP16, FP16], shape: [139, 131, 2309], tag: exact, digest: 4170897d5c4d22486516e9cb7512f8a0}
- {function: TMATMUL, types: [FP16, FP16], shape: [67, 71, 4163], tag: exact, digest: 0e0ac3c5c32294035094f7c9826fc4f9}
- {function: TMATMUL, types: [FP16, FP16], shape: [19, 4133, 523], tag: exact, digest: e3cadc64d9f3b9d2c15606b3d9faaa39}
- {function: TMATMUL, types: [FP16, FP16], shape: [197, 4133, 19], tag: exact, digest: f066df371a897dda8b2da6d78eebc922}
- {function: TMATMUL, types: [FP16, FP16], shape: [4133, 37, 263], tag: exact, digest: 81a19b87197a9e204af58ece9397fee6}
- {function: TMATMUL, types: [FP16, FP16], shape: [787, 19, 787], tag: exact, digest: c1872a048b2f541fc050f8e8009a7bc1}
- {function: TMATMUL, types: [FP16, FP16], shape: [1061, 1033, 9], tag: exact, digest: 6262ff07e614cf7a86cac39ddafaa4c0}
- {function: TMATMUL, types: [FP16, FP16], shape: [8221, 5, 18], tag: exact, digest: dae694fc966f50f7c5c1adb0b355cbb5}
- {function: TMATMUL, types: [FP16, FP16], shape: [7, 8221, 18], tag: exact, digest: c7bc5f8bc5b88c2fa6ad681b97866d65}
- {function: TMATMUL, types: [FP16, FP16], shape: [9, 19, 9001], tag: exact, digest: 6d31f2658756f24a4b7179553be62bb2}
- {function: TMATMUL, types: [FP16, FP16], shape: [2, 3, 33001], tag: exact, digest: 1f343e2befc9fddfc958e13918519b19}
