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
- {id: FP16-FP16/exact/s0.omit/m1n64k64, left: FP16, right: FP16, shape: [1, 64, 64], tag: exact, omit_right: true, digest: 38bc90895411ec985f8796b6f564adac}
- {id: FP16-FP16/exact/s0.dnan/m1n129k65, left: FP16, right: FP16, shape: [1, 129, 65], tag: exact, nan_prior: true, digest: 65ed119a9dbd05b8052c9f81fa7f2ce4}
- {id: FP16-FP16/exact/s0.omit.dnan/m1n128k256, left: FP16, right: FP16, shape: [1, 128, 256], tag: exact, omit_right: true, nan_prior: true, digest: 11dc833acea957547102744fa30a901e}
- {id: FP16-FP16/exact/s0.m32/m1n64k64, left: FP16, right: FP16, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, digest: d6c88496991f86f83727bdce2b6e5259}
- {id: FP16-E2M1X2/exact/s0.cols3.dnan/m1n31k130, left: FP16, right: E2M1X2, shape: [1, 31, 130], tag: exact, extra_columns: 3, nan_prior: true, digest: e007e5f1a035ce75f6099b3304430f0b}
- {id: E5M2-FP16/exact/s0/m1n32k128, left: E5M2, right: FP16, shape: [1, 32, 128], tag: exact, digest: 8194bbb13f761277e9baea17722293c6}
- {id: FP16-FP16/least/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: least, digest: 00e6febef4a021ba360096c336d1a776}
- {id: FP16-FP16/codes-of-a/s0/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-a, digest: 91e656a716aa114b632e1bee5608293b}
- {id: FP16-FP16/codes-of-b/s0.omit/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: a75619a318a2924395826c3e1a7f7910}
- {id: FP16-FP16/specials/s0.cc1/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: specials, cctrl: 1, digest: 846341026a2052d7cbc6cef1448e7753}
- {id: FP16-FP16/rounding/s0.cols3.cc1/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: rounding, extra_columns: 3, cctrl: 1, digest: 4f18433ebd8c7f372a62f23b5ae69d30}
- {id: FP16-FP16/exact/s0.dnan/m1n16k32, left: FP16, right: FP16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: cebf0677433de42a861c1a22867ed4fc}
- {id: BF16-BF16/exact/s0.omit.dnan/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, omit_right: true, nan_prior: true, digest: 9f127eee06005c03bdd973a287b9bfde}
- {id: BF16-BF16/exact/s0.cc1.dnan/m1n129k65, left: BF16, right: BF16, shape: [1, 129, 65], tag: exact, cctrl: 1, nan_prior: true, digest: 82aa6e999572dd23fb9a4d4901443f93}
- {id: BF16-BF16/exact/s0.omit.cols3.dnan/m1n128k256, left: BF16, right: BF16, shape: [1, 128, 256], tag: exact, omit_right: true, extra_columns: 3, nan_prior: true, digest: f4a5c263055e19fa16d7f1c514c37fda}
- {id: BF16-BF16/exact/s0.m32.cols3/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, extra_columns: 3, digest: 60a12d29b08f4f819ad4ca3441d8bcec}
- {id: BF16-FP16/exact/s0/m1n41k130, left: BF16, right: FP16, shape: [1, 41, 130], tag: exact, digest: e275dcb3c0b86cf0a91e4b9242cd08ae}
- {id: FP16-BF16/exact/s0/m1n32k128, left: FP16, right: BF16, shape: [1, 32, 128], tag: exact, digest: 15212a4c3e5f041c827ace251c3a0d7c}
- {id: BF16-BF16/least/s0.cols3/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: least, extra_columns: 3, digest: edafde3568444525d69560475722f8b7}
- {id: BF16-BF16/codes-of-a/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-a, digest: 781bb101a0b0f2b6f5e54626454fc690}
- {id: BF16-BF16/codes-of-b/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-b, digest: 9af4913a76df5f496de83fd95ebbc594}
- {id: BF16-BF16/specials/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: specials, digest: 7347006d88400ecb687f855840a6bb94}
- {id: BF16-BF16/rounding/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: rounding, digest: 4e7cd9c9c0cb1a241398307b0ab24d17}
- {id: BF16-BF16/exact/s0.dnan/m1n16k32, left: BF16, right: BF16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 707240e16eb74b04abdb44414eac60b7}
- {id: E4M3-E4M3/exact/s0.dnan/m1n32k64, left: E4M3, right: E4M3, shape: [1, 32, 64], tag: exact, nan_prior: true, digest: 36bb619cd7edd17b65143d4d75d5c899}
- {id: E4M3-E4M3/exact/s0.omit.dnan/m1n31k65, left: E4M3, right: E4M3, shape: [1, 31, 65], tag: exact, omit_right: true, nan_prior: true, digest: 425ea5cd258fac4e1c4edd5f06627b45}
- {id: E4M3-E4M3/exact/s0.dnan/m1n32k512, left: E4M3, right: E4M3, shape: [1, 32, 512], tag: exact, nan_prior: true, digest: 96c2c29bdc216fc663a31b21f0a0a623}
- {id: E4M3-E4M3/exact/s0.m32.omit/m1n32k64, left: E4M3, right: E4M3, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, digest: 88edeebff03f0368463cfac78a260467}
- {id: E4M3-E2M1X2/exact/s0/m1n31k130, left: E4M3, right: E2M1X2, shape: [1, 31, 130], tag: exact, digest: fb4434aaf00c982534d6102cb75c96bb}
- {id: BF16-E4M3/exact/s0.cc1.dnan/m1n32k128, left: BF16, right: E4M3, shape: [1, 32, 128], tag: exact, cctrl: 1, nan_prior: true, digest: dac6651a66b94f8c47223c7c6cad5d73}
- {id: E4M3-E4M3/least/s0/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: least, digest: 03c3c725529538bfc5b434f966c63cf1}
- {id: E4M3-E4M3/codes-of-a/s0.omit.cols3/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: codes-of-a, omit_right: true, extra_columns: 3, digest: d57bf19f34a311de3ac619586557dd7b}
- {id: E4M3-E4M3/codes-of-b/s0.omit.cc1/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, cctrl: 1, digest: 0ae6159a2c9018eb2458c03b92d5acc0}
- {id: E4M3-E4M3/specials/s0/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: specials, digest: 13b85cd6f08bc961d238e6a5c670f856}
- {id: E4M3-E4M3/rounding/s0.omit.cols3/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: rounding, omit_right: true, extra_columns: 3, digest: d29126ff806386e018026e44f7379ca8}
- {id: E4M3-E4M3/exact/s0.dnan/m1n16k32, left: E4M3, right: E4M3, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 6d96fdfea3e12f9f49ec4bc81d5b792f}
- {id: E5M2-E5M2/exact/s0/m1n32k64, left: E5M2, right: E5M2, shape: [1, 32, 64], tag: exact, digest: 2fa5ccd96f9ba97a1cd7527adc366b6b}
- {id: E5M2-E5M2/exact/s0.omit.cc1/m1n31k65, left: E5M2, right: E5M2, shape: [1, 31, 65], tag: exact, omit_right: true, cctrl: 1, digest: 7545e9bfc2e76c541ad63a6865495b66}
- {id: E5M2-E5M2/exact/s0.omit/m1n32k512, left: E5M2, right: E5M2, shape: [1, 32, 512], tag: exact, omit_right: true, digest: 8be1c224f58eb66b2b765d02b336f161}
- {id: E5M2-E5M2/exact/s0.m32.omit.cols3/m1n32k64, left: E5M2, right: E5M2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, extra_columns: 3, digest: a35abb1d1b9ff7125e004dbabe611ade}
- {id: E5M2-E1M2X2/exact/s0/m1n31k130, left: E5M2, right: E1M2X2, shape: [1, 31, 130], tag: exact, digest: a199bf8d0314afe7f1b51ae3881e95ba}
- {id: HiF4X2-E5M2/exact/s0.dnan/m1n32k128, left: HiF4X2, right: E5M2, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: e9f6aaf0484cbf9357af9b9d7db63cc6}
- {id: E5M2-E5M2/least/s0.omit/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: least, omit_right: true, digest: f1c788ef8a276a374433f1ce7d932b04}
- {id: E5M2-E5M2/codes-of-a/s0.omit.cc1/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: codes-of-a, omit_right: true, cctrl: 1, digest: d37c35f4cedce22fd2c7f239ef1e771f}
- {id: E5M2-E5M2/codes-of-b/s0.omit.cols3/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, extra_columns: 3, digest: 765ec857f1d748b57b65075a2c231ede}
- {id: E5M2-E5M2/specials/s0.cols3/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: specials, extra_columns: 3, digest: 16e80bf80cda30ac953ea7aa055d46cf}
- {id: E5M2-E5M2/rounding/s0.cols3/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: rounding, extra_columns: 3, digest: 70dd73d4c5ad341980f5b39c2fada0e7}
- {id: E5M2-E5M2/exact/s0.dnan/m1n16k32, left: E5M2, right: E5M2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: cf2735bfd29f8794df8f98762452fb19}
- {id: E2M1X2-E2M1X2/exact/s0.omit.cols3.dnan/m1n32k64, left: E2M1X2, right: E2M1X2, shape: [1, 32, 64], tag: exact, omit_right: true, extra_columns: 3, nan_prior: true, digest: d175b87af5a83fbf6ec2358341b9a5f5}
- {id: E2M1X2-E2M1X2/exact/s0.omit.dnan/m1n31k65, left: E2M1X2, right: E2M1X2, shape: [1, 31, 65], tag: exact, omit_right: true, nan_prior: true, digest: 0a3c41702d2272d70e1719e360473462}
- {id: E2M1X2-E2M1X2/exact/s0.dnan/m1n32k1024, left: E2M1X2, right: E2M1X2, shape: [1, 32, 1024], tag: exact, nan_prior: true, digest: 1e8c787a4b82952498eb274293dbd65e}
- {id: E2M1X2-E2M1X2/exact/s0.m32.omit.cols3/m1n32k64, left: E2M1X2, right: E2M1X2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, extra_columns: 3, digest: 6c555e49dd921a15979c8edc93a0ed1c}
- {id: E2M1X2-E1M2X2/exact/s0.dnan/m1n31k130, left: E2M1X2, right: E1M2X2, shape: [1, 31, 130], tag: exact, nan_prior: true, digest: 3368542778b888682b0a06901290d04e}
- {id: FP16-E2M1X2/exact/s0.dnan/m1n32k128, left: FP16, right: E2M1X2, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: 05f10f0adbb9a8cf376d60619b807c57}
- {id: E2M1X2-E2M1X2/least/s0.omit/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: least, omit_right: true, digest: 94731ed6e84ef8689e89c5c8a7c7e267}
- {id: E2M1X2-E2M1X2/codes-of-a/s0.omit/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: codes-of-a, omit_right: true, digest: a412a3b96a6e12590af4e18491737534}
- {id: E2M1X2-E2M1X2/codes-of-b/s0.cols3/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: codes-of-b, extra_columns: 3, digest: c0ad3b557dc10b1c7d75e60ae849cc6e}
- {id: E2M1X2-E2M1X2/specials/s0.cols3.cc1/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: specials, extra_columns: 3, cctrl: 1, digest: 8b81d0b373e74245ca15abdebeb5c4f7}
- {id: E2M1X2-E2M1X2/rounding/s0/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: rounding, digest: 65ba29790ce8cf8749d3f01f73953da4}
- {id: E2M1X2-E2M1X2/exact/s0.dnan/m1n16k32, left: E2M1X2, right: E2M1X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 747f52f6ffc23ae2e8e4b9374899ef91}
- {id: E1M2X2-E1M2X2/exact/s0.omit.dnan/m1n32k64, left: E1M2X2, right: E1M2X2, shape: [1, 32, 64], tag: exact, omit_right: true, nan_prior: true, digest: 9cb189a3a6be05dcac0a7b714abecc07}
- {id: E1M2X2-E1M2X2/exact/s0/m1n31k65, left: E1M2X2, right: E1M2X2, shape: [1, 31, 65], tag: exact, digest: f8255e4e172d331ea5f70f51ac5b6b0b}
- {id: E1M2X2-E1M2X2/exact/s0.omit.dnan/m1n32k1024, left: E1M2X2, right: E1M2X2, shape: [1, 32, 1024], tag: exact, omit_right: true, nan_prior: true, digest: d03ad47ce858bb37c25e394d308d1b57}
- {id: E1M2X2-E1M2X2/exact/s0.m32.omit.cols3.dnan/m1n32k64, left: E1M2X2, right: E1M2X2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, extra_columns: 3, nan_prior: true, digest: 863db835e0dce54a3c620e2da66bbd45}
- {id: E1M2X2-E4M3/exact/s0/m1n31k130, left: E1M2X2, right: E4M3, shape: [1, 31, 130], tag: exact, digest: afb9daff16799b6df565b3c26f8a8768}
- {id: HiF4X2-E1M2X2/exact/s0/m1n32k128, left: HiF4X2, right: E1M2X2, shape: [1, 32, 128], tag: exact, digest: 4c1439ff9478daacdf467e9ec190192a}
- {id: E1M2X2-E1M2X2/least/s0/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: least, digest: 04df4b08ab82a2ee2fbc13be1a529004}
- {id: E1M2X2-E1M2X2/codes-of-a/s0.cols3/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: codes-of-a, extra_columns: 3, digest: 9773cee5db76fb2e077828ca6daf3797}
- {id: E1M2X2-E1M2X2/codes-of-b/s0.omit/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, digest: 9222e900f181473a64bfe62e5bb23a52}
- {id: E1M2X2-E1M2X2/specials/s0.cc1/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: specials, cctrl: 1, digest: d6b74a7fbbf77ecdb4ae219bba74a6ad}
- {id: E1M2X2-E1M2X2/rounding/s0/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: rounding, digest: 4634787f5c41643d8ca6bb50453b713b}
- {id: E1M2X2-E1M2X2/exact/s0.dnan/m1n16k32, left: E1M2X2, right: E1M2X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 8699b12e0f7dec492fa78855dada53c2}
- {id: HiF4X2-HiF4X2/exact/s0.cols3.dnan/m1n32k64, left: HiF4X2, right: HiF4X2, shape: [1, 32, 64], tag: exact, extra_columns: 3, nan_prior: true, digest: 2d1301647e636c94c86782e0f3161af1}
- {id: HiF4X2-HiF4X2/exact/s0.omit.dnan/m1n31k65, left: HiF4X2, right: HiF4X2, shape: [1, 31, 65], tag: exact, omit_right: true, nan_prior: true, digest: 0b057ec53bb52bd37e8eff5d78d75053}
- {id: HiF4X2-HiF4X2/exact/s0.omit/m1n32k1024, left: HiF4X2, right: HiF4X2, shape: [1, 32, 1024], tag: exact, omit_right: true, digest: f8dd937582a3fe9ea85c3a9ce8683161}
- {id: HiF4X2-HiF4X2/exact/s0.m32.cols3.cc1.dnan/m1n32k64, left: HiF4X2, right: HiF4X2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, extra_columns: 3, cctrl: 1, nan_prior: true, digest: fc9fd2469792d9bcd4514bde9fbe3330}
- {id: HiF4X2-FP16/exact/s0/m1n41k130, left: HiF4X2, right: FP16, shape: [1, 41, 130], tag: exact, digest: f92796c4b961018a6c891a7c12010f1f}
- {id: E4M3-HiF4X2/exact/s0.cc1/m1n32k128, left: E4M3, right: HiF4X2, shape: [1, 32, 128], tag: exact, cctrl: 1, digest: 011c8760aaa251b33cedab700d2a1e41}
- {id: HiF4X2-HiF4X2/least/s0.omit/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: least, omit_right: true, digest: 922829c5f8b7bc0a5920c9b928f455a4}
- {id: HiF4X2-HiF4X2/codes-of-a/s0.cc1/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: codes-of-a, cctrl: 1, digest: d6e21e59f7b63dba58db9cf17807b872}
- {id: HiF4X2-HiF4X2/codes-of-b/s0.omit.cols3/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, extra_columns: 3, digest: 2d3d7081657ed7286d381252defe7e0d}
- {id: HiF4X2-HiF4X2/specials/s0.cc1/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: specials, cctrl: 1, digest: b4c4e853bd6264a427dcbe6449d2be95}
- {id: HiF4X2-HiF4X2/rounding/s0.omit/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: rounding, omit_right: true, digest: 87cd05aca7534918eb07264fabb08ca5}
- {id: HiF4X2-HiF4X2/exact/s0.dnan/m1n16k32, left: HiF4X2, right: HiF4X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 240bafa3574c7d2a0b4d6225861ef0e3}
