schema: tilecert-manifest/1
tier: core
seed: 0
count: 127186
digest: 7f475642eaef7c5ccf6eeb2ea88dd661c32789e2e5961489ecacd27272e8ed1f
suites:
  legality:
    revision: PTO ISA 0.58.4
    count: 104788
    coverage:
      functions by Shared count: {bins: 160, covered: 160}
      pairs of type codes: {bins: 1024, covered: 1024}
      reasons: {bins: 6, covered: 6}
      K of scale group counts: {bins: 35, covered: 35}
    groups:
      legality/TMATMUL: {count: 3524, digest: 35216c9c2d9b22a747145e60a850e848, arrays: false}
      legality/TMATMUL_BIAS: {count: 3524, digest: cc901dca06cda6da46833c37e42a6da6, arrays: false}
      legality/TMATMUL_ACC: {count: 3524, digest: c2a240a061cbc0e6bbf0c9763825a67f, arrays: false}
      legality/function3: {count: 3125, digest: 79616404c165d2403b4fda2cabef6ea4, arrays: false}
      legality/TMATMUL_MX: {count: 3524, digest: 935b121ff3c00056e03876d6a4c13c08, arrays: false}
      legality/TMATMUL_MX_BIAS: {count: 3524, digest: f24c65797769b585639b4b08ea6bce5e, arrays: false}
      legality/TMATMUL_MX_ACC: {count: 3524, digest: 4ab01e1b792379715f683f09b6f241ef, arrays: false}
      legality/function7: {count: 3125, digest: 4ab10b37272ea33b9f266ee9775b9407, arrays: false}
      legality/function8: {count: 3125, digest: 3a8fcf65210db904738bfc09562e667c, arrays: false}
      legality/function9: {count: 3125, digest: 81f62ee4a4fbebc47be1e1b16915e98c, arrays: false}
      legality/function10: {count: 3125, digest: 023146d7c9e3e201469efa8220563343, arrays: false}
      legality/function11: {count: 3125, digest: 7f18809355473ca3d685eb5fea0d2ab3, arrays: false}
      legality/function12: {count: 3125, digest: b55dfba0fea41dbc2d8dc46924f16e18, arrays: false}
      legality/function13: {count: 3125, digest: e9f72b1e2362226a670bc35780c460bf, arrays: false}
      legality/function14: {count: 3125, digest: 7dd430669e4c1ecb5fddde5ce2aeb9ae, arrays: false}
      legality/function15: {count: 3125, digest: ebdd4f36a2ee6eec3dc8d3eaf21c400a, arrays: false}
      legality/TGEMV: {count: 3524, digest: fd54e6d47f7d9ab91b504e84cfdea180, arrays: false}
      legality/TGEMV_BIAS: {count: 3524, digest: 9535cf74427138e0f85188278a81d89b, arrays: false}
      legality/TGEMV_ACC: {count: 3524, digest: 3c99396fd16272fc819a148bd4bac764, arrays: false}
      legality/function19: {count: 3125, digest: 954352aa64fe473be2db0c694caccc01, arrays: false}
      legality/TGEMV_MX: {count: 3524, digest: f03b78643cca00ce9871c1f920687a17, arrays: false}
      legality/TGEMV_MX_BIAS: {count: 3524, digest: 0aacfea11c3468bdc8c35174febc3e9f, arrays: false}
      legality/TGEMV_MX_ACC: {count: 3524, digest: 44c7f970470e2c3178bb25065b441041, arrays: false}
      legality/function23: {count: 3125, digest: 041904d2454b5b097fa82d4c176a4439, arrays: false}
      legality/function24: {count: 3125, digest: d5a139192c07d3f6750b7a1ed407410f, arrays: false}
      legality/function25: {count: 3125, digest: b3c6fd5bc1d579386dbd746db52b2423, arrays: false}
      legality/function26: {count: 3125, digest: 2ef381ffff7436446d9f19c04299255b, arrays: false}
      legality/function27: {count: 3125, digest: 61b1edeb3462f42a7640dbf6bcfdaa9e, arrays: false}
      legality/function28: {count: 3125, digest: a3612973a04cf9cc12bdcf1be428bcc5, arrays: false}
      legality/function29: {count: 3125, digest: 09282785ba61befc27ad2ab358e552e9, arrays: false}
      legality/function30: {count: 3125, digest: f98ef590f3a6295a31915c50c5a58334, arrays: false}
      legality/function31: {count: 3125, digest: ae21b96d59e134b32651f764e517fbbf, arrays: false}
  matmul:
    revision: PTO ISA 0.58.4
    count: 21823
    coverage:
      legal combinations: {bins: 2532, covered: 2532}
      K boundaries by layout: {bins: 1512, covered: 1512}
      Shared matrices and transposes: {bins: 96, covered: 96}
      element codes: {bins: 24384, covered: 24384}
      N boundaries: {bins: 180, covered: 180}
      M boundaries: {bins: 324, covered: 324}
      result classes: {bins: 100, covered: 100}
      scale codes: {bins: 1024, covered: 1024}
      HiF4 exponent bits: {bins: 48, covered: 48}
      CScale exponents: {bins: 256, covered: 256}
      switches: {bins: 6, covered: 6}
      families and patterns: {bins: 53, covered: 53}
      defects: {bins: 152, covered: 152}
    groups:
      matmul/pairs/TMATMUL: {count: 1458, digest: 19080ee62764ed8f69f0215d7a0f8353, arrays: true}
      matmul/pairs/TMATMUL_BIAS: {count: 1458, digest: 6d8119b04aeffa02e70a043ace822626, arrays: true}
      matmul/pairs/TMATMUL_ACC: {count: 1458, digest: 8df7d6b100a2f33e1491fd3a00c25d0e, arrays: true}
      matmul/pairs/TMATMUL_MX: {count: 441, digest: a4bfbed7a22829f8b28c854a1b900365, arrays: true}
      matmul/pairs/TMATMUL_MX_BIAS: {count: 441, digest: 72b0d152c06bb9dcf6af7aeedf665353, arrays: true}
      matmul/pairs/TMATMUL_MX_ACC: {count: 441, digest: c2dc4adb10021624fb40d064fbc124a2, arrays: true}
      matmul/pairs/TGEMV: {count: 486, digest: 889430850fae02119700a9b5082ddbcb, arrays: true}
      matmul/pairs/TGEMV_BIAS: {count: 486, digest: 2494a62efb7922103127ba9f5912c0cb, arrays: true}
      matmul/pairs/TGEMV_ACC: {count: 486, digest: da8321eb3fc00141dc5f78872c680d3b, arrays: true}
      matmul/pairs/TGEMV_MX: {count: 147, digest: fc23bd7939f28423c1708050e58c5752, arrays: true}
      matmul/pairs/TGEMV_MX_BIAS: {count: 147, digest: ee3f8f9926c33d3cce32c8f103c59ad2, arrays: true}
      matmul/pairs/TGEMV_MX_ACC: {count: 147, digest: 7538fc3aaa6b9ed622872d3e124c9187, arrays: true}
      matmul/shapes/TMATMUL: {count: 560, digest: d8f1a2895a0f018b19823725cff39ed3, arrays: true}
      matmul/shapes/TMATMUL_BIAS: {count: 562, digest: 09fc247f084d84e6ec14bdc0f8488cc2, arrays: true}
      matmul/shapes/TMATMUL_ACC: {count: 561, digest: b0a8c2bf11075baf6a99bb68f0832af6, arrays: true}
      matmul/shapes/TMATMUL_MX: {count: 619, digest: d9f148e8f1e52bffc73f861250ac07f7, arrays: true}
      matmul/shapes/TMATMUL_MX_BIAS: {count: 622, digest: 5b3449795907ddc80f323d03157d38c5, arrays: true}
      matmul/shapes/TMATMUL_MX_ACC: {count: 616, digest: cfc5b2de438d7b5d434583eb1d9c6259, arrays: true}
      matmul/shapes/TGEMV: {count: 178, digest: 5d523305be348b2afa005e6dcdd7a3b9, arrays: true}
      matmul/shapes/TGEMV_BIAS: {count: 178, digest: 2de09983c5396660c8823db69a70b8d4, arrays: true}
      matmul/shapes/TGEMV_ACC: {count: 178, digest: 749392deca3f7bea5beeb17feae575da, arrays: true}
      matmul/shapes/TGEMV_MX: {count: 242, digest: c435b17cdd02e888649ce1a3b5d5325c, arrays: true}
      matmul/shapes/TGEMV_MX_BIAS: {count: 242, digest: aab8caea5480d05c7cc7990180469a1f, arrays: true}
      matmul/shapes/TGEMV_MX_ACC: {count: 239, digest: e0538e277265fa9eca9311bfd2db928c, arrays: true}
      matmul/codes/TMATMUL: {count: 81, digest: 4bd668178ca3aff08e4d7cf9846f4dc0, arrays: true}
      matmul/codes/TMATMUL_BIAS: {count: 81, digest: f9e1ceadd9b5bec04f44f3b265cfca01, arrays: true}
      matmul/codes/TMATMUL_ACC: {count: 97, digest: e3b863e14f440abd5010be8925916b70, arrays: true}
      matmul/codes/TMATMUL_MX: {count: 125, digest: 7e3f281231955cbef3b6f49da00b0793, arrays: true}
      matmul/codes/TMATMUL_MX_BIAS: {count: 125, digest: 2ba37bd12a5d387f386e4e6df95fb738, arrays: true}
      matmul/codes/TMATMUL_MX_ACC: {count: 141, digest: f8eaf0a490b21793902341a0a01bd394, arrays: true}
      matmul/codes/TGEMV: {count: 143, digest: 68728f41b7e7280559f5b5fe30509394, arrays: true}
      matmul/codes/TGEMV_BIAS: {count: 143, digest: 430a7f0b991c57cd5646fde4fe087f07, arrays: true}
      matmul/codes/TGEMV_ACC: {count: 143, digest: b00a25e60da583cfbde0c550261883a3, arrays: true}
      matmul/codes/TGEMV_MX: {count: 327, digest: 04c2528c5514ddd222161617670547ef, arrays: true}
      matmul/codes/TGEMV_MX_BIAS: {count: 327, digest: 9cc1f4df6735dec09cbb074c2f46e5df, arrays: true}
      matmul/codes/TGEMV_MX_ACC: {count: 327, digest: f57f7d26675ead809f9b167e6a73c9d5, arrays: true}
      matmul/patterns/TMATMUL: {count: 414, digest: 06c874e19ea05a4c85013fc5ff25f4d8, arrays: true}
      matmul/patterns/TMATMUL_BIAS: {count: 498, digest: 385f453206d719517b0608d598b73ff8, arrays: true}
      matmul/patterns/TMATMUL_ACC: {count: 450, digest: 4d59e7b984599149abc4313242885e8d, arrays: true}
      matmul/patterns/TMATMUL_MX: {count: 155, digest: ce0e0957f1e2957fbc2db11cb5976fdd, arrays: true}
      matmul/patterns/TMATMUL_MX_BIAS: {count: 204, digest: d870fc69868aded8ad31b3132ce33a91, arrays: true}
      matmul/patterns/TMATMUL_MX_ACC: {count: 194, digest: 31fe1612b6585c7e5c21d16427f8641c, arrays: true}
      matmul/patterns/TGEMV: {count: 252, digest: 988ed4896ad3ba7420d2961ac40d2b15, arrays: true}
      matmul/patterns/TGEMV_BIAS: {count: 327, digest: 4e287767ce29fad1c1163dcb8d81d8e8, arrays: true}
      matmul/patterns/TGEMV_ACC: {count: 338, digest: fb55cf66c09d9d5504e903c587d2a56d, arrays: true}
      matmul/patterns/TGEMV_MX: {count: 81, digest: c07a0d21f29defbd7aab8baed25676a9, arrays: true}
      matmul/patterns/TGEMV_MX_BIAS: {count: 123, digest: 0d1c9e71636d9a8dcb072a8048c18bcf, arrays: true}
      matmul/patterns/TGEMV_MX_ACC: {count: 138, digest: 1040cec03972aa4a83e821a5cc8e4483, arrays: true}
      matmul/values/TMATMUL: {count: 252, digest: a2326912e103ad94deb40e8dd507f0e8, arrays: true}
      matmul/values/TMATMUL_BIAS: {count: 258, digest: e2f6abcda09dc5b47391533b6b051b64, arrays: true}
      matmul/values/TMATMUL_ACC: {count: 257, digest: a73d830977dccafee8aa2f0204edbaae, arrays: true}
      matmul/values/TMATMUL_MX: {count: 123, digest: cd49654c8884fb39a078e311b175e65f, arrays: true}
      matmul/values/TMATMUL_MX_BIAS: {count: 124, digest: ad3bff78227d6529af06e3fd39bbc87e, arrays: true}
      matmul/values/TMATMUL_MX_ACC: {count: 122, digest: 69d0b7fec91787c2f8483d70bdf8121e, arrays: true}
      matmul/values/TGEMV: {count: 234, digest: d96d6aefd4c2579b2c34db5b2e99fcf5, arrays: true}
      matmul/values/TGEMV_BIAS: {count: 237, digest: 1083acd052e06bf34454affaeaa32004, arrays: true}
      matmul/values/TGEMV_ACC: {count: 237, digest: 5865c276f2228f61f97845f2028381df, arrays: true}
      matmul/values/TGEMV_MX: {count: 115, digest: dccf0c48992a91083b8b3a8749a15f23, arrays: true}
      matmul/values/TGEMV_MX_BIAS: {count: 114, digest: 955e1d41e4c68c7a95b0dd7814618a42, arrays: true}
      matmul/values/TGEMV_MX_ACC: {count: 108, digest: 8f3dfa5082c1ae80fb96411541712e32, arrays: true}
      matmul/reject/TMATMUL: {count: 88, digest: ac756ebb092b55237607145752fb1a8a, arrays: true}
      matmul/reject/TMATMUL_BIAS: {count: 117, digest: 3b04a22fa1eea199a6ffa8b999e0119e, arrays: true}
      matmul/reject/TMATMUL_ACC: {count: 151, digest: 9c8d5a617b93ede7859e911f991a30ab, arrays: true}
      matmul/reject/TMATMUL_MX: {count: 330, digest: fb2280540a69054d6e7e04e5f0e22359, arrays: true}
      matmul/reject/TMATMUL_MX_BIAS: {count: 362, digest: 823a32e1513df555edc015f4110566b1, arrays: true}
      matmul/reject/TMATMUL_MX_ACC: {count: 427, digest: 34b0a82f23e835d3d3f49c7e98f388e7, arrays: true}
      matmul/reject/TGEMV: {count: 32, digest: f0081faafe5c2da4b5774b173d418194, arrays: true}
      matmul/reject/TGEMV_BIAS: {count: 42, digest: fb34d7348e761e84f58c5c870f7e1448, arrays: true}
      matmul/reject/TGEMV_ACC: {count: 42, digest: cff979d09db7e97d5dbf2f323b8ed287, arrays: true}
      matmul/reject/TGEMV_MX: {count: 134, digest: 0b84cc1bd302b71b09bcf876698c7776, arrays: true}
      matmul/reject/TGEMV_MX_BIAS: {count: 146, digest: da71e10ac030777cabc4613ac323124b, arrays: true}
      matmul/reject/TGEMV_MX_ACC: {count: 144, digest: b5590c2ac44e55f3d532fe27c122a8b3, arrays: true}
  tensix:
    revision: Foundry matmul reader contract on Blackhole; tile bytes of ttnn 0.81.1
    count: 575
    coverage:
      B's format and layout by depth: {bins: 72, covered: 72}
      B's format and layout at depth 48: {bins: 6, covered: 6}
      shapes: {bins: 7, covered: 7}
      placement: {bins: 8, covered: 8}
      pressure: {bins: 5, covered: 5}
      refusals: {bins: 4, covered: 4}
      bank coordinates: {bins: 6, covered: 6}
      fills: {bins: 3, covered: 3}
    groups:
      tensix/ones: {count: 54, digest: 608364d261a1617b7aec21684afce9fa, arrays: true}
      tensix/square: {count: 42, digest: fbbd85adab1ac1d329af972af58097d4, arrays: true}
      tensix/primes: {count: 42, digest: 4df82acc3a1d040fe7145b8902e99c1b, arrays: true}
      tensix/oblong: {count: 36, digest: c7645465b5c4b533d9b55e70deb88085, arrays: true}
      tensix/divisors: {count: 48, digest: 67b6cd9a0ffcde7116bcbb7e592a1d13, arrays: true}
      tensix/shrunk: {count: 66, digest: 9122990edd41da0e7735f54be94f56c8, arrays: true}
      tensix/handed: {count: 42, digest: cee29fc45259d128cd34e839d3dd40ec, arrays: true}
      tensix/non-divisor: {count: 48, digest: 3ff6e6c4fd2374cbabc8b7e8121db841, arrays: true}
      tensix/deep: {count: 18, digest: abd0c6fea946867a779fabd721df0e6f, arrays: true}
      tensix/dense: {count: 24, digest: ecd345e4921660191eeedf9584df04f4, arrays: true}
      tensix/banks: {count: 30, digest: 0673cf91970906600bb2a5d9a2c5e633, arrays: true}
      tensix/addresses: {count: 36, digest: d8701329a427041c7a1b74338b41caa6, arrays: true}
      tensix/cb-indices: {count: 16, digest: 216ef3a3c7e880dd82ce638bf972eecb, arrays: true}
      tensix/zero-dimension: {count: 30, digest: 2b357f05470db55ffcf29043d8021748, arrays: true}
      tensix/l1-limit: {count: 36, digest: 9fc91428a96fd4ab0de7eb37148bd12f, arrays: true}
      tensix/long-sides: {count: 6, digest: 2a012746e8734912a0128f061b4fed6c, arrays: true}
      tensix/counter-wrap: {count: 1, digest: f54b9aa8b563a06f598b29c6269f9c2e, arrays: true}
