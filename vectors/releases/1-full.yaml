schema: tilecert-manifest/1
tier: full
seed: 0
count: 324734
digest: 71ad77521756c695c1e1a84a9f04b6b65d2bff4703dfc438a4f767b5331e8118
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
    count: 219333
    coverage:
      legal combinations: {bins: 2532, covered: 2532}
      K boundaries by layout: {bins: 1512, covered: 1512}
      Shared matrices and transposes: {bins: 96, covered: 96}
      blocks of 16-bit codes: {bins: 6144, covered: 6144}
      element codes: {bins: 24384, covered: 24384}
      N boundaries: {bins: 180, covered: 180}
      M boundaries: {bins: 324, covered: 324}
      result classes: {bins: 100, covered: 100}
      codes times every code: {bins: 10384, covered: 10384}
      scale codes: {bins: 1024, covered: 1024}
      HiF4 exponent bits: {bins: 48, covered: 48}
      CScale exponents: {bins: 256, covered: 256}
      switches: {bins: 6, covered: 6}
      families and patterns: {bins: 53, covered: 53}
      defects: {bins: 153, covered: 153}
      Local tiles at full capacity: {bins: 3, covered: 3}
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
      matmul/codes16/TMATMUL: {count: 2304, digest: 056ccdc9cf9fbc2969130a88361c73bb, arrays: true}
      matmul/codes16/TMATMUL_MX: {count: 1152, digest: 77661bea72bc200a8c8d4d4fe4cbbfa1, arrays: true}
      matmul/products/TMATMUL: {count: 246, digest: 73d11e15047a422940aec48c1b790190, arrays: true}
      matmul/products/TMATMUL_MX: {count: 95, digest: 276f6c32fc436f37e1a8ae29a300bebb, arrays: true}
      matmul/limits/TMATMUL: {count: 265, digest: fb8030e87e07f8eb6b327a7d11123123, arrays: true}
      matmul/limits/TMATMUL_BIAS: {count: 265, digest: 613b3c8efbefb0b2cbc4cf85db8e44b2, arrays: true}
      matmul/limits/TMATMUL_ACC: {count: 265, digest: 19d94ee9a129711e46cb3b8b5e83b311, arrays: true}
      matmul/limits/TMATMUL_MX: {count: 106, digest: 19b1116fc942ae5e2a2e0a75f6bb5e1e, arrays: true}
      matmul/limits/TMATMUL_MX_BIAS: {count: 106, digest: 6de399bda5c90f9142304e0cc5743e74, arrays: true}
      matmul/limits/TMATMUL_MX_ACC: {count: 106, digest: 775946a9b420093b20ad26362557d51f, arrays: true}
      matmul/limits/TGEMV: {count: 144, digest: 28b3198972929bce3f70abb7bc3aac66, arrays: true}
      matmul/limits/TGEMV_BIAS: {count: 144, digest: 1f23a077582b80f5a1222f7d65e1e6ff, arrays: true}
      matmul/limits/TGEMV_ACC: {count: 144, digest: 2c9edbfd3c8c9137728cacfbc8ed99d3, arrays: true}
      matmul/limits/TGEMV_MX: {count: 56, digest: e80525b6895adf1b2b32feaa78fcc48f, arrays: true}
      matmul/limits/TGEMV_MX_BIAS: {count: 56, digest: b1ae5e6144b93c583956afb7085df1a0, arrays: true}
      matmul/limits/TGEMV_MX_ACC: {count: 56, digest: 8d12136f19264f6feffa72a01c0386da, arrays: true}
      matmul/mixed-00/TMATMUL: {count: 1000, digest: 384f3fb1f4237c3535560e1935ed07dd, arrays: true}
      matmul/mixed-00/TMATMUL_BIAS: {count: 1000, digest: 082469ba81103abef2b5f326e6cbd134, arrays: true}
      matmul/mixed-00/TMATMUL_ACC: {count: 1000, digest: 258806dddb547aff76d09da095bf8847, arrays: true}
      matmul/mixed-00/TMATMUL_MX: {count: 1000, digest: f8b0c32f4d41bfecfeb25b600e4df130, arrays: true}
      matmul/mixed-00/TMATMUL_MX_BIAS: {count: 1000, digest: 68a1236b530d882213562c271e19cadb, arrays: true}
      matmul/mixed-00/TMATMUL_MX_ACC: {count: 1000, digest: 30b70b55cf6cc62c32695b986f01d517, arrays: true}
      matmul/mixed-00/TGEMV: {count: 1000, digest: b22bd087d3cc75a0a65f45ea708cc266, arrays: true}
      matmul/mixed-00/TGEMV_BIAS: {count: 1000, digest: 57fd81070fd087ca1baf3c84ee2c1219, arrays: true}
      matmul/mixed-00/TGEMV_ACC: {count: 1000, digest: 205b4947eb859f51f74058d84a2062cc, arrays: true}
      matmul/mixed-00/TGEMV_MX: {count: 1000, digest: 1608504345dc6e327706ada597d05e48, arrays: true}
      matmul/mixed-00/TGEMV_MX_BIAS: {count: 1000, digest: e7db7331eaf91fe2cff50abb67375c0e, arrays: true}
      matmul/mixed-00/TGEMV_MX_ACC: {count: 1000, digest: 59a069b9a2df8bbe3db83fdd0cfcb538, arrays: true}
      matmul/mixed-01/TMATMUL: {count: 1000, digest: 1cd8f8b132601f88ec5eb2f443f0e25f, arrays: true}
      matmul/mixed-01/TMATMUL_BIAS: {count: 1000, digest: e1ec2ed2671f5b3f992e4c6de28fb46d, arrays: true}
      matmul/mixed-01/TMATMUL_ACC: {count: 1000, digest: 97ba3074c79e1d32b945e27df845b042, arrays: true}
      matmul/mixed-01/TMATMUL_MX: {count: 1000, digest: 22ee9ee8c40eaf60b0df49cd287ba7c9, arrays: true}
      matmul/mixed-01/TMATMUL_MX_BIAS: {count: 1000, digest: d841f2df4e2de4e7ad18079f86c35f66, arrays: true}
      matmul/mixed-01/TMATMUL_MX_ACC: {count: 1000, digest: 9267a6c3cff70acb8dc4d91d8a059f97, arrays: true}
      matmul/mixed-01/TGEMV: {count: 1000, digest: b7562238490be0ff78f245bc609c58ac, arrays: true}
      matmul/mixed-01/TGEMV_BIAS: {count: 1000, digest: 27f9e1890b2238d5d5394677061c0608, arrays: true}
      matmul/mixed-01/TGEMV_ACC: {count: 1000, digest: 57e81bb329a769a24578aed1e8f7297d, arrays: true}
      matmul/mixed-01/TGEMV_MX: {count: 1000, digest: a6cf53549a01e96b569e2a60a412585e, arrays: true}
      matmul/mixed-01/TGEMV_MX_BIAS: {count: 1000, digest: 541f761aeeb3461b210e623382344203, arrays: true}
      matmul/mixed-01/TGEMV_MX_ACC: {count: 1000, digest: d290a163eb684b01a248f4a9b9cd48de, arrays: true}
      matmul/mixed-02/TMATMUL: {count: 1000, digest: d89857f9913b1931c2e83f7605ae6c08, arrays: true}
      matmul/mixed-02/TMATMUL_BIAS: {count: 1000, digest: 8874c79a2423e97e8cd402bd30eda33b, arrays: true}
      matmul/mixed-02/TMATMUL_ACC: {count: 1000, digest: af5877d5d93479a2030ce816350d320c, arrays: true}
      matmul/mixed-02/TMATMUL_MX: {count: 1000, digest: d012edee6e674b090548b15925c9fd83, arrays: true}
      matmul/mixed-02/TMATMUL_MX_BIAS: {count: 1000, digest: c1e0d3f38d54983a1f90e5bd429fe2f6, arrays: true}
      matmul/mixed-02/TMATMUL_MX_ACC: {count: 1000, digest: 15bb47aa5b1019e7987b68df7d3e4ad5, arrays: true}
      matmul/mixed-02/TGEMV: {count: 1000, digest: 30c32f394d8c632dbd5813f245850b69, arrays: true}
      matmul/mixed-02/TGEMV_BIAS: {count: 1000, digest: 16d078dda8279bd03ee89c0e0c96e2c9, arrays: true}
      matmul/mixed-02/TGEMV_ACC: {count: 1000, digest: 49a307509969a8542d43b29d69a45b32, arrays: true}
      matmul/mixed-02/TGEMV_MX: {count: 1000, digest: ca0c79ef9adfe78d710899e02d39f25e, arrays: true}
      matmul/mixed-02/TGEMV_MX_BIAS: {count: 1000, digest: 71df02936a684fe88c26e49a14728446, arrays: true}
      matmul/mixed-02/TGEMV_MX_ACC: {count: 1000, digest: 62fa637505cd51dcaadf51a525ce0db9, arrays: true}
      matmul/mixed-03/TMATMUL: {count: 1000, digest: 7cf6af7c7eb5550181b013c24e76bc9e, arrays: true}
      matmul/mixed-03/TMATMUL_BIAS: {count: 1000, digest: ec9c3c504d7b10812427824d21a510d8, arrays: true}
      matmul/mixed-03/TMATMUL_ACC: {count: 1000, digest: 067bf8d36d853c6882f4e96310fcb39f, arrays: true}
      matmul/mixed-03/TMATMUL_MX: {count: 1000, digest: 23d1d269c225a2d36351c5137080352d, arrays: true}
      matmul/mixed-03/TMATMUL_MX_BIAS: {count: 1000, digest: 692eabcf647a285ab0af00d88c711e8a, arrays: true}
      matmul/mixed-03/TMATMUL_MX_ACC: {count: 1000, digest: be7a7cfedcbedceb6001e8b388b07ccc, arrays: true}
      matmul/mixed-03/TGEMV: {count: 1000, digest: f4eb69dacd8bb5aa0621bf98f4e0d91f, arrays: true}
      matmul/mixed-03/TGEMV_BIAS: {count: 1000, digest: f99b6d9e595687cb53208bce539ec3c4, arrays: true}
      matmul/mixed-03/TGEMV_ACC: {count: 1000, digest: 4311338be17ace024fa1d038f17caf55, arrays: true}
      matmul/mixed-03/TGEMV_MX: {count: 1000, digest: 70c514d051ad335c022abbbdc684ae29, arrays: true}
      matmul/mixed-03/TGEMV_MX_BIAS: {count: 1000, digest: 565dbeba77104431830232c33cb9c6e1, arrays: true}
      matmul/mixed-03/TGEMV_MX_ACC: {count: 1000, digest: bc017b34a084bd2d7969c0296571dcfc, arrays: true}
      matmul/mixed-04/TMATMUL: {count: 1000, digest: 892b93f4d5c3e58cdbe3d59f8fab051b, arrays: true}
      matmul/mixed-04/TMATMUL_BIAS: {count: 1000, digest: 774f06f711d5d7301c1c65d1a4ee8a6d, arrays: true}
      matmul/mixed-04/TMATMUL_ACC: {count: 1000, digest: d546261df6f672e841c21b04a282bd98, arrays: true}
      matmul/mixed-04/TMATMUL_MX: {count: 1000, digest: 4f6c1ba829406ad45538f194437b74bd, arrays: true}
      matmul/mixed-04/TMATMUL_MX_BIAS: {count: 1000, digest: cb64d50fdc166ee62fe4f82d18d71042, arrays: true}
      matmul/mixed-04/TMATMUL_MX_ACC: {count: 1000, digest: 906c16700191725580d07104bb9d6f75, arrays: true}
      matmul/mixed-04/TGEMV: {count: 1000, digest: 52faad752365103a75bd21a0ca3ece3f, arrays: true}
      matmul/mixed-04/TGEMV_BIAS: {count: 1000, digest: edd1b7ee79ce5e8669cefc28ff2cafc6, arrays: true}
      matmul/mixed-04/TGEMV_ACC: {count: 1000, digest: 9027097b35f6b31de2ebe195df590a33, arrays: true}
      matmul/mixed-04/TGEMV_MX: {count: 1000, digest: 47507dbb464ec18ccc80b24c6bf1f9ec, arrays: true}
      matmul/mixed-04/TGEMV_MX_BIAS: {count: 1000, digest: 22e99220b876a7a49661a1e9e7b05c43, arrays: true}
      matmul/mixed-04/TGEMV_MX_ACC: {count: 1000, digest: 1d25e2e13c4df9bd73953aa04a8e9fbd, arrays: true}
      matmul/mixed-05/TMATMUL: {count: 1000, digest: a8339a70d5df9462ca391cbcfaca11e9, arrays: true}
      matmul/mixed-05/TMATMUL_BIAS: {count: 1000, digest: 27942e8966311731513c469dce7ca965, arrays: true}
      matmul/mixed-05/TMATMUL_ACC: {count: 1000, digest: e1f95e1f81ccb1d8fafa4ed79987a8f5, arrays: true}
      matmul/mixed-05/TMATMUL_MX: {count: 1000, digest: 372c19ab8c37f1a0e2d70f0815a2786c, arrays: true}
      matmul/mixed-05/TMATMUL_MX_BIAS: {count: 1000, digest: a37a0d537c8764ee1402415eca9d60d9, arrays: true}
      matmul/mixed-05/TMATMUL_MX_ACC: {count: 1000, digest: 39e60797036ebc457704b7dcb9a11c76, arrays: true}
      matmul/mixed-05/TGEMV: {count: 1000, digest: 4333bbfb2209b0858576608680e1eb37, arrays: true}
      matmul/mixed-05/TGEMV_BIAS: {count: 1000, digest: 32ba2bf2f621bf842cb0fc73050497e8, arrays: true}
      matmul/mixed-05/TGEMV_ACC: {count: 1000, digest: 725e1e514dd60fbb3d0bf5520da6a533, arrays: true}
      matmul/mixed-05/TGEMV_MX: {count: 1000, digest: 58f0b85d6cdc4069d3b7ba77dcfb4a8a, arrays: true}
      matmul/mixed-05/TGEMV_MX_BIAS: {count: 1000, digest: 7a87d3c1f76eb212753436a97aec5caa, arrays: true}
      matmul/mixed-05/TGEMV_MX_ACC: {count: 1000, digest: 15857d08ab2a1c5b2fe0cad25e721ab9, arrays: true}
      matmul/mixed-06/TMATMUL: {count: 1000, digest: 128805ee55f17b01336b2fca7e2161ef, arrays: true}
      matmul/mixed-06/TMATMUL_BIAS: {count: 1000, digest: 7b82c5f25d9d5816561d8c6d1e2276ea, arrays: true}
      matmul/mixed-06/TMATMUL_ACC: {count: 1000, digest: d3514b3649278eba5796a9a2f0aab437, arrays: true}
      matmul/mixed-06/TMATMUL_MX: {count: 1000, digest: 1e7c20dc21d5263406d22c623cd46989, arrays: true}
      matmul/mixed-06/TMATMUL_MX_BIAS: {count: 1000, digest: c91489d6388daeeb5c0f81a47e7e4037, arrays: true}
      matmul/mixed-06/TMATMUL_MX_ACC: {count: 1000, digest: 0e0f2ee5b651e6d43cd394d06a811cf2, arrays: true}
      matmul/mixed-06/TGEMV: {count: 1000, digest: bac52cae00e66240af6ed9a447a52cd7, arrays: true}
      matmul/mixed-06/TGEMV_BIAS: {count: 1000, digest: 877c53a5cd524d81a23f67cf86ac4ef8, arrays: true}
      matmul/mixed-06/TGEMV_ACC: {count: 1000, digest: 0574186cc021df6d16d6f46dc84fa6cb, arrays: true}
      matmul/mixed-06/TGEMV_MX: {count: 1000, digest: 16af2f95a8b4b1e0bf396e2ecfd47a87, arrays: true}
      matmul/mixed-06/TGEMV_MX_BIAS: {count: 1000, digest: 736141edc9b7d58e001a756865076abe, arrays: true}
      matmul/mixed-06/TGEMV_MX_ACC: {count: 1000, digest: 3c8dbae377001035ec6190acd1c4569e, arrays: true}
      matmul/mixed-07/TMATMUL: {count: 1000, digest: 617dc406144c10f8eb0514cc79ccb611, arrays: true}
      matmul/mixed-07/TMATMUL_BIAS: {count: 1000, digest: 980eb595a0c67d0a73e3b689f0de869a, arrays: true}
      matmul/mixed-07/TMATMUL_ACC: {count: 1000, digest: 9540d139981f9dc56f814b2ce1ab9e25, arrays: true}
      matmul/mixed-07/TMATMUL_MX: {count: 1000, digest: d0da23fb5aec5521684efc9a4754a2fb, arrays: true}
      matmul/mixed-07/TMATMUL_MX_BIAS: {count: 1000, digest: bde66accffcd7dbddd7d3cd55000871d, arrays: true}
      matmul/mixed-07/TMATMUL_MX_ACC: {count: 1000, digest: 032e798106326fa0ce68ebbfcd7d60d5, arrays: true}
      matmul/mixed-07/TGEMV: {count: 1000, digest: 6bf853e9b3e66efb36d8c2b51d80ab63, arrays: true}
      matmul/mixed-07/TGEMV_BIAS: {count: 1000, digest: 590d286f05ca345b99c84ec79a7a114c, arrays: true}
      matmul/mixed-07/TGEMV_ACC: {count: 1000, digest: 83386fbe4f2b203f38109f81421864c2, arrays: true}
      matmul/mixed-07/TGEMV_MX: {count: 1000, digest: ef3b7a4ec1a50817c9b3d4dab76c3151, arrays: true}
      matmul/mixed-07/TGEMV_MX_BIAS: {count: 1000, digest: 060cd3815bf994530f6aa9f3a4bfb4b3, arrays: true}
      matmul/mixed-07/TGEMV_MX_ACC: {count: 1000, digest: e5b317e3caa326fe0b0b85c49b815548, arrays: true}
      matmul/mixed-08/TMATMUL: {count: 1000, digest: ecf99d1983b56e9a3187bbf0eaaa926e, arrays: true}
      matmul/mixed-08/TMATMUL_BIAS: {count: 1000, digest: 1f3da311ea4cebfc10f6ae91d98ec4e9, arrays: true}
      matmul/mixed-08/TMATMUL_ACC: {count: 1000, digest: 8837f8a5d64c7f2dfb8a94fc676d2c5a, arrays: true}
      matmul/mixed-08/TMATMUL_MX: {count: 1000, digest: aad95c9f2f0f06f07556b8657e472c45, arrays: true}
      matmul/mixed-08/TMATMUL_MX_BIAS: {count: 1000, digest: 9d9dea0df1fc501082530a6981de711c, arrays: true}
      matmul/mixed-08/TMATMUL_MX_ACC: {count: 1000, digest: 1049e60a67779aeddc17f3288a190eea, arrays: true}
      matmul/mixed-08/TGEMV: {count: 1000, digest: d7cd38efd2812415becd6fcb7ff076d1, arrays: true}
      matmul/mixed-08/TGEMV_BIAS: {count: 1000, digest: fece2fad09d865ec59416cd93cdda805, arrays: true}
      matmul/mixed-08/TGEMV_ACC: {count: 1000, digest: 13bc26075e0c2e0fadce9a84173c429f, arrays: true}
      matmul/mixed-08/TGEMV_MX: {count: 1000, digest: 8caf3f755676df181b345d25e671a625, arrays: true}
      matmul/mixed-08/TGEMV_MX_BIAS: {count: 1000, digest: 11850286642ba91c467d35d9284078b6, arrays: true}
      matmul/mixed-08/TGEMV_MX_ACC: {count: 1000, digest: 9827d7bf411c20d23b035c21bf6972e7, arrays: true}
      matmul/mixed-09/TMATMUL: {count: 1000, digest: e8b95fc83b3310cefd06f6e48b2bfeda, arrays: true}
      matmul/mixed-09/TMATMUL_BIAS: {count: 1000, digest: f3a9c92cc80051348db93fdfd6fcf3d0, arrays: true}
      matmul/mixed-09/TMATMUL_ACC: {count: 1000, digest: f1b910d163263d430625fe8ea4907d81, arrays: true}
      matmul/mixed-09/TMATMUL_MX: {count: 1000, digest: 31cd1db253eba44b1b24c73f6f0c56fd, arrays: true}
      matmul/mixed-09/TMATMUL_MX_BIAS: {count: 1000, digest: a8641eb5fcc03170e3292f69dae30e0c, arrays: true}
      matmul/mixed-09/TMATMUL_MX_ACC: {count: 1000, digest: f394607ddd26a959e49d38ea93f6b6a9, arrays: true}
      matmul/mixed-09/TGEMV: {count: 1000, digest: abcb7a654b47434c0c22568e6684838e, arrays: true}
      matmul/mixed-09/TGEMV_BIAS: {count: 1000, digest: 12f0409c3445ce80db8248106f65db4a, arrays: true}
      matmul/mixed-09/TGEMV_ACC: {count: 1000, digest: cb2081f81d0398461ef72a8f4caa4e64, arrays: true}
      matmul/mixed-09/TGEMV_MX: {count: 1000, digest: 70ca928483d12d2f4ee656608f806669, arrays: true}
      matmul/mixed-09/TGEMV_MX_BIAS: {count: 1000, digest: ee951944aeb22b24cf06ee0212c3f2be, arrays: true}
      matmul/mixed-09/TGEMV_MX_ACC: {count: 1000, digest: 3d9394d9795e0bc482e6448bf823f943, arrays: true}
      matmul/mixed-10/TMATMUL: {count: 1000, digest: fbabb01fd47e1b09ed4addd1e36cd799, arrays: true}
      matmul/mixed-10/TMATMUL_BIAS: {count: 1000, digest: 730cc5353603519e0ebc0bb300b12a81, arrays: true}
      matmul/mixed-10/TMATMUL_ACC: {count: 1000, digest: 24e2b403af2682f8ebc4edaea4e9744e, arrays: true}
      matmul/mixed-10/TMATMUL_MX: {count: 1000, digest: c97919a6206dda87b48848bc9d865378, arrays: true}
      matmul/mixed-10/TMATMUL_MX_BIAS: {count: 1000, digest: 7f56a6c729c5bf78c881a04c971ecb98, arrays: true}
      matmul/mixed-10/TMATMUL_MX_ACC: {count: 1000, digest: 6000ff00196b41ecf99580a56f5d4b33, arrays: true}
      matmul/mixed-10/TGEMV: {count: 1000, digest: 5b8f2de7ae3657c8ee4a15f1c7c4be52, arrays: true}
      matmul/mixed-10/TGEMV_BIAS: {count: 1000, digest: 011e61e5bc6a829519fe233310b7decd, arrays: true}
      matmul/mixed-10/TGEMV_ACC: {count: 1000, digest: bdf0271c28f253b77c16789394b91a61, arrays: true}
      matmul/mixed-10/TGEMV_MX: {count: 1000, digest: df42448bb3d1e7b02d63a912e66f514d, arrays: true}
      matmul/mixed-10/TGEMV_MX_BIAS: {count: 1000, digest: 06523bbb7188df7449107ef2eb01403e, arrays: true}
      matmul/mixed-10/TGEMV_MX_ACC: {count: 1000, digest: 35c8b4cbe70febfa249c7b3a242e0800, arrays: true}
      matmul/mixed-11/TMATMUL: {count: 1000, digest: af209f2a0df02a9d7d820550a1aa9dcc, arrays: true}
      matmul/mixed-11/TMATMUL_BIAS: {count: 1000, digest: de2c9c6d80d90660818a2d1c9a307d75, arrays: true}
      matmul/mixed-11/TMATMUL_ACC: {count: 1000, digest: 64b23180467af1cd11b39a6806f1da64, arrays: true}
      matmul/mixed-11/TMATMUL_MX: {count: 1000, digest: c79bc700a6601ca443b9397f5cd16828, arrays: true}
      matmul/mixed-11/TMATMUL_MX_BIAS: {count: 1000, digest: 28c8739a22d9ea4655a98c04ed7c4c4c, arrays: true}
      matmul/mixed-11/TMATMUL_MX_ACC: {count: 1000, digest: af152de894a24b2cdf34a4e50391f744, arrays: true}
      matmul/mixed-11/TGEMV: {count: 1000, digest: 0d9df0c5f11dba996c6c5a6dc7f30e77, arrays: true}
      matmul/mixed-11/TGEMV_BIAS: {count: 1000, digest: 72acbc4fcec8e430d8a6a39b04a4d8dd, arrays: true}
      matmul/mixed-11/TGEMV_ACC: {count: 1000, digest: f0a1516b45f0e58f838261420f959dd7, arrays: true}
      matmul/mixed-11/TGEMV_MX: {count: 1000, digest: fd95a82ea5408349a485d4b80b91c239, arrays: true}
      matmul/mixed-11/TGEMV_MX_BIAS: {count: 1000, digest: 194063ab29767fe99f99fd23609ee66c, arrays: true}
      matmul/mixed-11/TGEMV_MX_ACC: {count: 1000, digest: 26840df3c832b515d94b771fa09682eb, arrays: true}
      matmul/mixed-12/TMATMUL: {count: 1000, digest: 319b60e1c98bb514911cbf07afcdfc3f, arrays: true}
      matmul/mixed-12/TMATMUL_BIAS: {count: 1000, digest: 8d695ea873ec5062ed42cfe5893690b0, arrays: true}
      matmul/mixed-12/TMATMUL_ACC: {count: 1000, digest: 71b2aeafa91ad82ba41b027707ead96f, arrays: true}
      matmul/mixed-12/TMATMUL_MX: {count: 1000, digest: 05e7583f243bcb334806d051039cb478, arrays: true}
      matmul/mixed-12/TMATMUL_MX_BIAS: {count: 1000, digest: df5bc54166e5b9408c05d655d67b1a39, arrays: true}
      matmul/mixed-12/TMATMUL_MX_ACC: {count: 1000, digest: 3069d5075fbb49ab2f2f366c60fe642b, arrays: true}
      matmul/mixed-12/TGEMV: {count: 1000, digest: db71b36c9f91c04d567ede73ecbb73ff, arrays: true}
      matmul/mixed-12/TGEMV_BIAS: {count: 1000, digest: 39ed594aab422ebe2fca88808d91d427, arrays: true}
      matmul/mixed-12/TGEMV_ACC: {count: 1000, digest: 143ca9b60d85d2a106130f3299ae3184, arrays: true}
      matmul/mixed-12/TGEMV_MX: {count: 1000, digest: f5616f669efe5832d9c376854d1f2899, arrays: true}
      matmul/mixed-12/TGEMV_MX_BIAS: {count: 1000, digest: b5a283a985f7d120aafda9b01730f720, arrays: true}
      matmul/mixed-12/TGEMV_MX_ACC: {count: 1000, digest: aa3d362e7cbb42e0e02e8ee00a9fb4c3, arrays: true}
      matmul/mixed-13/TMATMUL: {count: 1000, digest: c81c0860936266fe881bd162950d9f2c, arrays: true}
      matmul/mixed-13/TMATMUL_BIAS: {count: 1000, digest: 5ac5be83576a6898110b26577575ec6f, arrays: true}
      matmul/mixed-13/TMATMUL_ACC: {count: 1000, digest: 08f8de2385291ea3937346bfe55e4c94, arrays: true}
      matmul/mixed-13/TMATMUL_MX: {count: 1000, digest: ba5933f97af149c37beba92921da55b5, arrays: true}
      matmul/mixed-13/TMATMUL_MX_BIAS: {count: 1000, digest: f457c29e933dbdf4ed3ebd78128a0ae5, arrays: true}
      matmul/mixed-13/TMATMUL_MX_ACC: {count: 1000, digest: 805bc9b050b35668e8829c287fb5ec6e, arrays: true}
      matmul/mixed-13/TGEMV: {count: 1000, digest: d8d915ce1e82545ef44785dfd0e443c0, arrays: true}
      matmul/mixed-13/TGEMV_BIAS: {count: 1000, digest: 56a77ff76b8a1c65d07b9836a383afbe, arrays: true}
      matmul/mixed-13/TGEMV_ACC: {count: 1000, digest: 0fdcb88803d22d677e62420c802e32e9, arrays: true}
      matmul/mixed-13/TGEMV_MX: {count: 1000, digest: 25b7ae43b356178bae6e59c358ae40b1, arrays: true}
      matmul/mixed-13/TGEMV_MX_BIAS: {count: 1000, digest: 1cafd505c60fb42d2939557938ebdf4f, arrays: true}
      matmul/mixed-13/TGEMV_MX_ACC: {count: 1000, digest: d3ac7c5cb202667245e566aa6809b12b, arrays: true}
      matmul/mixed-14/TMATMUL: {count: 1000, digest: 1ce78c6c840f29171121410280c64ab2, arrays: true}
      matmul/mixed-14/TMATMUL_BIAS: {count: 1000, digest: 9dd49f509fb29e7a25aa88106da1b954, arrays: true}
      matmul/mixed-14/TMATMUL_ACC: {count: 1000, digest: e51dd1dccd161fb085480c829d84664e, arrays: true}
      matmul/mixed-14/TMATMUL_MX: {count: 1000, digest: 966ddb0b32e6dbe5c2d0a8b72561c8f2, arrays: true}
      matmul/mixed-14/TMATMUL_MX_BIAS: {count: 1000, digest: 3d6a5e4b7f534e981b266c612362d917, arrays: true}
      matmul/mixed-14/TMATMUL_MX_ACC: {count: 1000, digest: 9098d651def4425f496d5b7318904493, arrays: true}
      matmul/mixed-14/TGEMV: {count: 1000, digest: 34dcbe3152a0f8ebd7070dab8bd43726, arrays: true}
      matmul/mixed-14/TGEMV_BIAS: {count: 1000, digest: 34f2ee4723056e7b9c886a83bf6f47b6, arrays: true}
      matmul/mixed-14/TGEMV_ACC: {count: 1000, digest: 918e7d824216e071c0162e930051e15f, arrays: true}
      matmul/mixed-14/TGEMV_MX: {count: 1000, digest: 418cafd96d432018c870148bc74e438f, arrays: true}
      matmul/mixed-14/TGEMV_MX_BIAS: {count: 1000, digest: b14b37fbd9101969a6f9f7b63729e07e, arrays: true}
      matmul/mixed-14/TGEMV_MX_ACC: {count: 1000, digest: 9dae5696361426faa049d67d1470ab4e, arrays: true}
      matmul/mixed-15/TMATMUL: {count: 1000, digest: eba5ce0347c378e2c5be72996d4d82bb, arrays: true}
      matmul/mixed-15/TMATMUL_BIAS: {count: 1000, digest: c82239d0d8e19a60e9fc40d61597c49c, arrays: true}
      matmul/mixed-15/TMATMUL_ACC: {count: 1000, digest: 211778f14a2ba9f6e4195aab3762767a, arrays: true}
      matmul/mixed-15/TMATMUL_MX: {count: 1000, digest: f79d238173bded092599c4391e9b8910, arrays: true}
      matmul/mixed-15/TMATMUL_MX_BIAS: {count: 1000, digest: f6d29c6e886de8230c2cd5136743fc93, arrays: true}
      matmul/mixed-15/TMATMUL_MX_ACC: {count: 1000, digest: 92fd23b323afa1be7bc52a4a45d21db4, arrays: true}
      matmul/mixed-15/TGEMV: {count: 1000, digest: 9c806b61b298f39868a12de27d3fd49c, arrays: true}
      matmul/mixed-15/TGEMV_BIAS: {count: 1000, digest: 90fccafca769625ebd01fdf0e73755de, arrays: true}
      matmul/mixed-15/TGEMV_ACC: {count: 1000, digest: f19e391e1bffc6712a1d039ee28c2e9f, arrays: true}
      matmul/mixed-15/TGEMV_MX: {count: 1000, digest: 8a8aeaf07462278ebc76570d6b7f9d65, arrays: true}
      matmul/mixed-15/TGEMV_MX_BIAS: {count: 1000, digest: aef9ceb9854f5212e4b4113b6a36faa0, arrays: true}
      matmul/mixed-15/TGEMV_MX_ACC: {count: 1000, digest: b3bc9355a7ded3a8d6fbaee91beebe3e, arrays: true}
  tensix:
    revision: Foundry matmul reader contract on Blackhole; tile bytes of ttnn 0.81.1
    count: 613
    coverage:
      B's format and layout by depth: {bins: 72, covered: 72}
      B's format and layout at depth 48: {bins: 6, covered: 6}
      shapes: {bins: 7, covered: 7}
      placement: {bins: 8, covered: 8}
      pressure: {bins: 5, covered: 5}
      refusals: {bins: 4, covered: 4}
      bank coordinates: {bins: 6, covered: 6}
      fills: {bins: 3, covered: 3}
      a B of at least 2,048 tiles: {bins: 6, covered: 6}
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
      tensix/model-attention-1536-Float16_b: {count: 2, digest: aabbcc831eff3cd249df71c5176a2fcd, arrays: true}
      tensix/model-attention-1536-Bfp8_b: {count: 2, digest: a68dcbe357b8088316b522484ad9b66d, arrays: true}
      tensix/model-attention-1536-Bfp4_b: {count: 2, digest: 2f75e3ba2c100f38537f5a8f13bedfc6, arrays: true}
      tensix/model-key-value-1536-Float16_b: {count: 2, digest: c57cf455e6a67601a332238596d188eb, arrays: true}
      tensix/model-key-value-1536-Bfp8_b: {count: 2, digest: fb47726e684b02f97c6e510ace5552ee, arrays: true}
      tensix/model-key-value-1536-Bfp4_b: {count: 2, digest: c20f3404bc9b6d001dc009acf97ce8ec, arrays: true}
      tensix/model-prefill-1536-Float16_b: {count: 2, digest: 68f667462b9ffcba4ed4cfa7023d563a, arrays: true}
      tensix/model-prefill-1536-Bfp8_b: {count: 2, digest: 78db4f8e50777355852ab4a1c45701df, arrays: true}
      tensix/model-prefill-1536-Bfp4_b: {count: 2, digest: 08b2da77d1af25de24ba883ad9e7b046, arrays: true}
      tensix/model-ffn-up-1536-Float16_b: {count: 2, digest: bd1f9d4b5ec71329146d13b321bc773c, arrays: true}
      tensix/model-ffn-up-1536-Bfp8_b: {count: 2, digest: dd1ab46d5af47c670ac2e1d54f16d1d5, arrays: true}
      tensix/model-ffn-up-1536-Bfp4_b: {count: 2, digest: 7a3d79faf900131f1b1830b124584fd4, arrays: true}
      tensix/model-ffn-down-1536-Float16_b: {count: 2, digest: da17ef43c68a42d40d07c62303880cc9, arrays: true}
      tensix/model-ffn-down-1536-Bfp8_b: {count: 2, digest: 365d067e035e87d1a8bc0930482528dc, arrays: true}
      tensix/model-ffn-down-1536-Bfp4_b: {count: 2, digest: 0272a5e843281715a79d9a09ffe9a2b3, arrays: true}
      tensix/model-attention-4096-Float16_b: {count: 2, digest: 3c01635f73509bdabf512b4161b4ff29, arrays: true}
      tensix/model-attention-4096-Bfp8_b: {count: 2, digest: 64f6116caa5a0840d0cbacc9dc768cb9, arrays: true}
      tensix/model-attention-4096-Bfp4_b: {count: 2, digest: 5491e7551051f7c088b03bedb1574fc6, arrays: true}
      tensix/long-run-k-major: {count: 1, digest: a4b99719695a5af778926f02cabce7aa, arrays: true}
      tensix/long-run-n-major: {count: 1, digest: a3bff075c0aee031a0eaefcff127a2d2, arrays: true}
