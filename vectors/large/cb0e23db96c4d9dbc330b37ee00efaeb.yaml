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
- {id: FP16-E2M1X2/exact/s0.cols3.dnan/m1n31k130, left: FP16, right: E2M1X2, shape: [1, 31, 130], tag: exact, extra_columns: 3, nan_prior: true, digest: c13a274d1ca695f8d39674aabd32fb3e}
- {id: HiF4X2-FP16/exact/s0.cols3.cc1.dnan/m1n32k128, left: HiF4X2, right: FP16, shape: [1, 32, 128], tag: exact, extra_columns: 3, cctrl: 1, nan_prior: true, digest: 9e44158072429f07d7c1e56bbcace49f}
- {id: FP16-FP16/least/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: least, digest: f30b36ab588078bd2e748dd28d2ab32b}
- {id: FP16-FP16/codes-of-a/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-a, digest: 65871fe555a13afd79833ae8385162af}
- {id: FP16-FP16/codes-of-b/s0.omit/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: 688e28856df32208c3508d4ee55da9ae}
- {id: FP16-FP16/specials/s0.cc1/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: specials, cctrl: 1, digest: e5dcfb6155275564b025a399ff491496}
- {id: FP16-FP16/rounding/s0.cols3.cc1/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: rounding, extra_columns: 3, cctrl: 1, digest: 19fd4e1034b9a3cc856aae9a9e915581}
- {id: FP16-FP16/exact/s0.dnan/m1n16k32, left: FP16, right: FP16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: bb7c025fdf388b582f52bb2c82792c18}
- {id: BF16-BF16/exact/s0.omit.dnan/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, omit_right: true, nan_prior: true, digest: 2d9032c0bca26d17c7e60a1e622a20f8}
- {id: BF16-BF16/exact/s0.cc1.dnan/m1n129k65, left: BF16, right: BF16, shape: [1, 129, 65], tag: exact, cctrl: 1, nan_prior: true, digest: 6b31aa1f81a847780b773a95cf92d3b8}
- {id: BF16-BF16/exact/s0.omit.cols3.dnan/m1n128k256, left: BF16, right: BF16, shape: [1, 128, 256], tag: exact, omit_right: true, extra_columns: 3, nan_prior: true, digest: 2dac69fa05789c4fb633fb8af270596d}
- {id: BF16-BF16/exact/s0.m32.cols3/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, extra_columns: 3, digest: e14e8379a01f764b306ddbe0cbdaf4c2}
- {id: BF16-E2M1X2/exact/s0.cols3/m1n31k130, left: BF16, right: E2M1X2, shape: [1, 31, 130], tag: exact, extra_columns: 3, digest: bb1f2a113c82ffba33fe504609ebb6d7}
- {id: E4M3-BF16/exact/s0.dnan/m1n32k128, left: E4M3, right: BF16, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: 69051b8ceb6b290a0acb86bf60ef4575}
- {id: BF16-BF16/least/s0.cols3/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: least, extra_columns: 3, digest: ee647ed6eefa7cfda865ee50f33a0ccf}
- {id: BF16-BF16/codes-of-a/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-a, digest: 1d3477fe21dd535dfb16992fb5df62d8}
- {id: BF16-BF16/codes-of-b/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-b, digest: 5a199d89824a69309b819de3b7c85e75}
- {id: BF16-BF16/specials/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: specials, digest: 294ea99561ec716c34882cc88a89f04e}
- {id: BF16-BF16/rounding/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: rounding, digest: 937882f03910c86192ef85b067245a60}
- {id: BF16-BF16/exact/s0.dnan/m1n16k32, left: BF16, right: BF16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: ad78d4a6b95e5ffc1d635d4c54c6f747}
- {id: E4M3-E4M3/exact/s0.dnan/m1n32k64, left: E4M3, right: E4M3, shape: [1, 32, 64], tag: exact, nan_prior: true, digest: 88b37c0c5584e861ca1a087980b89768}
- {id: E4M3-E4M3/exact/s0.omit.dnan/m1n31k65, left: E4M3, right: E4M3, shape: [1, 31, 65], tag: exact, omit_right: true, nan_prior: true, digest: d264083ac461dd6ee90e6d8bf0ee02ee}
- {id: E4M3-E4M3/exact/s0.dnan/m1n32k512, left: E4M3, right: E4M3, shape: [1, 32, 512], tag: exact, nan_prior: true, digest: ed19954d8794346d742fb24e04faad29}
- {id: E4M3-E4M3/exact/s0.m32.omit/m1n32k64, left: E4M3, right: E4M3, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, digest: 4047f9b11480e863fd21add8cc9adf76}
- {id: E4M3-E2M1X2/exact/s0/m1n31k130, left: E4M3, right: E2M1X2, shape: [1, 31, 130], tag: exact, digest: c1bd22a853ad704d38ddc2f94c499fc0}
- {id: E1M2X2-E4M3/exact/s0.dnan/m1n32k128, left: E1M2X2, right: E4M3, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: f91c48bb7588774ecae03c9924e16511}
- {id: E4M3-E4M3/least/s0/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: least, digest: 156654575245bbf5c61d943e047f9703}
- {id: E4M3-E4M3/codes-of-a/s0.omit.cols3/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: codes-of-a, omit_right: true, extra_columns: 3, digest: 91eda9a8bc5c715d015b5a201ad721f7}
- {id: E4M3-E4M3/codes-of-b/s0.omit.cc1/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, cctrl: 1, digest: 76dfdabed3df77fe1c61525b2034c383}
- {id: E4M3-E4M3/specials/s0/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: specials, digest: 56d463089285dfe1b918e78f30764cf6}
- {id: E4M3-E4M3/rounding/s0.omit.cols3/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: rounding, omit_right: true, extra_columns: 3, digest: 79b540d5db112fc5f95d483da773bd10}
- {id: E4M3-E4M3/exact/s0.dnan/m1n16k32, left: E4M3, right: E4M3, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 4c0400af9c022437898eb112857ff757}
- {id: E5M2-E5M2/exact/s0/m1n32k64, left: E5M2, right: E5M2, shape: [1, 32, 64], tag: exact, digest: 739deb9840174569b3860d6cd0974d0a}
- {id: E5M2-E5M2/exact/s0.omit.cc1/m1n31k65, left: E5M2, right: E5M2, shape: [1, 31, 65], tag: exact, omit_right: true, cctrl: 1, digest: ad1fda28f56a3c7828269492d82dfdd2}
- {id: E5M2-E5M2/exact/s0.omit/m1n32k512, left: E5M2, right: E5M2, shape: [1, 32, 512], tag: exact, omit_right: true, digest: 15e6e286fb09088f54946ef5d3c6b0c7}
- {id: E5M2-E5M2/exact/s0.m32.omit.cols3/m1n32k64, left: E5M2, right: E5M2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, extra_columns: 3, digest: 0db746a70890d5263e9d511de1d96843}
- {id: E5M2-E4M3/exact/s0/m1n31k130, left: E5M2, right: E4M3, shape: [1, 31, 130], tag: exact, digest: b51167639b80bd2b1ed10017f5609320}
- {id: E2M1X2-E5M2/exact/s0.cols3/m1n32k128, left: E2M1X2, right: E5M2, shape: [1, 32, 128], tag: exact, extra_columns: 3, digest: 3e1a696f2ffaa9b8a939f5816c880f4f}
- {id: E5M2-E5M2/least/s0.omit/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: least, omit_right: true, digest: f66a54964f7321672319b050b18b9062}
- {id: E5M2-E5M2/codes-of-a/s0.omit.cc1/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: codes-of-a, omit_right: true, cctrl: 1, digest: 2f3dc694037656fd867ff2f5b01b7478}
- {id: E5M2-E5M2/codes-of-b/s0.omit.cols3/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, extra_columns: 3, digest: c145c809a70bd98352a5131783169461}
- {id: E5M2-E5M2/specials/s0.cols3/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: specials, extra_columns: 3, digest: e64d2410739d4fa7088edaf2ff8e45fd}
- {id: E5M2-E5M2/rounding/s0.cols3/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: rounding, extra_columns: 3, digest: 6724510c9ab2643bef19f59e6f91cb79}
- {id: E5M2-E5M2/exact/s0.dnan/m1n16k32, left: E5M2, right: E5M2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: e3fff6f4d58ee25d269ec40d4daeb5b2}
- {id: E2M1X2-E2M1X2/exact/s0.omit.cols3.dnan/m1n32k64, left: E2M1X2, right: E2M1X2, shape: [1, 32, 64], tag: exact, omit_right: true, extra_columns: 3, nan_prior: true, digest: 77da5fb89b681b78d19a2bbac6fb7ea9}
- {id: E2M1X2-E2M1X2/exact/s0.omit.dnan/m1n31k65, left: E2M1X2, right: E2M1X2, shape: [1, 31, 65], tag: exact, omit_right: true, nan_prior: true, digest: fc507503f2d290ebc23049b55eb9005f}
- {id: E2M1X2-E2M1X2/exact/s0.dnan/m1n32k1024, left: E2M1X2, right: E2M1X2, shape: [1, 32, 1024], tag: exact, nan_prior: true, digest: db9f83f51fc8733d0965c5919af79c93}
- {id: E2M1X2-E2M1X2/exact/s0.m32.omit.cols3/m1n32k64, left: E2M1X2, right: E2M1X2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, extra_columns: 3, digest: 73b46692933556019c7c687260742366}
- {id: E2M1X2-BF16/exact/s0.cols3.cc1/m1n41k130, left: E2M1X2, right: BF16, shape: [1, 41, 130], tag: exact, extra_columns: 3, cctrl: 1, digest: f794659b991f2fb6268a14364ef67b88}
- {id: E1M2X2-E2M1X2/exact/s0.cols3.dnan/m1n32k128, left: E1M2X2, right: E2M1X2, shape: [1, 32, 128], tag: exact, extra_columns: 3, nan_prior: true, digest: 30a8da28825bdf11d6b841b36672e634}
- {id: E2M1X2-E2M1X2/least/s0.omit/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: least, omit_right: true, digest: fdcc169ce22ff3de6bf185dc536b1de2}
- {id: E2M1X2-E2M1X2/codes-of-a/s0.omit/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: codes-of-a, omit_right: true, digest: 5bb16ad27ddddf66447143526741e872}
- {id: E2M1X2-E2M1X2/codes-of-b/s0.cols3/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: codes-of-b, extra_columns: 3, digest: 3bfaa6dc532c570a376ad7ca030cf149}
- {id: E2M1X2-E2M1X2/specials/s0.cols3.cc1/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: specials, extra_columns: 3, cctrl: 1, digest: 9ad34c58862a782fd1a18ff1f52d3fec}
- {id: E2M1X2-E2M1X2/rounding/s0/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: rounding, digest: 9c63490f6b4d85cc97c1b44598293a3f}
- {id: E2M1X2-E2M1X2/exact/s0.dnan/m1n16k32, left: E2M1X2, right: E2M1X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 46c9b283e91af4c9ef2816b0557d733b}
- {id: E1M2X2-E1M2X2/exact/s0.omit.dnan/m1n32k64, left: E1M2X2, right: E1M2X2, shape: [1, 32, 64], tag: exact, omit_right: true, nan_prior: true, digest: e869af9d4d9a7206bc491219af989a18}
- {id: E1M2X2-E1M2X2/exact/s0/m1n31k65, left: E1M2X2, right: E1M2X2, shape: [1, 31, 65], tag: exact, digest: 3c2350e225bd5cfceded8208c8ae1319}
- {id: E1M2X2-E1M2X2/exact/s0.omit.dnan/m1n32k1024, left: E1M2X2, right: E1M2X2, shape: [1, 32, 1024], tag: exact, omit_right: true, nan_prior: true, digest: 97766f8494638d74fab80a7ddda51a8a}
- {id: E1M2X2-E1M2X2/exact/s0.m32.omit.cols3.dnan/m1n32k64, left: E1M2X2, right: E1M2X2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, extra_columns: 3, nan_prior: true, digest: 68f29a604c91d44d8d1803214c749ed6}
- {id: E1M2X2-E5M2/exact/s0.cc1/m1n31k130, left: E1M2X2, right: E5M2, shape: [1, 31, 130], tag: exact, cctrl: 1, digest: b0e4081e1cfad4763a0dfaabad4b35df}
- {id: HiF4X2-E1M2X2/exact/s0/m1n32k128, left: HiF4X2, right: E1M2X2, shape: [1, 32, 128], tag: exact, digest: 2bb10d048064d3d567221bcc25fcd18a}
- {id: E1M2X2-E1M2X2/least/s0/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: least, digest: 2333ca7324498868ebf0066e7b8324e2}
- {id: E1M2X2-E1M2X2/codes-of-a/s0.cols3/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: codes-of-a, extra_columns: 3, digest: 59b45437cd665b038c3210c4ef66db24}
- {id: E1M2X2-E1M2X2/codes-of-b/s0.omit/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, digest: 404e02c8dd5c042c034793e8835eb13f}
- {id: E1M2X2-E1M2X2/specials/s0.cc1/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: specials, cctrl: 1, digest: 33c11d4781871a4560d62a14f63fc3a7}
- {id: E1M2X2-E1M2X2/rounding/s0/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: rounding, digest: 05e17ec673ea1524f990fde0c5e5771a}
- {id: E1M2X2-E1M2X2/exact/s0.dnan/m1n16k32, left: E1M2X2, right: E1M2X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: b4d02656670a4fa006a4356737940dc7}
- {id: HiF4X2-HiF4X2/exact/s0.cols3.dnan/m1n32k64, left: HiF4X2, right: HiF4X2, shape: [1, 32, 64], tag: exact, extra_columns: 3, nan_prior: true, digest: 220eb88cfc9ea891bfe3736d44fcd2ab}
- {id: HiF4X2-HiF4X2/exact/s0.omit.dnan/m1n31k65, left: HiF4X2, right: HiF4X2, shape: [1, 31, 65], tag: exact, omit_right: true, nan_prior: true, digest: 0e33652a9877a29d53378b0ef3bbb775}
- {id: HiF4X2-HiF4X2/exact/s0.omit/m1n32k1024, left: HiF4X2, right: HiF4X2, shape: [1, 32, 1024], tag: exact, omit_right: true, digest: c1c7edd8c5368d2b77dc8dc1a26c8baa}
- {id: HiF4X2-HiF4X2/exact/s0.m32.cols3.cc1.dnan/m1n32k64, left: HiF4X2, right: HiF4X2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, extra_columns: 3, cctrl: 1, nan_prior: true, digest: 8dfd68ffd5d74e35b45a5a2f64106cb7}
- {id: HiF4X2-E5M2/exact/s0/m1n31k130, left: HiF4X2, right: E5M2, shape: [1, 31, 130], tag: exact, digest: a8bd72db7fc1b5916195c2f384152324}
- {id: E2M1X2-HiF4X2/exact/s0.cols3/m1n32k128, left: E2M1X2, right: HiF4X2, shape: [1, 32, 128], tag: exact, extra_columns: 3, digest: 353c1e235278b5a7abfda07b99cd809f}
- {id: HiF4X2-HiF4X2/least/s0.omit/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: least, omit_right: true, digest: f54bc479ecdd05239226e72a584e46ef}
- {id: HiF4X2-HiF4X2/codes-of-a/s0.cc1/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: codes-of-a, cctrl: 1, digest: 39ea03fb4da0d50cc2fc2df3b6cf3577}
- {id: HiF4X2-HiF4X2/codes-of-b/s0.omit.cols3/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, extra_columns: 3, digest: 10f46ff7b6da0be7845cc48c9ee92057}
- {id: HiF4X2-HiF4X2/specials/s0.cc1/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: specials, cctrl: 1, digest: c28a1df1b8360ea99776787bff500ebc}
- {id: HiF4X2-HiF4X2/rounding/s0.omit/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: rounding, omit_right: true, digest: 707260f5e187571d6e26f215baa455a8}
- {id: HiF4X2-HiF4X2/exact/s0.dnan/m1n16k32, left: HiF4X2, right: HiF4X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 4447d21b8c125c3778b74b458c7de6ff}
