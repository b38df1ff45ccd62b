schema: tilecert-matmul/2
group: matmul/tiles/TGEMV_MX_BIAS
count: 84
function: TGEMV_MX_BIAS
notes:
  exact: 'Exact in any order, dense and wide: misplaced or dropped elements and scales, narrow partial sums.'
  least: 'Exact, in the least units that the types reach: flushed inputs, products and sums.'
  codes-of-a: 'Any finite code and scale in A, one to a result: inputs that are misread or cut short.'
  codes-of-b: 'Any finite code and scale in B, one to a result: inputs that are misread or cut short.'
  specials: 'Exact, with NaN, infinities and zeros scattered inside: lost or spreading specials.'
  rounding: 'Full significands of scattered sizes: the order and rounding of the sum.'
cases:
- {id: FP16-FP16/exact/s0.omit/m1n64k64, left: FP16, right: FP16, shape: [1, 64, 64], tag: exact, omit_right: true, digest: e6b4e31fabc206c1893b577e43ceb678}
- {id: FP16-FP16/exact/s0.dnan/m1n129k65, left: FP16, right: FP16, shape: [1, 129, 65], tag: exact, nan_prior: true, digest: 368601123c8c1d773fe1f2c447d7c2b5}
- {id: FP16-FP16/exact/s0.omit.dnan/m1n128k256, left: FP16, right: FP16, shape: [1, 128, 256], tag: exact, omit_right: true, nan_prior: true, digest: 972495fbe07560b2b004d3660ebc8efa}
- {id: FP16-FP16/exact/s0.m32/m1n64k64, left: FP16, right: FP16, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, digest: 8c14e6e04dc3cbfbc4ec013a054bee60}
- {id: FP16-E2M1X2/exact/s0.dnan/m1n41k130, left: FP16, right: E2M1X2, shape: [1, 41, 130], tag: exact, nan_prior: true, digest: 43e9a1469ac364d71105429c91a3a2de}
- {id: E5M2-FP16/exact/s0/m1n32k128, left: E5M2, right: FP16, shape: [1, 32, 128], tag: exact, digest: cfe35a124f0b3dff18521ef5aa0242b9}
- {id: FP16-FP16/least/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: least, digest: d7da59b4dda45cbde03d3f90f8403ef3}
- {id: FP16-FP16/codes-of-a/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-a, digest: 695e999b3587664e0d56b594474721d7}
- {id: FP16-FP16/codes-of-b/s0.omit/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: a92ab6c9a0d6acfb32beb66b8ab88cc5}
- {id: FP16-FP16/specials/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: specials, digest: 111afdc484f935d60750db574cff165e}
- {id: FP16-FP16/rounding/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: rounding, digest: 6e152f497efaa84231c22d8a9d5d02f0}
- {id: FP16-FP16/exact/s0.dnan/m1n16k32, left: FP16, right: FP16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 8fee0172d39fc607dcc56986402fa791}
- {id: BF16-BF16/exact/s0.omit.dnan/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, omit_right: true, nan_prior: true, digest: a3a294d8e81ccaeb14c63dcb4b2c475b}
- {id: BF16-BF16/exact/s0.dnan/m1n129k65, left: BF16, right: BF16, shape: [1, 129, 65], tag: exact, nan_prior: true, digest: b7f1f5a277e662ed54851e6afb08f390}
- {id: BF16-BF16/exact/s0.omit.dnan/m1n128k256, left: BF16, right: BF16, shape: [1, 128, 256], tag: exact, omit_right: true, nan_prior: true, digest: b889377f678d5e92f55e192cf8970465}
- {id: BF16-BF16/exact/s0.m32/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, digest: 2c25b82026215148d949b8c45e48de96}
- {id: BF16-FP16/exact/s0/m1n41k130, left: BF16, right: FP16, shape: [1, 41, 130], tag: exact, digest: b13e17e9647c004e2ca403499faede0b}
- {id: FP16-BF16/exact/s0/m1n32k128, left: FP16, right: BF16, shape: [1, 32, 128], tag: exact, digest: 31bd5a6999c68f3320f2d6cb3b94d614}
- {id: BF16-BF16/least/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: least, digest: a4ce2ca575a4a72b64be6663b471e2c5}
- {id: BF16-BF16/codes-of-a/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-a, digest: cdc057fce392f701875ce0a6d9ea79ab}
- {id: BF16-BF16/codes-of-b/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-b, digest: b0c16ac1176fbabcc1ac651ab672c215}
- {id: BF16-BF16/specials/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: specials, digest: 4e5cbc2e10add31fcf30498f039f5c54}
- {id: BF16-BF16/rounding/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: rounding, digest: 3f92df4859a98e0c13ce909828eedd22}
- {id: BF16-BF16/exact/s0.dnan/m1n16k32, left: BF16, right: BF16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 820e4dc220c1417abee9f3497e78cc0a}
- {id: E4M3-E4M3/exact/s0.omit.dnan/m1n64k64, left: E4M3, right: E4M3, shape: [1, 64, 64], tag: exact, omit_right: true, nan_prior: true, digest: 7629f9640c19692e9f234d8b1bcd11fb}
- {id: E4M3-E4M3/exact/s0/m1n129k65, left: E4M3, right: E4M3, shape: [1, 129, 65], tag: exact, digest: de303b8ebd879272d13f6e4daa01519e}
- {id: E4M3-E4M3/exact/s0.omit.dnan/m1n128k512, left: E4M3, right: E4M3, shape: [1, 128, 512], tag: exact, omit_right: true, nan_prior: true, digest: b4d45ddd6d5b10fb2e6400a8eaaf58d7}
- {id: E4M3-E4M3/exact/s0.m32.omit/m1n64k64, left: E4M3, right: E4M3, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, omit_right: true, digest: 543410e36334b8484d0ef3fb40c4390f}
- {id: E4M3-E2M1X2/exact/s0.dnan/m1n41k130, left: E4M3, right: E2M1X2, shape: [1, 41, 130], tag: exact, nan_prior: true, digest: f81b5ff1d5c7c2bd584fc09963f9790f}
- {id: BF16-E4M3/exact/s0.dnan/m1n32k128, left: BF16, right: E4M3, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: eb00277f303803e4f918de85d3b11b70}
- {id: E4M3-E4M3/least/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: least, digest: 59de29aa5fb8f3e4213b4de13693bc99}
- {id: E4M3-E4M3/codes-of-a/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: codes-of-a, digest: 8761c513bab09414146fe0271c5a048b}
- {id: E4M3-E4M3/codes-of-b/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: codes-of-b, digest: 0cb512ecc2a91e970affc76fddae0e08}
- {id: E4M3-E4M3/specials/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: specials, digest: 3bef83f12410d4f45d3e4f2e671a4a2a}
- {id: E4M3-E4M3/rounding/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: rounding, digest: 82395b15c1da35b98fcc8d54b9ad2169}
- {id: E4M3-E4M3/exact/s0.dnan/m1n16k32, left: E4M3, right: E4M3, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 84502ca6c5bc5da55950d8b5d9612de3}
- {id: E5M2-E5M2/exact/s0.dnan/m1n64k64, left: E5M2, right: E5M2, shape: [1, 64, 64], tag: exact, nan_prior: true, digest: 8f67c3577d3b4486181aca71d52cb9b2}
- {id: E5M2-E5M2/exact/s0/m1n129k65, left: E5M2, right: E5M2, shape: [1, 129, 65], tag: exact, digest: 2322d45830704969578bb8ce07fe870d}
- {id: E5M2-E5M2/exact/s0.omit.dnan/m1n128k512, left: E5M2, right: E5M2, shape: [1, 128, 512], tag: exact, omit_right: true, nan_prior: true, digest: 623f411dec6c44de7223ec4a6c02f253}
- {id: E5M2-E5M2/exact/s0.m32.omit/m1n64k64, left: E5M2, right: E5M2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, omit_right: true, digest: 056766f0415782d154a31f06c5119b41}
- {id: E5M2-E1M2X2/exact/s0/m1n41k130, left: E5M2, right: E1M2X2, shape: [1, 41, 130], tag: exact, digest: a759a6d7ef8111768c9550b388367f5d}
- {id: HiF4X2-E5M2/exact/s0.dnan/m1n32k128, left: HiF4X2, right: E5M2, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: 694941a756615505811215f7b4f01525}
- {id: E5M2-E5M2/least/s0/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: least, digest: 7bea301ba4e0ab6efdf84f1e6bd6c8c4}
- {id: E5M2-E5M2/codes-of-a/s0/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: codes-of-a, digest: b4d6bee40039ee5d9e4f2d9db359264f}
- {id: E5M2-E5M2/codes-of-b/s0.omit/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: 7f52bdc47370baf09a44ceb40e98f049}
- {id: E5M2-E5M2/specials/s0.omit/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: specials, omit_right: true, digest: 85432f3454c0f926b5f04b813de1317d}
- {id: E5M2-E5M2/rounding/s0/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: rounding, digest: 24c11a751b69b0e5a03dde2340f0e2e5}
- {id: E5M2-E5M2/exact/s0.dnan/m1n16k32, left: E5M2, right: E5M2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 67c2962fab3321a83d73a974dc122a0c}
- {id: E2M1X2-E2M1X2/exact/s0.dnan/m1n64k64, left: E2M1X2, right: E2M1X2, shape: [1, 64, 64], tag: exact, nan_prior: true, digest: f9c8f10a9464e77a3ee39f03804556d9}
- {id: E2M1X2-E2M1X2/exact/s0.omit.dnan/m1n129k65, left: E2M1X2, right: E2M1X2, shape: [1, 129, 65], tag: exact, omit_right: true, nan_prior: true, digest: d20a5ee326325561a8b7e793f9acbb23}
- {id: E2M1X2-E2M1X2/exact/s0/m1n128k1024, left: E2M1X2, right: E2M1X2, shape: [1, 128, 1024], tag: exact, digest: 171156d6dbbd3899b2ccf8806735c4a6}
- {id: E2M1X2-E2M1X2/exact/s0.m32.omit.dnan/m1n64k64, left: E2M1X2, right: E2M1X2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, omit_right: true, nan_prior: true, digest: eb0cbc33644f11382096f00c6fd37445}
- {id: E2M1X2-E1M2X2/exact/s0/m1n41k130, left: E2M1X2, right: E1M2X2, shape: [1, 41, 130], tag: exact, digest: e6887d6fae151a8ed4fbca59e7281cd3}
- {id: FP16-E2M1X2/exact/s0.dnan/m1n32k128, left: FP16, right: E2M1X2, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: f02f15947ef466e934d7beb5ecdeacba}
- {id: E2M1X2-E2M1X2/least/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: least, omit_right: true, digest: 88426ba9915d39e1c95fa975f0a2dc72}
- {id: E2M1X2-E2M1X2/codes-of-a/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: codes-of-a, omit_right: true, digest: b1bf561fd4c0e56a6ea87c5316df3d97}
- {id: E2M1X2-E2M1X2/codes-of-b/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: a1f30d27a4ccf13a868ac4ba64c735bd}
- {id: E2M1X2-E2M1X2/specials/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: specials, omit_right: true, digest: b5f4eb3a7d138716cad4601c10683ea1}
- {id: E2M1X2-E2M1X2/rounding/s0/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: rounding, digest: 53a66109786e2aa676f8afa2cba340de}
- {id: E2M1X2-E2M1X2/exact/s0.dnan/m1n16k32, left: E2M1X2, right: E2M1X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 8d48ae261163916cbedece00d3f15ffd}
- {id: E1M2X2-E1M2X2/exact/s0.dnan/m1n64k64, left: E1M2X2, right: E1M2X2, shape: [1, 64, 64], tag: exact, nan_prior: true, digest: 67ff90443979bced443a052d6fe5a39e}
- {id: E1M2X2-E1M2X2/exact/s0.omit.dnan/m1n129k65, left: E1M2X2, right: E1M2X2, shape: [1, 129, 65], tag: exact, omit_right: true, nan_prior: true, digest: 545832146f0237e5f7b45fde87ae7267}
- {id: E1M2X2-E1M2X2/exact/s0/m1n128k1024, left: E1M2X2, right: E1M2X2, shape: [1, 128, 1024], tag: exact, digest: 5675e36811b96b24c07d10f8c6c09d2d}
- {id: E1M2X2-E1M2X2/exact/s0.m32/m1n64k64, left: E1M2X2, right: E1M2X2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, digest: 045407d73a450fce7dc000b2891f4854}
- {id: E1M2X2-E4M3/exact/s0.dnan/m1n41k130, left: E1M2X2, right: E4M3, shape: [1, 41, 130], tag: exact, nan_prior: true, digest: 0782432e19d99a5b86376079763020d5}
- {id: HiF4X2-E1M2X2/exact/s0/m1n32k128, left: HiF4X2, right: E1M2X2, shape: [1, 32, 128], tag: exact, digest: 2a11d07ab0d6ab84c4a98fd78efca1e1}
- {id: E1M2X2-E1M2X2/least/s0/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: least, digest: c7691afb1e9e46088ab0d1c8bbb493a1}
- {id: E1M2X2-E1M2X2/codes-of-a/s0.omit/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: codes-of-a, omit_right: true, digest: ff2e2fae73e9fe18c61504dc642b7592}
- {id: E1M2X2-E1M2X2/codes-of-b/s0.omit/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: 0510c4ff5cf548c93477904dc8ad41ea}
- {id: E1M2X2-E1M2X2/specials/s0/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: specials, digest: 7b76051e68b0a9558126c86270849daf}
- {id: E1M2X2-E1M2X2/rounding/s0/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: rounding, digest: d1a9097148c2bf3035fd67f112e9049e}
- {id: E1M2X2-E1M2X2/exact/s0.dnan/m1n16k32, left: E1M2X2, right: E1M2X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 787aa1c31a9813c40f632730b3c311c5}
- {id: HiF4X2-HiF4X2/exact/s0/m1n64k64, left: HiF4X2, right: HiF4X2, shape: [1, 64, 64], tag: exact, digest: 20764ca0160d4337427e7991c004d5c9}
- {id: HiF4X2-HiF4X2/exact/s0/m1n129k65, left: HiF4X2, right: HiF4X2, shape: [1, 129, 65], tag: exact, digest: 888ce89c40ddde04e7a45b9557ed5360}
- {id: HiF4X2-HiF4X2/exact/s0.omit.dnan/m1n128k1024, left: HiF4X2, right: HiF4X2, shape: [1, 128, 1024], tag: exact, omit_right: true, nan_prior: true, digest: 14efeb81187411e3c571bf08f64aaf09}
- {id: HiF4X2-HiF4X2/exact/s0.m32.dnan/m1n64k64, left: HiF4X2, right: HiF4X2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, nan_prior: true, digest: 9f130680f03a9697e6dbffad02f747da}
- {id: HiF4X2-FP16/exact/s0/m1n41k130, left: HiF4X2, right: FP16, shape: [1, 41, 130], tag: exact, digest: fdb4a9784c0dba6120d083302087f57f}
- {id: E4M3-HiF4X2/exact/s0/m1n32k128, left: E4M3, right: HiF4X2, shape: [1, 32, 128], tag: exact, digest: 6db541c50859b760ade26ade64a89bfd}
- {id: HiF4X2-HiF4X2/least/s0.omit/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: least, omit_right: true, digest: 58620dc422f24fa5fd881f715dcbf818}
- {id: HiF4X2-HiF4X2/codes-of-a/s0/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: codes-of-a, digest: 2a02251c7a0ec1531ded1ae53d9414cb}
- {id: HiF4X2-HiF4X2/codes-of-b/s0.omit/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: 7d141df558a022740d4738342c56e8f6}
- {id: HiF4X2-HiF4X2/specials/s0.omit/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: specials, omit_right: true, digest: 37f5f3fa3b3573584618d0ed4d572672}
- {id: HiF4X2-HiF4X2/rounding/s0/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: rounding, digest: 3ce0c87103470fa190702a440322adab}
- {id: HiF4X2-HiF4X2/exact/s0.dnan/m1n16k32, left: HiF4X2, right: HiF4X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 24e9492029de0478f6c6cd4deab5ec3d}
