schema: tilecert-matmul/2
group: matmul/tiles/TGEMV_MX
count: 84
function: TGEMV_MX
notes:
  exact: 'Exact in any order, dense and wide: misplaced or dropped elements and scales, narrow partial sums.'
  least: 'Exact, in the least units that the types reach: flushed inputs, products and sums.'
  codes-of-a: 'Any finite code and scale in A, one to a result: inputs that are misread or cut short.'
  codes-of-b: 'Any finite code and scale in B, one to a result: inputs that are misread or cut short.'
  specials: 'Exact, with NaN, infinities and zeros scattered inside: lost or spreading specials.'
  rounding: 'Full significands of scattered sizes: the order and rounding of the sum.'
cases:
- {id: FP16-FP16/exact/s0.omit/m1n64k64, left: FP16, right: FP16, shape: [1, 64, 64], tag: exact, omit_right: true, digest: 5944f65a526f5c9994abde1cfbf9c422}
- {id: FP16-FP16/exact/s0.dnan/m1n129k65, left: FP16, right: FP16, shape: [1, 129, 65], tag: exact, nan_prior: true, digest: b541e629b95c6a75264bcac0f09644e0}
- {id: FP16-FP16/exact/s0.omit.dnan/m1n128k256, left: FP16, right: FP16, shape: [1, 128, 256], tag: exact, omit_right: true, nan_prior: true, digest: 30a3e4beda0e1064a61046b3644253b3}
- {id: FP16-FP16/exact/s0.m32/m1n64k64, left: FP16, right: FP16, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, digest: de8b82f2702414e64aabb2df60989df1}
- {id: FP16-E2M1X2/exact/s0.dnan/m1n41k130, left: FP16, right: E2M1X2, shape: [1, 41, 130], tag: exact, nan_prior: true, digest: 05dbfb9f36498663813495380e679615}
- {id: HiF4X2-FP16/exact/s0.dnan/m1n32k128, left: HiF4X2, right: FP16, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: bfce1e8c13edc6a9ceb173f3dbf61cb8}
- {id: FP16-FP16/least/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: least, digest: f30b36ab588078bd2e748dd28d2ab32b}
- {id: FP16-FP16/codes-of-a/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-a, digest: 65871fe555a13afd79833ae8385162af}
- {id: FP16-FP16/codes-of-b/s0.omit/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: 688e28856df32208c3508d4ee55da9ae}
- {id: FP16-FP16/specials/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: specials, digest: b7accc8d9e2084d2e9db31d71cce4905}
- {id: FP16-FP16/rounding/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: rounding, digest: 9d29cc6803203d141c0820f641e8eea3}
- {id: FP16-FP16/exact/s0.dnan/m1n16k32, left: FP16, right: FP16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: bb7c025fdf388b582f52bb2c82792c18}
- {id: BF16-BF16/exact/s0.omit.dnan/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, omit_right: true, nan_prior: true, digest: 2d9032c0bca26d17c7e60a1e622a20f8}
- {id: BF16-BF16/exact/s0.dnan/m1n129k65, left: BF16, right: BF16, shape: [1, 129, 65], tag: exact, nan_prior: true, digest: aa1a2d3d4760a7743d6305b6b6618478}
- {id: BF16-BF16/exact/s0.omit.dnan/m1n128k256, left: BF16, right: BF16, shape: [1, 128, 256], tag: exact, omit_right: true, nan_prior: true, digest: 7bc03b0db63d214700aab458e14a045c}
- {id: BF16-BF16/exact/s0.m32/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, digest: a08484e74ef607cc329ebc242b79eac3}
- {id: BF16-E2M1X2/exact/s0/m1n41k130, left: BF16, right: E2M1X2, shape: [1, 41, 130], tag: exact, digest: 2fec1f4e85f337b99ecdc1748edbf8e8}
- {id: E4M3-BF16/exact/s0.dnan/m1n32k128, left: E4M3, right: BF16, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: 69051b8ceb6b290a0acb86bf60ef4575}
- {id: BF16-BF16/least/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: least, digest: 51387285d62cbef2eaa11dc14dbb7b6b}
- {id: BF16-BF16/codes-of-a/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-a, digest: 1d3477fe21dd535dfb16992fb5df62d8}
- {id: BF16-BF16/codes-of-b/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-b, digest: 5a199d89824a69309b819de3b7c85e75}
- {id: BF16-BF16/specials/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: specials, digest: 294ea99561ec716c34882cc88a89f04e}
- {id: BF16-BF16/rounding/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: rounding, digest: 937882f03910c86192ef85b067245a60}
- {id: BF16-BF16/exact/s0.dnan/m1n16k32, left: BF16, right: BF16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: ad78d4a6b95e5ffc1d635d4c54c6f747}
- {id: E4M3-E4M3/exact/s0.omit.dnan/m1n64k64, left: E4M3, right: E4M3, shape: [1, 64, 64], tag: exact, omit_right: true, nan_prior: true, digest: 9f61902391a018441efadd8914c66bb3}
- {id: E4M3-E4M3/exact/s0/m1n129k65, left: E4M3, right: E4M3, shape: [1, 129, 65], tag: exact, digest: f06657e388641ca019e92ab99e5576aa}
- {id: E4M3-E4M3/exact/s0.omit.dnan/m1n128k512, left: E4M3, right: E4M3, shape: [1, 128, 512], tag: exact, omit_right: true, nan_prior: true, digest: b90c4ff3ab963df5898cd2601fc706f6}
- {id: E4M3-E4M3/exact/s0.m32.omit/m1n64k64, left: E4M3, right: E4M3, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, omit_right: true, digest: a73275cc5cb137bbde3b315e31cd02af}
- {id: E4M3-E2M1X2/exact/s0.dnan/m1n41k130, left: E4M3, right: E2M1X2, shape: [1, 41, 130], tag: exact, nan_prior: true, digest: d49ae434459a70337cb7a3379560d4fd}
- {id: E1M2X2-E4M3/exact/s0.dnan/m1n32k128, left: E1M2X2, right: E4M3, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: f91c48bb7588774ecae03c9924e16511}
- {id: E4M3-E4M3/least/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: least, digest: f7a0e148ca6c74d285fda5c19aa08625}
- {id: E4M3-E4M3/codes-of-a/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: codes-of-a, digest: 789a991a089f76c2eee5b6a0781b3ace}
- {id: E4M3-E4M3/codes-of-b/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: codes-of-b, digest: cb58da60d67ce1908e7c35ffd5cf265c}
- {id: E4M3-E4M3/specials/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: specials, digest: 5938ca3fdb612c03db31e4950b6335fe}
- {id: E4M3-E4M3/rounding/s0/m1n48k128, left: E4M3, right: E4M3, shape: [1, 48, 128], tag: rounding, digest: 78ec18dab856a35dc08d80ed60e9ff90}
- {id: E4M3-E4M3/exact/s0.dnan/m1n16k32, left: E4M3, right: E4M3, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 4c0400af9c022437898eb112857ff757}
- {id: E5M2-E5M2/exact/s0.dnan/m1n64k64, left: E5M2, right: E5M2, shape: [1, 64, 64], tag: exact, nan_prior: true, digest: 79aeca465502eee1746edf1c5ca73a60}
- {id: E5M2-E5M2/exact/s0/m1n129k65, left: E5M2, right: E5M2, shape: [1, 129, 65], tag: exact, digest: 546da163993b265acf33156165edbe76}
- {id: E5M2-E5M2/exact/s0.omit.dnan/m1n128k512, left: E5M2, right: E5M2, shape: [1, 128, 512], tag: exact, omit_right: true, nan_prior: true, digest: a7ade8bb30c0d1549e2950feb7303a1a}
- {id: E5M2-E5M2/exact/s0.m32.omit/m1n64k64, left: E5M2, right: E5M2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, omit_right: true, digest: 4944ea25eb5ef3140555124c4fc92cf8}
- {id: E5M2-E4M3/exact/s0/m1n41k130, left: E5M2, right: E4M3, shape: [1, 41, 130], tag: exact, digest: ed69b641354391d54eae9796fbb519e5}
- {id: E2M1X2-E5M2/exact/s0/m1n32k128, left: E2M1X2, right: E5M2, shape: [1, 32, 128], tag: exact, digest: 107e941a7aa0dd5fc75e98b342311bfb}
- {id: E5M2-E5M2/least/s0/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: least, digest: 8c0b73dc49f4f8db241ef38aa8feb842}
- {id: E5M2-E5M2/codes-of-a/s0/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: codes-of-a, digest: 0e45b01cb8f1cea1be743b4f5d294a99}
- {id: E5M2-E5M2/codes-of-b/s0.omit/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: 8174952f19cce9dba21d9347d441c469}
- {id: E5M2-E5M2/specials/s0.omit/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: specials, omit_right: true, digest: 836999915899ef00cc027f0094c7b10f}
- {id: E5M2-E5M2/rounding/s0/m1n48k128, left: E5M2, right: E5M2, shape: [1, 48, 128], tag: rounding, digest: 2865e9cd1224dd908363af7b8ae84ead}
- {id: E5M2-E5M2/exact/s0.dnan/m1n16k32, left: E5M2, right: E5M2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: e3fff6f4d58ee25d269ec40d4daeb5b2}
- {id: E2M1X2-E2M1X2/exact/s0.dnan/m1n64k64, left: E2M1X2, right: E2M1X2, shape: [1, 64, 64], tag: exact, nan_prior: true, digest: 314003bef22cacbe20244383d86f4b21}
- {id: E2M1X2-E2M1X2/exact/s0.omit.dnan/m1n129k65, left: E2M1X2, right: E2M1X2, shape: [1, 129, 65], tag: exact, omit_right: true, nan_prior: true, digest: afa24735589e844b021fd62527842814}
- {id: E2M1X2-E2M1X2/exact/s0/m1n128k1024, left: E2M1X2, right: E2M1X2, shape: [1, 128, 1024], tag: exact, digest: c8652305f85dca333f3f9bc94bec6072}
- {id: E2M1X2-E2M1X2/exact/s0.m32.omit.dnan/m1n64k64, left: E2M1X2, right: E2M1X2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, omit_right: true, nan_prior: true, digest: 41eb83e87caa15c0122aa893598b8abe}
- {id: E2M1X2-BF16/exact/s0/m1n41k130, left: E2M1X2, right: BF16, shape: [1, 41, 130], tag: exact, digest: b25b2a0522ef828b31215de5653a382c}
- {id: E1M2X2-E2M1X2/exact/s0.dnan/m1n32k128, left: E1M2X2, right: E2M1X2, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: 97802a755460a6e8de47004055a3ad69}
- {id: E2M1X2-E2M1X2/least/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: least, omit_right: true, digest: dd29b3c1319df8fbc8b43187964ee6d1}
- {id: E2M1X2-E2M1X2/codes-of-a/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: codes-of-a, omit_right: true, digest: ccbf8f7420f7b305f99c946c22b31ce3}
- {id: E2M1X2-E2M1X2/codes-of-b/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: 82acbd0ce830292bedc0c4778d5d42e7}
- {id: E2M1X2-E2M1X2/specials/s0.omit/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: specials, omit_right: true, digest: abd1de5cc97e2a4a7a816f9af0b69740}
- {id: E2M1X2-E2M1X2/rounding/s0/m1n48k128, left: E2M1X2, right: E2M1X2, shape: [1, 48, 128], tag: rounding, digest: b5c15d8951ffd2e393412de1de5d3614}
- {id: E2M1X2-E2M1X2/exact/s0.dnan/m1n16k32, left: E2M1X2, right: E2M1X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 46c9b283e91af4c9ef2816b0557d733b}
- {id: E1M2X2-E1M2X2/exact/s0.dnan/m1n64k64, left: E1M2X2, right: E1M2X2, shape: [1, 64, 64], tag: exact, nan_prior: true, digest: 8ef6fb593a63a9ff0f95f14890be612b}
- {id: E1M2X2-E1M2X2/exact/s0.omit.dnan/m1n129k65, left: E1M2X2, right: E1M2X2, shape: [1, 129, 65], tag: exact, omit_right: true, nan_prior: true, digest: 9d6b3684aa0f376d89ff6fad43c59761}
- {id: E1M2X2-E1M2X2/exact/s0/m1n128k1024, left: E1M2X2, right: E1M2X2, shape: [1, 128, 1024], tag: exact, digest: e5879c5764fdd4b35f1ce8779c6a5229}
- {id: E1M2X2-E1M2X2/exact/s0.m32/m1n64k64, left: E1M2X2, right: E1M2X2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, digest: bb2fa51ab38898f969dd09640cbd2318}
- {id: E1M2X2-E5M2/exact/s0/m1n41k130, left: E1M2X2, right: E5M2, shape: [1, 41, 130], tag: exact, digest: dac5dc74c79be038bb4d81aa67ba91c0}
- {id: HiF4X2-E1M2X2/exact/s0/m1n32k128, left: HiF4X2, right: E1M2X2, shape: [1, 32, 128], tag: exact, digest: 2bb10d048064d3d567221bcc25fcd18a}
- {id: E1M2X2-E1M2X2/least/s0/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: least, digest: e24ca439b6cf055552a7909e106e8241}
- {id: E1M2X2-E1M2X2/codes-of-a/s0.omit/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: codes-of-a, omit_right: true, digest: 50a2259b0c5183a0869e6e5f620b85c1}
- {id: E1M2X2-E1M2X2/codes-of-b/s0.omit/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: b3baa7d014946b27ce04a525f26d1a14}
- {id: E1M2X2-E1M2X2/specials/s0/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: specials, digest: eb90e4b87fcca7f95446b8205f61caeb}
- {id: E1M2X2-E1M2X2/rounding/s0/m1n48k128, left: E1M2X2, right: E1M2X2, shape: [1, 48, 128], tag: rounding, digest: c9ec43f63265983a96dd23905b3bb388}
- {id: E1M2X2-E1M2X2/exact/s0.dnan/m1n16k32, left: E1M2X2, right: E1M2X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: b4d02656670a4fa006a4356737940dc7}
- {id: HiF4X2-HiF4X2/exact/s0/m1n64k64, left: HiF4X2, right: HiF4X2, shape: [1, 64, 64], tag: exact, digest: 7b596b619580384336da886c70bdf567}
- {id: HiF4X2-HiF4X2/exact/s0/m1n129k65, left: HiF4X2, right: HiF4X2, shape: [1, 129, 65], tag: exact, digest: e02b264c5829661800ea45389c1b8195}
- {id: HiF4X2-HiF4X2/exact/s0.omit.dnan/m1n128k1024, left: HiF4X2, right: HiF4X2, shape: [1, 128, 1024], tag: exact, omit_right: true, nan_prior: true, digest: c9d35d8acaaadcb7dac64733039d8867}
- {id: HiF4X2-HiF4X2/exact/s0.m32.dnan/m1n64k64, left: HiF4X2, right: HiF4X2, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, nan_prior: true, digest: 07a2295d4f8dd8ef51c6812a0b23392f}
- {id: HiF4X2-E5M2/exact/s0/m1n41k130, left: HiF4X2, right: E5M2, shape: [1, 41, 130], tag: exact, digest: ce6f35afe6d678a9a552fcefe9ed0d84}
- {id: E2M1X2-HiF4X2/exact/s0/m1n32k128, left: E2M1X2, right: HiF4X2, shape: [1, 32, 128], tag: exact, digest: 960c1f9d6e3a6113f2bb6a33b91b56d4}
- {id: HiF4X2-HiF4X2/least/s0.omit/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: least, omit_right: true, digest: a5d8a12946f54b1a3d73f28c4ffd11c4}
- {id: HiF4X2-HiF4X2/codes-of-a/s0/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: codes-of-a, digest: b785a9788e1136f4115a85f4d13d1a0d}
- {id: HiF4X2-HiF4X2/codes-of-b/s0.omit/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: f00c060e9286197b5813019a00b11f44}
- {id: HiF4X2-HiF4X2/specials/s0.omit/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: specials, omit_right: true, digest: 6b78cbf21ee89fc41d1c2c9cb2c162e5}
- {id: HiF4X2-HiF4X2/rounding/s0/m1n48k128, left: HiF4X2, right: HiF4X2, shape: [1, 48, 128], tag: rounding, digest: 2aa8f106335759c7c91b9f6abe5f5dfb}
- {id: HiF4X2-HiF4X2/exact/s0.dnan/m1n16k32, left: HiF4X2, right: HiF4X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 4447d21b8c125c3778b74b458c7de6ff}
