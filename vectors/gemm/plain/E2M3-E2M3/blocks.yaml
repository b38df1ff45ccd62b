schema: tilecert-gemm/1
group: gemm/plain/E2M3-E2M3/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [E2M3, E2M3], shape: [11, 13, 37], tag: exact, digest: 8e9cbe4eac5201af13a308fec9bf052e}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [11, 13, 301], tag: exact, digest: 18b599304aa69bfb9a0bd7bb9545dec2}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [11, 13, 1091], tag: exact, digest: eb677712b4d99592140eab33e5c55c69}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [11, 91, 37], tag: exact, digest: 015e1bc1089362014c277bf30e20190b}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [11, 91, 301], tag: exact, digest: 9b285806ab1d79c5e3f88d06546d0a51}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [11, 91, 1091], tag: exact, digest: e4a99b51e5c63c91a1f55ccf0b8a753a}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [11, 277, 37], tag: exact, digest: a9f2ae72c2c6f46e5ce1cfcd3658db8b}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [11, 277, 301], tag: exact, digest: 82f394633244f030951cd43a604fad90}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [11, 277, 1091], tag: exact, digest: cac1defba5d9144f6825a9f48ecd3c78}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [77, 13, 37], tag: exact, digest: 9814c3540ac94b04cd607a82a61ae688}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [77, 13, 301], tag: exact, digest: 0c831ab8b66eda2a2b7c5c92810e1ab7}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [77, 13, 1091], tag: exact, digest: a33493e54f86543cb1394f234cabeffd}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [77, 91, 37], tag: exact, digest: 777050f89ea983300f7f03e760ef051d}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [77, 91, 301], tag: exact, digest: 256160df2a8a9c34087bca4ba9ab6845}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [77, 91, 1091], tag: exact, digest: 8241aa7ce2c83570906c13b611ed6099}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [77, 277, 37], tag: exact, digest: 4383e79a205d19bdc6063a193eac8cbc}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [77, 277, 301], tag: exact, digest: 5714e11c7f86213795fe5728b72a9feb}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [77, 277, 1091], tag: exact, digest: dce74fb3c20f571c78c34b11e93e4ce3}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [283, 13, 37], tag: exact, digest: bc29d7561c7eb50355042c9884d65336}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [283, 13, 301], tag: exact, digest: c2d7801ccd329d0fad03d4e82898e824}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [283, 13, 1091], tag: exact, digest: f64b1e234a151249f4ec2b6bb4ed3076}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [283, 91, 37], tag: exact, digest: d977085a5ddbbf97ce79d9f93e4b88e8}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [283, 91, 301], tag: exact, digest: a4f5fc289278fdd8e15cb71df512fbe4}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [283, 91, 1091], tag: exact, digest: 06ac1a54a250b4607eec9c1b2567ee2c}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [283, 277, 37], tag: exact, digest: 728294c7634665a6f35c51c495867ed2}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [283, 277, 301], tag: exact, digest: 7dce30153ac6e67eed39c0438ceaba20}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [283, 277, 1091], tag: exact, digest: 31cc8a9cb884ee3748015125dc6e777a}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [523, 541, 263], tag: exact, digest: f3b09c8d399a6f04dada9465be41962d}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [139, 131, 2309], tag: exact, digest: 0cbe47eea0b6133e388a650ee51f8016}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [67, 71, 4163], tag: exact, digest: c11ad7ffbac312e4dd381a4220e78293}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [19, 4133, 523], tag: exact, digest: 780fd2dab379e38fb785a3bf76cd706e}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [197, 4133, 19], tag: exact, digest: ecd494e3656827955148bb1974b3857a}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [4133, 37, 263], tag: exact, digest: 2b2751cc84e35f31d3667b213073750a}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [787, 19, 787], tag: exact, digest: dd28f8fb36bec636393ab008d5f46c3d}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [1061, 1033, 9], tag: exact, digest: 5877e1b870de9c18252b40f99ff05c5c}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [8221, 5, 18], tag: exact, digest: 65fc80e566612405cb30871a3c568218}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [7, 8221, 18], tag: exact, digest: fd2c6776472e130c264c5d624ece0498}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [9, 19, 9001], tag: exact, digest: 1fb2af7b444fe3427d86a73383c33aaf}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [2, 3, 33001], tag: exact, digest: 7c13ca8e7acb7f701cfa508db057a8c9}
