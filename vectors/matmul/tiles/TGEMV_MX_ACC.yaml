schema: tilecert-matmul/2
group: matmul/tiles/TGEMV_MX_ACC
count: 84
function: TGEMV_MX_ACC
notes:
  exact: 'Exact in any order, dense and wide: misplaced or dropped elements and scales, narrow partial sums.'
  least: 'Exact, in the least units that the types reach: flushed inputs, products and sums.'
  codes-of-a: 'Any finite code and scale in A, one to a result: inputs that are misread or cut short.'
  codes-of-b: 'Any finite code and scale in B, one to a result: inputs that are misread or cut short.'
  specials: 'Exact, with NaN, infinities and zeros scattered inside: lost or spreading specials.'
  rounding: 'Full significands of scattered sizes: the order and rounding of the sum.'
cases:
- {id: FP16-FP16/exact/s0.omit/m1n64k64, left: FP16, right: FP16, shape: [1, 64, 64], tag: exact, omit_right: true, digest: bea398ec08c9addb2b19410e9a288d41}
- {id: FP16-FP16/exact/s0.dnan/m1n129k65, left: FP16, right: FP16, shape: [1, 129, 65], tag: exact, nan_prior: true, digest: e15c33f39f45e24c06ef25ec55f57246}
- {id: FP16-FP16/exact/s0.omit.dnan/m1n128k256, left: FP16, right: FP16, shape: [1, 128, 256], tag: exact, omit_right: true, nan_prior: true, digest: e59d7af17209e0e8c3ecf080ad436904}
- {id: FP16-FP16/exact/s0.m32/m1n64k64, left: FP16, right: FP16, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, digest: 44269a8bf923f25284c4f0642a22813d}
- {id: FP16-E2M1X2/exact/s0.dnan/m1n41k130, left: FP16, right: E2M1X2, shape: [1, 41, 130], tag: exact, nan_prior: true, digest: 59f765566d1ff17e735997cf1873d4ed}
- {id: E2M1X2-FP16/exact/s0/m1n32k128, left: E2M1X2, right: FP16, shape: [1, 32, 128], tag: exact, digest: ce6df73acebeba8663be4e4f7745571a}
- {id: FP16-FP16/least/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: least, digest: 14e06fe9b4cdaaabfb53e29bde15e269}
- {id: FP16-FP16/codes-of-a/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-a, digest: 9d677ede15b9dd28fa52b68115f30b27}
- {id: FP16-FP16/codes-of-b/s0.omit/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: b10a15ff28a477fbccc5b71a0248b14f}
- {id: FP16-FP16/specials/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: specials, digest: 736dfef33118123af1a3bdfb9dfa6674}
- {id: FP16-FP16/rounding/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: rounding, digest: ae09e00dab95e9fd6300746db4ffb0bb}
- {id: FP16-FP16/exact/s0.dnan/m1n16k32, left: FP16, right: FP16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 716b159079fecb8fcd4b394dbf0636b3}
- {id: BF16-BF16/exact/s0.omit.dnan/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, omit_right: true, nan_prior: true, digest: 0d38f1bfa6bdd7dcb20e5abd0d5c8015}
- {id: BF16-BF16/exact/s0.dnan/m1n129k65, left: BF16, right: BF16, shape: [1, 129, 65], tag: exact, nan_prior: true, digest: 9203c97fd3f654489d151ee5e08af1b2}
- {id: BF16-BF16/exact/s0.omit.dnan/m1n128k256, left: BF16, right: BF16, shape: [1, 128, 256], tag: exact, omit_right: true, nan_prior: true, digest: 68dd13ce618c3542f1e7d6c0cba20055}
- {id: BF16-BF16/exact/s0.m32/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, digest: 4ace840458ad3307622149b5c4acde9d}
- {id: BF16-E1M2X2/exact/s0/m1n41k130, left: BF16, right: E1M2X2, shape: [1, 41, 130], tag: exact, digest: ad1cc2cfe33ccc63018b1508c39236c9}
- {id: E5M2-BF16/exact/s0.dnan/m1n32k128, left: E5M2, right: BF16, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: 211f585648c89261dd2ae07d5f491bac}
- {id: BF16-BF16/least/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: least, digest: e793815e43520c425032e36fe9683c96}
- {id: BF16-BF16/codes-of-a/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-a, digest: ad69fe7ce56506a5031fb4540ec7dcb2}
- {id: BF16-BF16/codes-of-b/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-b, digest: d03e487ac9edaf5ea357d28ed10b5e88}
- {id: BF16-BF16/specials/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: specials, digest: fdbe55d7e589dce4a23d90f10df3dd76}
- {id: BF16-BF16/rounding/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: rounding, digest: 8a86f67aafacdb1854c85b18b6a211b5}
- {id: BF16-BF16/exact/s0.dnan/m1n16k32, left: BF16, right: BF16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: f9a7834cf62f9b0fbb2785c136470058}
- {id: E4M3-E4M3/exact/s0.omit.dnan/m1n64k64, left: E4M3, right: E4M3, shape: [1, 64, 64], tag: exact, omit_right: true, nan_prior: true, digest: 5f78ed4f51873050b2847e2b60f332dd}
- {id: E4M3-E4M3/exact/s0/m1n129k65, left: E4M3, right: E4M3, shape: [1, 129, 65], tag: exact, digest: 513d7fc2ec81b9d86b766049d68fe2be}
- {id: E4M3-E4M3/exact/s0.omit.dnan/m1n128k512, left: E4M3, right: E4M3, shape: [1, 128, 512], tag: exact, omit_right: true, nan_prior: true, digest: 10ff6d9d779cec017292ee512369694e}
- {id: E4M3-E4M3/exact/s0.m32.omit/m1n64k64, left: E4M3, right: E4M3, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, omit_right: true, digest: 8c8f9e5f8859baf3f57732e6c8902d96}
- {id: E4M3-FP16/exact/s0/m1n41k130, left: E4M3, right: FP16, shape: [1, 41, 130], tag: exact, digest: 7c3e82cb3817376fdd0ecdf72120b238}
- {id: HiF4X2-E4M3/exact/s0/m1n32k128, left: HiF4X2, right: E4M3, shape: [1, 32, 128], tag: exact, digest: 42abc5499e6a9b464ec3c6aaeb384199}
- {id: E4M3-E4M3/least/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: least, digest: 42881a46ed33497c7f0919829d06522c}
- {id: E4M3-E4M3/codes-of-a/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: codes-of-a, digest: f9de18d73bfdf12383fa2ef6e0b44c44}
- {id: E4M3-E4M3/codes-of-b/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: codes-of-b, digest: 1765fec48d263ef11d8165adb98ba3bc}
- {id: E4M3-E4M3/specials/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: specials, digest: 1366c06001aed7f6967184e37abc9808}
- {id: E4M3-E4M3/rounding/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: rounding, digest: 20bf042b3878aeb31ad65623e2e8079f}
- {id: E4M3-E4M3/exact/s0.dnan/m1n16k32, left: E4M3, right: E4M3, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 7c2798fef116eeccec60811a425f29b3}
- {id: E5M2-E5M2/exact/s0.dnan/m1n64k64, left: E5M2, right: E5M2, shape: [1, 64, 64], tag: exact, nan_prior: true, digest: 029df146ac5e1cf64b2651cbeb82a3de}
- {id: E5M2-E5M2/exact/s0/m1n129k65, left: E5M2, right: E5M2, shape: [1, 129, 65], tag: exact, digest: d9a10e7452b6fd9ae12ff91c3c3be37f}
- {id: E5M2-E5M2/exact/s0.omit.dnan/m1n128k512, left: E5M2, right: E5M2, shape: [1, 128, 512], tag: exact, omit_right: true, nan_prior: true, digest: 8f3c728d013ddf6e3db4001edbfa73e5}
- {id: E5M2-E5M2/exact/s0.m32.omit/m1n64k64, left: E5M2, right: E5M2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, omit_right: true, digest: d6176092d6d7ece8ec2181be39af7c57}
- {id: E5M2-BF16/exact/s0.dnan/m1n41k130, left: E5M2, right: BF16, shape: [1, 41, 130], tag: exact, nan_prior: true, digest: 9d8deb5b4136bdea29b658c5804bffc8}
- {id: HiF4X2-E5M2/exact/s0.dnan/m1n32k128, left: HiF4X2, right: E5M2, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: a77bdb7344b9cb1b330ce0b067d99aaf}
- {id: E5M2-E5M2/least/s0/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: least, digest: acb4fd5111edbf5d843f790ba5ee1d4f}
- {id: E5M2-E5M2/codes-of-a/s0/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: codes-of-a, digest: 92bda0792efa34b0709bd699a433b8c3}
- {id: E5M2-E5M2/codes-of-b/s0.omit/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: d46c9e56fa4c12f935b952db97d75f04}
- {id: E5M2-E5M2/specials/s0.omit/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: specials, omit_right: true, digest: 36a7bba8b949a9531790a1fbb0841191}
- {id: E5M2-E5M2/rounding/s0/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: rounding, digest: 85a12667b0e25604119b45fab1d0c98f}
- {id: E5M2-E5M2/exact/s0.dnan/m1n16k32, left: E5M2, right: E5M2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 41ad494da9dda6e221f0aed1665ebc21}
- {id: E2M1X2-E2M1X2/exact/s0.dnan/m1n64k64, left: E2M1X2, right: E2M1X2, shape: [1, 64, 64], tag: exact, nan_prior: true, digest: a84b467ab0ff170f491e10dc4665bcb2}
- {id: E2M1X2-E2M1X2/exact/s0.omit.dnan/m1n129k65, left: E2M1X2, right: E2M1X2, shape: [1, 129, 65], tag: exact, omit_right: true, nan_prior: true, digest: 5aa78609a65078e29ed8769b6a6726ad}
- {id: E2M1X2-E2M1X2/exact/s0/m1n128k1024, left: E2M1X2, right: E2M1X2, shape: [1, 128, 1024], tag: exact, digest: 0e7702a49af10964354bafae92e848db}
- {id: E2M1X2-E2M1X2/exact/s0.m32.omit.dnan/m1n64k64, left: E2M1X2, right: E2M1X2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, omit_right: true, nan_prior: true, digest: d2c1eb272b902a8afb700f45837afca2}
- {id: E2M1X2-E1M2X2/exact/s0/m1n41k130, left: E2M1X2, right: E1M2X2, shape: [1, 41, 130], tag: exact, digest: f6b1c9e3b5f39ad0d3ff7b0f9056c2cf}
- {id: E4M3-E2M1X2/exact/s0/m1n32k128, left: E4M3, right: E2M1X2, shape: [1, 32, 128], tag: exact, digest: 69dc3235fa46e8eb05f585439a55a869}
- {id: E2M1X2-E2M1X2/least/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: least, omit_right: true, digest: 0fedd714811b44ebb73fe4589a66fd20}
- {id: E2M1X2-E2M1X2/codes-of-a/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: codes-of-a, omit_right: true, digest: 43ddd9599ec8254d3ca151b71b11558a}
- {id: E2M1X2-E2M1X2/codes-of-b/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: 6b6af2551d35cbd0d1b5f8a42ef52b98}
- {id: E2M1X2-E2M1X2/specials/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: specials, omit_right: true, digest: 174b5543d96ab5424ff3f7e2a4ad2a79}
- {id: E2M1X2-E2M1X2/rounding/s0/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: rounding, digest: 144ad65fa3a096f5d7a5b421f28fa6e9}
- {id: E2M1X2-E2M1X2/exact/s0.dnan/m1n16k32, left: E2M1X2, right: E2M1X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 4acbd5831c3e3ad41ba8185bfe79ae08}
- {id: E1M2X2-E1M2X2/exact/s0.dnan/m1n64k64, left: E1M2X2, right: E1M2X2, shape: [1, 64, 64], tag: exact, nan_prior: true, digest: 0df44474d8e3a0e2e6bd8a0d59328d23}
- {id: E1M2X2-E1M2X2/exact/s0.omit.dnan/m1n129k65, left: E1M2X2, right: E1M2X2, shape: [1, 129, 65], tag: exact, omit_right: true, nan_prior: true, digest: c6532bca453839426e318daeb35652bb}
- {id: E1M2X2-E1M2X2/exact/s0/m1n128k1024, left: E1M2X2, right: E1M2X2, shape: [1, 128, 1024], tag: exact, digest: 91105612f06cf0ec52ece753d7fcfe93}
- {id: E1M2X2-E1M2X2/exact/s0.m32/m1n64k64, left: E1M2X2, right: E1M2X2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, digest: 3e9ea6cfcc862e5b9bbc9e432e247029}
- {id: E1M2X2-E5M2/exact/s0/m1n41k130, left: E1M2X2, right: E5M2, shape: [1, 41, 130], tag: exact, digest: 6bfbff70eadf0d0e570e77e99f35098c}
- {id: E4M3-E1M2X2/exact/s0/m1n32k128, left: E4M3, right: E1M2X2, shape: [1, 32, 128], tag: exact, digest: 94f75eb1144be1e12f6de111b6bd83da}
- {id: E1M2X2-E1M2X2/least/s0/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: least, digest: a7ca25888c8d307277e847e4e6650ead}
- {id: E1M2X2-E1M2X2/codes-of-a/s0.omit/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: codes-of-a, omit_right: true, digest: 740b99da228f02ef4b74b3b46265b92b}
- {id: E1M2X2-E1M2X2/codes-of-b/s0.omit/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: c8b955f793e1e45d674f20970ebdc9ba}
- {id: E1M2X2-E1M2X2/specials/s0/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: specials, digest: 9eecf265565bbea6d497f2a78baabb37}
- {id: E1M2X2-E1M2X2/rounding/s0/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: rounding, digest: 1807955c50c346c2a1f82f93c2b66160}
- {id: E1M2X2-E1M2X2/exact/s0.dnan/m1n16k32, left: E1M2X2, right: E1M2X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: f2b51a136eca5b8998bef8094716ff13}
- {id: HiF4X2-HiF4X2/exact/s0/m1n64k64, left: HiF4X2, right: HiF4X2, shape: [1, 64, 64], tag: exact, digest: 14fb86cada31cc3b4a8c5696835c6e69}
- {id: HiF4X2-HiF4X2/exact/s0/m1n129k65, left: HiF4X2, right: HiF4X2, shape: [1, 129, 65], tag: exact, digest: 76a1f055cdb6c6b5605830beb9f01216}
- {id: HiF4X2-HiF4X2/exact/s0.omit.dnan/m1n128k1024, left: HiF4X2, right: HiF4X2, shape: [1, 128, 1024], tag: exact, omit_right: true, nan_prior: true, digest: 20aa488bcb78a0f26c40293fee8d9d23}
- {id: HiF4X2-HiF4X2/exact/s0.m32.dnan/m1n64k64, left: HiF4X2, right: HiF4X2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, nan_prior: true, digest: 46ae1451aa30a0fd90504ba9a0dd8280}
- {id: HiF4X2-E5M2/exact/s0/m1n41k130, left: HiF4X2, right: E5M2, shape: [1, 41, 130], tag: exact, digest: 0dfe36ceb0e71875036a5b11694687a3}
- {id: E5M2-HiF4X2/exact/s0.dnan/m1n32k128, left: E5M2, right: HiF4X2, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: d8699da039b543283bbe242aef0f4f32}
- {id: HiF4X2-HiF4X2/least/s0.omit/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: least, omit_right: true, digest: 958f0df2ac5bd2f0cf9a723129d4424b}
- {id: HiF4X2-HiF4X2/codes-of-a/s0/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: codes-of-a, digest: c53e794cb9fa4e484f146ea8c46e06ed}
- {id: HiF4X2-HiF4X2/codes-of-b/s0.omit/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: 3d64ed479a1464137fcf8c38ec409901}
- {id: HiF4X2-HiF4X2/specials/s0.omit/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: specials, omit_right: true, digest: bd57b2598ee362faa7df25676761fc59}
- {id: HiF4X2-HiF4X2/rounding/s0/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: rounding, digest: 47a9052b6ee3a4e6585777d38015a9df}
- {id: HiF4X2-HiF4X2/exact/s0.dnan/m1n16k32, left: HiF4X2, right: HiF4X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 41484f3b2db2a72d84aa50f5f33de3e8}
