schema: tilecert-manifest/2
tier: full
seed: 0
revision: 0.58.4
count: 344226
digest: 721670b9d670c30d017c5e71a53d3c845a11ed6488b191967db3c8e463898fe8
suites:
  legality:
    revision: PTO ISA 0.58.4
    release: 3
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
    release: 3
    count: 222796
    coverage:
      'real tiles: same-type pairs': {bins: 150, covered: 150}
      'real tiles: D holds NaN': {bins: 150, covered: 150}
      'real tiles: mixed pairs': {bins: 300, covered: 300}
      'real tiles: layouts': {bins: 300, covered: 300}
      'real tiles: hard values': {bins: 606, covered: 606}
      'real tiles: placements and transposes': {bins: 450, covered: 450}
      'real tiles: 64 KiB': {bins: 75, covered: 75}
      M, N and K together: {bins: 162, covered: 162}
      legal combinations: {bins: 2532, covered: 2532}
      K boundaries by layout: {bins: 1512, covered: 1512}
      Shared matrices and transposes: {bins: 96, covered: 96}
      blocks of 16-bit codes: {bins: 6144, covered: 6144}
      element codes: {bins: 24384, covered: 24384}
      N boundaries: {bins: 180, covered: 180}
      M boundaries: {bins: 324, covered: 324}
      result classes: {bins: 100, covered: 100}
      blocks of products of two codes: {bins: 1423, covered: 1423}
      scale codes: {bins: 1024, covered: 1024}
      HiF4 exponent bits: {bins: 48, covered: 48}
      CScale exponents: {bins: 256, covered: 256}
      switches: {bins: 6, covered: 6}
      families and patterns: {bins: 53, covered: 53}
      defects: {bins: 159, covered: 159}
      Local tiles at full capacity: {bins: 4, covered: 4}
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
      matmul/shapes/TMATMUL: {count: 564, digest: 6aebf4670d5a627c2f6c7b57389ffc65, arrays: true}
      matmul/shapes/TMATMUL_BIAS: {count: 566, digest: cacfb1df9abedbbcffa33c56abb00945, arrays: true}
      matmul/shapes/TMATMUL_ACC: {count: 565, digest: 68aeca4da3b134f647a0860dbf2b170d, arrays: true}
      matmul/shapes/TMATMUL_MX: {count: 622, digest: ed78555cad0242efb04209a059030167, arrays: true}
      matmul/shapes/TMATMUL_MX_BIAS: {count: 625, digest: 237e36a126c946fa128640d3b89bfacd, arrays: true}
      matmul/shapes/TMATMUL_MX_ACC: {count: 619, digest: c4745011e50ba7566b6d150ba2d64719, arrays: true}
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
      matmul/reject/TMATMUL: {count: 92, digest: 7a878a32b7db8999575a0073116bdcb8, arrays: true}
      matmul/reject/TMATMUL_BIAS: {count: 121, digest: 5e2fd075b3e031b34f01639d63b97f6d, arrays: true}
      matmul/reject/TMATMUL_ACC: {count: 158, digest: d6b51bb8f0a7b14321d5c9ab6df52f0b, arrays: true}
      matmul/reject/TMATMUL_MX: {count: 339, digest: 183bc0f55584899dc0ad619b323d36f7, arrays: true}
      matmul/reject/TMATMUL_MX_BIAS: {count: 371, digest: 7e301f1e6c46322eb76af59f203efa8c, arrays: true}
      matmul/reject/TMATMUL_MX_ACC: {count: 445, digest: 0cbc622c39fdcb82a786745eb1ed29e2, arrays: true}
      matmul/reject/TGEMV: {count: 32, digest: f0081faafe5c2da4b5774b173d418194, arrays: true}
      matmul/reject/TGEMV_BIAS: {count: 42, digest: fb34d7348e761e84f58c5c870f7e1448, arrays: true}
      matmul/reject/TGEMV_ACC: {count: 42, digest: cff979d09db7e97d5dbf2f323b8ed287, arrays: true}
      matmul/reject/TGEMV_MX: {count: 134, digest: 0b84cc1bd302b71b09bcf876698c7776, arrays: true}
      matmul/reject/TGEMV_MX_BIAS: {count: 146, digest: da71e10ac030777cabc4613ac323124b, arrays: true}
      matmul/reject/TGEMV_MX_ACC: {count: 144, digest: b5590c2ac44e55f3d532fe27c122a8b3, arrays: true}
      matmul/far-patterns/TMATMUL_ACC: {count: 8, digest: 3b294e6381abf7e3aef67e2dd67c0629, arrays: true}
      matmul/far-patterns/TGEMV_ACC: {count: 8, digest: 5fec3b7a5f4e0d0f74f4c6881ba6a601, arrays: true}
      matmul/codes16/TMATMUL: {count: 2304, digest: 056ccdc9cf9fbc2969130a88361c73bb, arrays: true}
      matmul/codes16/TMATMUL_MX: {count: 1152, digest: 77661bea72bc200a8c8d4d4fe4cbbfa1, arrays: true}
      matmul/products/TMATMUL: {count: 246, digest: 73d11e15047a422940aec48c1b790190, arrays: true}
      matmul/products/TMATMUL_MX: {count: 95, digest: 276f6c32fc436f37e1a8ae29a300bebb, arrays: true}
      matmul/limits/TMATMUL: {count: 265, digest: a1ffd731ab98a1b882eca0efd8708c6e, arrays: true}
      matmul/limits/TMATMUL_BIAS: {count: 265, digest: 19e00fa234187db6f885766dd1403656, arrays: true}
      matmul/limits/TMATMUL_ACC: {count: 265, digest: e5bbdce060370a05cec526646d6e134a, arrays: true}
      matmul/limits/TMATMUL_MX: {count: 106, digest: 801f8c7fa7fa90a8678be06390d0005f, arrays: true}
      matmul/limits/TMATMUL_MX_BIAS: {count: 106, digest: d1a55310ee736c9f07e23ac8c43dacae, arrays: true}
      matmul/limits/TMATMUL_MX_ACC: {count: 106, digest: d715ee2eb21f7b269d6ed487000e88f6, arrays: true}
      matmul/limits/TGEMV: {count: 144, digest: 28b3198972929bce3f70abb7bc3aac66, arrays: true}
      matmul/limits/TGEMV_BIAS: {count: 144, digest: 1f23a077582b80f5a1222f7d65e1e6ff, arrays: true}
      matmul/limits/TGEMV_ACC: {count: 144, digest: 2c9edbfd3c8c9137728cacfbc8ed99d3, arrays: true}
      matmul/limits/TGEMV_MX: {count: 56, digest: e80525b6895adf1b2b32feaa78fcc48f, arrays: true}
      matmul/limits/TGEMV_MX_BIAS: {count: 56, digest: b1ae5e6144b93c583956afb7085df1a0, arrays: true}
      matmul/limits/TGEMV_MX_ACC: {count: 56, digest: 8d12136f19264f6feffa72a01c0386da, arrays: true}
      matmul/mixed-00/TMATMUL: {count: 1000, digest: d2f1cb59faf1618c02159b49dda60f57, arrays: true}
      matmul/mixed-00/TMATMUL_BIAS: {count: 1000, digest: 72b6aaa222eda5b98f8c0cc6e63a3e20, arrays: true}
      matmul/mixed-00/TMATMUL_ACC: {count: 1000, digest: d3bbfe5601dd73d66da05f5cbddcbd56, arrays: true}
      matmul/mixed-00/TMATMUL_MX: {count: 1000, digest: f8b0c32f4d41bfecfeb25b600e4df130, arrays: true}
      matmul/mixed-00/TMATMUL_MX_BIAS: {count: 1000, digest: ebe16200e33390862197ea65ed701d89, arrays: true}
      matmul/mixed-00/TMATMUL_MX_ACC: {count: 1000, digest: 30b70b55cf6cc62c32695b986f01d517, arrays: true}
      matmul/mixed-00/TGEMV: {count: 1000, digest: b22bd087d3cc75a0a65f45ea708cc266, arrays: true}
      matmul/mixed-00/TGEMV_BIAS: {count: 1000, digest: 57fd81070fd087ca1baf3c84ee2c1219, arrays: true}
      matmul/mixed-00/TGEMV_ACC: {count: 1000, digest: 205b4947eb859f51f74058d84a2062cc, arrays: true}
      matmul/mixed-00/TGEMV_MX: {count: 1000, digest: 1608504345dc6e327706ada597d05e48, arrays: true}
      matmul/mixed-00/TGEMV_MX_BIAS: {count: 1000, digest: e7db7331eaf91fe2cff50abb67375c0e, arrays: true}
      matmul/mixed-00/TGEMV_MX_ACC: {count: 1000, digest: 59a069b9a2df8bbe3db83fdd0cfcb538, arrays: true}
      matmul/mixed-01/TMATMUL: {count: 1000, digest: 59e256fdad849d1644089ecda161ed8b, arrays: true}
      matmul/mixed-01/TMATMUL_BIAS: {count: 1000, digest: 8f9cda09703440db60f619c4730d041d, arrays: true}
      matmul/mixed-01/TMATMUL_ACC: {count: 1000, digest: 418ea868446efdab726f495e6d79ab66, arrays: true}
      matmul/mixed-01/TMATMUL_MX: {count: 1000, digest: 495d9af29b09d499efe8e2a1d728dcf8, arrays: true}
      matmul/mixed-01/TMATMUL_MX_BIAS: {count: 1000, digest: 842711ff9ba7efd1b08f9f713c9c765c, arrays: true}
      matmul/mixed-01/TMATMUL_MX_ACC: {count: 1000, digest: 9267a6c3cff70acb8dc4d91d8a059f97, arrays: true}
      matmul/mixed-01/TGEMV: {count: 1000, digest: b7562238490be0ff78f245bc609c58ac, arrays: true}
      matmul/mixed-01/TGEMV_BIAS: {count: 1000, digest: 27f9e1890b2238d5d5394677061c0608, arrays: true}
      matmul/mixed-01/TGEMV_ACC: {count: 1000, digest: 57e81bb329a769a24578aed1e8f7297d, arrays: true}
      matmul/mixed-01/TGEMV_MX: {count: 1000, digest: a6cf53549a01e96b569e2a60a412585e, arrays: true}
      matmul/mixed-01/TGEMV_MX_BIAS: {count: 1000, digest: 541f761aeeb3461b210e623382344203, arrays: true}
      matmul/mixed-01/TGEMV_MX_ACC: {count: 1000, digest: d290a163eb684b01a248f4a9b9cd48de, arrays: true}
      matmul/mixed-02/TMATMUL: {count: 1000, digest: d42734e920baaeba3b37b410a3418365, arrays: true}
      matmul/mixed-02/TMATMUL_BIAS: {count: 1000, digest: 187556c407dacee666fa4a39c6e153b1, arrays: true}
      matmul/mixed-02/TMATMUL_ACC: {count: 1000, digest: f60945127a6640e63100870550565dc6, arrays: true}
      matmul/mixed-02/TMATMUL_MX: {count: 1000, digest: ce3481c6c7d1a1bee2b077287676419c, arrays: true}
      matmul/mixed-02/TMATMUL_MX_BIAS: {count: 1000, digest: f2dbf0ece1887321af4b82e379cf5cea, arrays: true}
      matmul/mixed-02/TMATMUL_MX_ACC: {count: 1000, digest: 15bb47aa5b1019e7987b68df7d3e4ad5, arrays: true}
      matmul/mixed-02/TGEMV: {count: 1000, digest: 30c32f394d8c632dbd5813f245850b69, arrays: true}
      matmul/mixed-02/TGEMV_BIAS: {count: 1000, digest: 16d078dda8279bd03ee89c0e0c96e2c9, arrays: true}
      matmul/mixed-02/TGEMV_ACC: {count: 1000, digest: 49a307509969a8542d43b29d69a45b32, arrays: true}
      matmul/mixed-02/TGEMV_MX: {count: 1000, digest: ca0c79ef9adfe78d710899e02d39f25e, arrays: true}
      matmul/mixed-02/TGEMV_MX_BIAS: {count: 1000, digest: 71df02936a684fe88c26e49a14728446, arrays: true}
      matmul/mixed-02/TGEMV_MX_ACC: {count: 1000, digest: 62fa637505cd51dcaadf51a525ce0db9, arrays: true}
      matmul/mixed-03/TMATMUL: {count: 1000, digest: 525ab92bbe71367bbb75bd55da121030, arrays: true}
      matmul/mixed-03/TMATMUL_BIAS: {count: 1000, digest: fbe5c39b2abd9ea1fb23aa0eeab83050, arrays: true}
      matmul/mixed-03/TMATMUL_ACC: {count: 1000, digest: 067bf8d36d853c6882f4e96310fcb39f, arrays: true}
      matmul/mixed-03/TMATMUL_MX: {count: 1000, digest: f941c431720e205476fda46c27b6e155, arrays: true}
      matmul/mixed-03/TMATMUL_MX_BIAS: {count: 1000, digest: 692eabcf647a285ab0af00d88c711e8a, arrays: true}
      matmul/mixed-03/TMATMUL_MX_ACC: {count: 1000, digest: ee7a227cfe12c41056689ef548a34279, arrays: true}
      matmul/mixed-03/TGEMV: {count: 1000, digest: f4eb69dacd8bb5aa0621bf98f4e0d91f, arrays: true}
      matmul/mixed-03/TGEMV_BIAS: {count: 1000, digest: f99b6d9e595687cb53208bce539ec3c4, arrays: true}
      matmul/mixed-03/TGEMV_ACC: {count: 1000, digest: 4311338be17ace024fa1d038f17caf55, arrays: true}
      matmul/mixed-03/TGEMV_MX: {count: 1000, digest: 70c514d051ad335c022abbbdc684ae29, arrays: true}
      matmul/mixed-03/TGEMV_MX_BIAS: {count: 1000, digest: 565dbeba77104431830232c33cb9c6e1, arrays: true}
      matmul/mixed-03/TGEMV_MX_ACC: {count: 1000, digest: bc017b34a084bd2d7969c0296571dcfc, arrays: true}
      matmul/mixed-04/TMATMUL: {count: 1000, digest: 5a10d4b8029470edae4397a0f5f165ce, arrays: true}
      matmul/mixed-04/TMATMUL_BIAS: {count: 1000, digest: 1d75980602274637f065668b2fa9e4fc, arrays: true}
      matmul/mixed-04/TMATMUL_ACC: {count: 1000, digest: b32f912ab09800590047fd6a4b1c3ab3, arrays: true}
      matmul/mixed-04/TMATMUL_MX: {count: 1000, digest: 0af6674beb48003763c487fe8c1b48ad, arrays: true}
      matmul/mixed-04/TMATMUL_MX_BIAS: {count: 1000, digest: 9758542aa6ae3a1b95683f7d3e3d4e96, arrays: true}
      matmul/mixed-04/TMATMUL_MX_ACC: {count: 1000, digest: 778dc6d6cdb5e31bae98daab19ebdb26, arrays: true}
      matmul/mixed-04/TGEMV: {count: 1000, digest: 52faad752365103a75bd21a0ca3ece3f, arrays: true}
      matmul/mixed-04/TGEMV_BIAS: {count: 1000, digest: edd1b7ee79ce5e8669cefc28ff2cafc6, arrays: true}
      matmul/mixed-04/TGEMV_ACC: {count: 1000, digest: 9027097b35f6b31de2ebe195df590a33, arrays: true}
      matmul/mixed-04/TGEMV_MX: {count: 1000, digest: 47507dbb464ec18ccc80b24c6bf1f9ec, arrays: true}
      matmul/mixed-04/TGEMV_MX_BIAS: {count: 1000, digest: 22e99220b876a7a49661a1e9e7b05c43, arrays: true}
      matmul/mixed-04/TGEMV_MX_ACC: {count: 1000, digest: 1d25e2e13c4df9bd73953aa04a8e9fbd, arrays: true}
      matmul/mixed-05/TMATMUL: {count: 1000, digest: e62f5bec8e911f9389d4358d06c19e91, arrays: true}
      matmul/mixed-05/TMATMUL_BIAS: {count: 1000, digest: 19ceaef7cd6bda0bf61127004a7bcf57, arrays: true}
      matmul/mixed-05/TMATMUL_ACC: {count: 1000, digest: 785279f9b8e7b7dd09bf0dab53d4762b, arrays: true}
      matmul/mixed-05/TMATMUL_MX: {count: 1000, digest: 7d3d6cd2f09de2f04beb66643a5933da, arrays: true}
      matmul/mixed-05/TMATMUL_MX_BIAS: {count: 1000, digest: a37a0d537c8764ee1402415eca9d60d9, arrays: true}
      matmul/mixed-05/TMATMUL_MX_ACC: {count: 1000, digest: c3634fd7b037be915b83dfd37cce49ed, arrays: true}
      matmul/mixed-05/TGEMV: {count: 1000, digest: 4333bbfb2209b0858576608680e1eb37, arrays: true}
      matmul/mixed-05/TGEMV_BIAS: {count: 1000, digest: 32ba2bf2f621bf842cb0fc73050497e8, arrays: true}
      matmul/mixed-05/TGEMV_ACC: {count: 1000, digest: 725e1e514dd60fbb3d0bf5520da6a533, arrays: true}
      matmul/mixed-05/TGEMV_MX: {count: 1000, digest: 58f0b85d6cdc4069d3b7ba77dcfb4a8a, arrays: true}
      matmul/mixed-05/TGEMV_MX_BIAS: {count: 1000, digest: 7a87d3c1f76eb212753436a97aec5caa, arrays: true}
      matmul/mixed-05/TGEMV_MX_ACC: {count: 1000, digest: 15857d08ab2a1c5b2fe0cad25e721ab9, arrays: true}
      matmul/mixed-06/TMATMUL: {count: 1000, digest: 0c49c06bf2baf26c5f6fd3754c0fc95e, arrays: true}
      matmul/mixed-06/TMATMUL_BIAS: {count: 1000, digest: 72dcb59e551ed951dc5c5caa380c2087, arrays: true}
      matmul/mixed-06/TMATMUL_ACC: {count: 1000, digest: fd1676e2abd48b68972ddcf67ac73d0c, arrays: true}
      matmul/mixed-06/TMATMUL_MX: {count: 1000, digest: 1e7c20dc21d5263406d22c623cd46989, arrays: true}
      matmul/mixed-06/TMATMUL_MX_BIAS: {count: 1000, digest: 34d6f657d91abbf423f6d5e324a3a507, arrays: true}
      matmul/mixed-06/TMATMUL_MX_ACC: {count: 1000, digest: 1576cfc7c8f00a89b47e3b352e2e7139, arrays: true}
      matmul/mixed-06/TGEMV: {count: 1000, digest: bac52cae00e66240af6ed9a447a52cd7, arrays: true}
      matmul/mixed-06/TGEMV_BIAS: {count: 1000, digest: 877c53a5cd524d81a23f67cf86ac4ef8, arrays: true}
      matmul/mixed-06/TGEMV_ACC: {count: 1000, digest: 0574186cc021df6d16d6f46dc84fa6cb, arrays: true}
      matmul/mixed-06/TGEMV_MX: {count: 1000, digest: 16af2f95a8b4b1e0bf396e2ecfd47a87, arrays: true}
      matmul/mixed-06/TGEMV_MX_BIAS: {count: 1000, digest: 736141edc9b7d58e001a756865076abe, arrays: true}
      matmul/mixed-06/TGEMV_MX_ACC: {count: 1000, digest: 3c8dbae377001035ec6190acd1c4569e, arrays: true}
      matmul/mixed-07/TMATMUL: {count: 1000, digest: 8a0e6bc99eb7192b4f0eff1ea6d828e8, arrays: true}
      matmul/mixed-07/TMATMUL_BIAS: {count: 1000, digest: cbcc5d113f0823e431e93578192e5958, arrays: true}
      matmul/mixed-07/TMATMUL_ACC: {count: 1000, digest: 57bb74f5931f0edc5c87fd15fe0fc445, arrays: true}
      matmul/mixed-07/TMATMUL_MX: {count: 1000, digest: 19501fba12cf9d3eb7cfb38f6a2372d5, arrays: true}
      matmul/mixed-07/TMATMUL_MX_BIAS: {count: 1000, digest: 0fd268d41ae6a1ad875feb8d0d117707, arrays: true}
      matmul/mixed-07/TMATMUL_MX_ACC: {count: 1000, digest: db07a197d12ecfcf6b1570a762a0a7bc, arrays: true}
      matmul/mixed-07/TGEMV: {count: 1000, digest: 6bf853e9b3e66efb36d8c2b51d80ab63, arrays: true}
      matmul/mixed-07/TGEMV_BIAS: {count: 1000, digest: 590d286f05ca345b99c84ec79a7a114c, arrays: true}
      matmul/mixed-07/TGEMV_ACC: {count: 1000, digest: 83386fbe4f2b203f38109f81421864c2, arrays: true}
      matmul/mixed-07/TGEMV_MX: {count: 1000, digest: ef3b7a4ec1a50817c9b3d4dab76c3151, arrays: true}
      matmul/mixed-07/TGEMV_MX_BIAS: {count: 1000, digest: 060cd3815bf994530f6aa9f3a4bfb4b3, arrays: true}
      matmul/mixed-07/TGEMV_MX_ACC: {count: 1000, digest: e5b317e3caa326fe0b0b85c49b815548, arrays: true}
      matmul/mixed-08/TMATMUL: {count: 1000, digest: a48bddab1b982135bd4b6836e7662489, arrays: true}
      matmul/mixed-08/TMATMUL_BIAS: {count: 1000, digest: 03e0d17b9ca5615cba911ca3ab560736, arrays: true}
      matmul/mixed-08/TMATMUL_ACC: {count: 1000, digest: 23a44b07c0d50fce87a002a1bf67d35c, arrays: true}
      matmul/mixed-08/TMATMUL_MX: {count: 1000, digest: 3176d779c10fa2ca2d011c193eeb2d30, arrays: true}
      matmul/mixed-08/TMATMUL_MX_BIAS: {count: 1000, digest: b6592b415c1566ffd3a9e5eabd1124b4, arrays: true}
      matmul/mixed-08/TMATMUL_MX_ACC: {count: 1000, digest: cf214df09df74d5a94cba9b7a17e3472, arrays: true}
      matmul/mixed-08/TGEMV: {count: 1000, digest: d7cd38efd2812415becd6fcb7ff076d1, arrays: true}
      matmul/mixed-08/TGEMV_BIAS: {count: 1000, digest: fece2fad09d865ec59416cd93cdda805, arrays: true}
      matmul/mixed-08/TGEMV_ACC: {count: 1000, digest: 13bc26075e0c2e0fadce9a84173c429f, arrays: true}
      matmul/mixed-08/TGEMV_MX: {count: 1000, digest: 8caf3f755676df181b345d25e671a625, arrays: true}
      matmul/mixed-08/TGEMV_MX_BIAS: {count: 1000, digest: 11850286642ba91c467d35d9284078b6, arrays: true}
      matmul/mixed-08/TGEMV_MX_ACC: {count: 1000, digest: 9827d7bf411c20d23b035c21bf6972e7, arrays: true}
      matmul/mixed-09/TMATMUL: {count: 1000, digest: 36dc0089203db5e49d63c8b0d78b1855, arrays: true}
      matmul/mixed-09/TMATMUL_BIAS: {count: 1000, digest: c1160763d7dc5b6c9bcae6ad888c58b4, arrays: true}
      matmul/mixed-09/TMATMUL_ACC: {count: 1000, digest: 12deae70811516baba6133bd6cf07f8d, arrays: true}
      matmul/mixed-09/TMATMUL_MX: {count: 1000, digest: 649f1131817f62c1b601be0b253700f5, arrays: true}
      matmul/mixed-09/TMATMUL_MX_BIAS: {count: 1000, digest: c31d33b4834dae79ce02fe1b62dc2691, arrays: true}
      matmul/mixed-09/TMATMUL_MX_ACC: {count: 1000, digest: f394607ddd26a959e49d38ea93f6b6a9, arrays: true}
      matmul/mixed-09/TGEMV: {count: 1000, digest: abcb7a654b47434c0c22568e6684838e, arrays: true}
      matmul/mixed-09/TGEMV_BIAS: {count: 1000, digest: 12f0409c3445ce80db8248106f65db4a, arrays: true}
      matmul/mixed-09/TGEMV_ACC: {count: 1000, digest: cb2081f81d0398461ef72a8f4caa4e64, arrays: true}
      matmul/mixed-09/TGEMV_MX: {count: 1000, digest: 70ca928483d12d2f4ee656608f806669, arrays: true}
      matmul/mixed-09/TGEMV_MX_BIAS: {count: 1000, digest: ee951944aeb22b24cf06ee0212c3f2be, arrays: true}
      matmul/mixed-09/TGEMV_MX_ACC: {count: 1000, digest: 3d9394d9795e0bc482e6448bf823f943, arrays: true}
      matmul/mixed-10/TMATMUL: {count: 1000, digest: 3931ef59655b3792313ec9fd7f1aa360, arrays: true}
      matmul/mixed-10/TMATMUL_BIAS: {count: 1000, digest: a948c680a5b4af33c778a9abfcd9143b, arrays: true}
      matmul/mixed-10/TMATMUL_ACC: {count: 1000, digest: 6ff8de19eb5050b501a705d85526c8d9, arrays: true}
      matmul/mixed-10/TMATMUL_MX: {count: 1000, digest: 410033a467006b97c99ac6613d973ab8, arrays: true}
      matmul/mixed-10/TMATMUL_MX_BIAS: {count: 1000, digest: 08fb3ce7da682af4833ee389e5e3f9dc, arrays: true}
      matmul/mixed-10/TMATMUL_MX_ACC: {count: 1000, digest: d9bb298eabab699cfca2434fc0402dd3, arrays: true}
      matmul/mixed-10/TGEMV: {count: 1000, digest: 5b8f2de7ae3657c8ee4a15f1c7c4be52, arrays: true}
      matmul/mixed-10/TGEMV_BIAS: {count: 1000, digest: 011e61e5bc6a829519fe233310b7decd, arrays: true}
      matmul/mixed-10/TGEMV_ACC: {count: 1000, digest: bdf0271c28f253b77c16789394b91a61, arrays: true}
      matmul/mixed-10/TGEMV_MX: {count: 1000, digest: df42448bb3d1e7b02d63a912e66f514d, arrays: true}
      matmul/mixed-10/TGEMV_MX_BIAS: {count: 1000, digest: 06523bbb7188df7449107ef2eb01403e, arrays: true}
      matmul/mixed-10/TGEMV_MX_ACC: {count: 1000, digest: 35c8b4cbe70febfa249c7b3a242e0800, arrays: true}
      matmul/mixed-11/TMATMUL: {count: 1000, digest: c3480701a1718163e3babb8c841e74ce, arrays: true}
      matmul/mixed-11/TMATMUL_BIAS: {count: 1000, digest: 2516303dda5513b0f3b02119497da552, arrays: true}
      matmul/mixed-11/TMATMUL_ACC: {count: 1000, digest: 8aaeb105cfbe39ee095027a434d459fd, arrays: true}
      matmul/mixed-11/TMATMUL_MX: {count: 1000, digest: d5a31bd505192668a849af6cb07fc29c, arrays: true}
      matmul/mixed-11/TMATMUL_MX_BIAS: {count: 1000, digest: 28c8739a22d9ea4655a98c04ed7c4c4c, arrays: true}
      matmul/mixed-11/TMATMUL_MX_ACC: {count: 1000, digest: 6a7901f17168153be551b126edb44acd, arrays: true}
      matmul/mixed-11/TGEMV: {count: 1000, digest: 0d9df0c5f11dba996c6c5a6dc7f30e77, arrays: true}
      matmul/mixed-11/TGEMV_BIAS: {count: 1000, digest: 72acbc4fcec8e430d8a6a39b04a4d8dd, arrays: true}
      matmul/mixed-11/TGEMV_ACC: {count: 1000, digest: f0a1516b45f0e58f838261420f959dd7, arrays: true}
      matmul/mixed-11/TGEMV_MX: {count: 1000, digest: fd95a82ea5408349a485d4b80b91c239, arrays: true}
      matmul/mixed-11/TGEMV_MX_BIAS: {count: 1000, digest: 194063ab29767fe99f99fd23609ee66c, arrays: true}
      matmul/mixed-11/TGEMV_MX_ACC: {count: 1000, digest: 26840df3c832b515d94b771fa09682eb, arrays: true}
      matmul/mixed-12/TMATMUL: {count: 1000, digest: 09b803ea77a8de231a56a60127cbb2b3, arrays: true}
      matmul/mixed-12/TMATMUL_BIAS: {count: 1000, digest: c5a62cb9c25ae66c2ee888dcdc735df1, arrays: true}
      matmul/mixed-12/TMATMUL_ACC: {count: 1000, digest: 659fcaf7ef5f297a412520684ae7e18b, arrays: true}
      matmul/mixed-12/TMATMUL_MX: {count: 1000, digest: 14e8c8113647e9e0ca48d4c35669db56, arrays: true}
      matmul/mixed-12/TMATMUL_MX_BIAS: {count: 1000, digest: 731edc10d841fd5cf8313579597cf0c8, arrays: true}
      matmul/mixed-12/TMATMUL_MX_ACC: {count: 1000, digest: 3069d5075fbb49ab2f2f366c60fe642b, arrays: true}
      matmul/mixed-12/TGEMV: {count: 1000, digest: db71b36c9f91c04d567ede73ecbb73ff, arrays: true}
      matmul/mixed-12/TGEMV_BIAS: {count: 1000, digest: 39ed594aab422ebe2fca88808d91d427, arrays: true}
      matmul/mixed-12/TGEMV_ACC: {count: 1000, digest: 143ca9b60d85d2a106130f3299ae3184, arrays: true}
      matmul/mixed-12/TGEMV_MX: {count: 1000, digest: f5616f669efe5832d9c376854d1f2899, arrays: true}
      matmul/mixed-12/TGEMV_MX_BIAS: {count: 1000, digest: b5a283a985f7d120aafda9b01730f720, arrays: true}
      matmul/mixed-12/TGEMV_MX_ACC: {count: 1000, digest: aa3d362e7cbb42e0e02e8ee00a9fb4c3, arrays: true}
      matmul/mixed-13/TMATMUL: {count: 1000, digest: 0e3487a609071a88b65bc185a431ef1c, arrays: true}
      matmul/mixed-13/TMATMUL_BIAS: {count: 1000, digest: 3e7aeba0d96a38e72c810631983e37ed, arrays: true}
      matmul/mixed-13/TMATMUL_ACC: {count: 1000, digest: 08f8de2385291ea3937346bfe55e4c94, arrays: true}
      matmul/mixed-13/TMATMUL_MX: {count: 1000, digest: ba5933f97af149c37beba92921da55b5, arrays: true}
      matmul/mixed-13/TMATMUL_MX_BIAS: {count: 1000, digest: f457c29e933dbdf4ed3ebd78128a0ae5, arrays: true}
      matmul/mixed-13/TMATMUL_MX_ACC: {count: 1000, digest: e8cd138077fcb5710740f646a7f38314, arrays: true}
      matmul/mixed-13/TGEMV: {count: 1000, digest: d8d915ce1e82545ef44785dfd0e443c0, arrays: true}
      matmul/mixed-13/TGEMV_BIAS: {count: 1000, digest: 56a77ff76b8a1c65d07b9836a383afbe, arrays: true}
      matmul/mixed-13/TGEMV_ACC: {count: 1000, digest: 0fdcb88803d22d677e62420c802e32e9, arrays: true}
      matmul/mixed-13/TGEMV_MX: {count: 1000, digest: 25b7ae43b356178bae6e59c358ae40b1, arrays: true}
      matmul/mixed-13/TGEMV_MX_BIAS: {count: 1000, digest: 1cafd505c60fb42d2939557938ebdf4f, arrays: true}
      matmul/mixed-13/TGEMV_MX_ACC: {count: 1000, digest: d3ac7c5cb202667245e566aa6809b12b, arrays: true}
      matmul/mixed-14/TMATMUL: {count: 1000, digest: ffc642774d54a687c91d139cff368b95, arrays: true}
      matmul/mixed-14/TMATMUL_BIAS: {count: 1000, digest: 542893ac7c64c3d0c594238eeb9ee452, arrays: true}
      matmul/mixed-14/TMATMUL_ACC: {count: 1000, digest: f556750fe2972608c0984e87965d318c, arrays: true}
      matmul/mixed-14/TMATMUL_MX: {count: 1000, digest: da1961470e2c0f133eb1ef2635154180, arrays: true}
      matmul/mixed-14/TMATMUL_MX_BIAS: {count: 1000, digest: d1a42b39121875deb10a722a51de6fd5, arrays: true}
      matmul/mixed-14/TMATMUL_MX_ACC: {count: 1000, digest: 9098d651def4425f496d5b7318904493, arrays: true}
      matmul/mixed-14/TGEMV: {count: 1000, digest: 34dcbe3152a0f8ebd7070dab8bd43726, arrays: true}
      matmul/mixed-14/TGEMV_BIAS: {count: 1000, digest: 34f2ee4723056e7b9c886a83bf6f47b6, arrays: true}
      matmul/mixed-14/TGEMV_ACC: {count: 1000, digest: 918e7d824216e071c0162e930051e15f, arrays: true}
      matmul/mixed-14/TGEMV_MX: {count: 1000, digest: 418cafd96d432018c870148bc74e438f, arrays: true}
      matmul/mixed-14/TGEMV_MX_BIAS: {count: 1000, digest: b14b37fbd9101969a6f9f7b63729e07e, arrays: true}
      matmul/mixed-14/TGEMV_MX_ACC: {count: 1000, digest: 9dae5696361426faa049d67d1470ab4e, arrays: true}
      matmul/mixed-15/TMATMUL: {count: 1000, digest: aeb8992e741a5241221284db9ac852cd, arrays: true}
      matmul/mixed-15/TMATMUL_BIAS: {count: 1000, digest: c82239d0d8e19a60e9fc40d61597c49c, arrays: true}
      matmul/mixed-15/TMATMUL_ACC: {count: 1000, digest: 689f26b63044ff0f3248604fc49ece15, arrays: true}
      matmul/mixed-15/TMATMUL_MX: {count: 1000, digest: 4d4ec1e263d018838d97fd2ec03a1462, arrays: true}
      matmul/mixed-15/TMATMUL_MX_BIAS: {count: 1000, digest: b25c39984d22804c041dec5e8db12150, arrays: true}
      matmul/mixed-15/TMATMUL_MX_ACC: {count: 1000, digest: 92fd23b323afa1be7bc52a4a45d21db4, arrays: true}
      matmul/mixed-15/TGEMV: {count: 1000, digest: 9c806b61b298f39868a12de27d3fd49c, arrays: true}
      matmul/mixed-15/TGEMV_BIAS: {count: 1000, digest: 90fccafca769625ebd01fdf0e73755de, arrays: true}
      matmul/mixed-15/TGEMV_ACC: {count: 1000, digest: f19e391e1bffc6712a1d039ee28c2e9f, arrays: true}
      matmul/mixed-15/TGEMV_MX: {count: 1000, digest: 8a8aeaf07462278ebc76570d6b7f9d65, arrays: true}
      matmul/mixed-15/TGEMV_MX_BIAS: {count: 1000, digest: aef9ceb9854f5212e4b4113b6a36faa0, arrays: true}
      matmul/mixed-15/TGEMV_MX_ACC: {count: 1000, digest: b3bc9355a7ded3a8d6fbaee91beebe3e, arrays: true}
      matmul/tiles/TMATMUL: {count: 474, digest: 54abbabcf7c59c2ed844b0031a4b7176, arrays: false}
      matmul/tiles/TMATMUL_BIAS: {count: 473, digest: 6295a39f3f42b91ae3c60a5e0520cc3a, arrays: false}
      matmul/tiles/TMATMUL_ACC: {count: 475, digest: 0cced756c246e99c167e79b1952c3a68, arrays: false}
      matmul/tiles/TMATMUL_MX: {count: 211, digest: f544fcd234b38c8edd51b8cc0f315efe, arrays: false}
      matmul/tiles/TMATMUL_MX_BIAS: {count: 211, digest: fd9906d6f96572d1f2d86aa223a6258b, arrays: false}
      matmul/tiles/TMATMUL_MX_ACC: {count: 211, digest: d955db640fa10ada26d94a9b9a9f8783, arrays: false}
      matmul/tiles/TGEMV: {count: 192, digest: 4ea1a8e55213e17ed9f3b2121a7ea36e, arrays: false}
      matmul/tiles/TGEMV_BIAS: {count: 192, digest: 09578aa7ed0e2d1c18e07b901f42bcfa, arrays: false}
      matmul/tiles/TGEMV_ACC: {count: 192, digest: 15141363d8cb64eebeb3d84ed167f6c8, arrays: false}
      matmul/tiles/TGEMV_MX: {count: 84, digest: 5978858bede2fa9879fb166d982ec8ff, arrays: false}
      matmul/tiles/TGEMV_MX_BIAS: {count: 84, digest: bb3fe31ff837a5e4d0d900206423f5a3, arrays: false}
      matmul/tiles/TGEMV_MX_ACC: {count: 84, digest: d76fc7eada0be7a5d2b7bf65826a5dc1, arrays: false}
      matmul/pair-codes/TMATMUL: {count: 324, digest: 7e66700308eae4ec6750658a45d317ac, arrays: false}
      matmul/pair-codes/TMATMUL_MX: {count: 168, digest: ee49e68dc0b32ed0fab069a4474c6594, arrays: false}
  gemm:
    revision: the arithmetic of PTO's matrix functions
    release: 3
    count: 8656
    coverage:
      classes of sizes, by pair of types: {bins: 1266, covered: 1266}
      every code and scale code, by pair of types: {bins: 492, covered: 492}
      M, N and K together, by type: {bins: 675, covered: 675}
      remainders of M, N and K by 48, by type: {bins: 3600, covered: 3600}
      whole blocks, by type: {bins: 150, covered: 150}
      long M, N and K, by function and type: {bins: 375, covered: 375}
      families, by function and type: {bins: 378, covered: 378}
    groups:
      gemm/plain/FP32-FP32/edges: {count: 70, digest: 0f70b9aec5201a26800b5550a95c0b8d, arrays: false}
      gemm/plain/FP32-FP32/values: {count: 29, digest: 623c64e8ba64eb8e32ba029a8a7a10cc, arrays: false}
      gemm/plain/FP32-FP32/addends: {count: 35, digest: 6429414f5cf6550865739b63f238bae3, arrays: false}
      gemm/plain/FP32-FP32/blocks: {count: 53, digest: ccd243d2774903977d4003e9d4e24ec0, arrays: false}
      gemm/plain/FP32-FP32/models: {count: 12, digest: 1db52e79ccacfcc7b57c76abecb6f658, arrays: false}
      gemm/plain/FP32-FP32/thin: {count: 9, digest: 6b964e621d08dc5d7d7b8b64523dd56d, arrays: false}
      gemm/plain/FP32-FP32/waves: {count: 3, digest: 4ac4aa5cfdf756551a3c764e5c31c003, arrays: false}
      gemm/plain/FP32-FP32/largest: {count: 2, digest: d2875e98fe91a83f054de31b8d59c0ac, arrays: false}
      gemm/plain/FP32-FP32/layers: {count: 1, digest: 6e306df9b216462bd8ad1de3a121ca46, arrays: false}
      gemm/plain/mixed/FP32: {count: 33, digest: 24cb59b04342af77efd7bb1d57b5bbca, arrays: false}
      gemm/plain/mixed-sizes/FP32: {count: 143, digest: 96662ca8e65158ec20f8f5ac6b940634, arrays: false}
      gemm/plain/codes/FP32: {count: 24, digest: bb401eff13a003aaed13fd78ede3ec06, arrays: false}
      gemm/plain/TF32-TF32/edges: {count: 70, digest: 0b275b7c00cc76a654aa8bf578fde69c, arrays: false}
      gemm/plain/TF32-TF32/values: {count: 29, digest: 7e42016cd89b7de0bb479a546b1735ac, arrays: false}
      gemm/plain/TF32-TF32/addends: {count: 35, digest: 395b7dfa55addc89ad88544e73fc3cba, arrays: false}
      gemm/plain/TF32-TF32/blocks: {count: 53, digest: 69a6b6925b0b6bb217b0900aaa310c65, arrays: false}
      gemm/plain/TF32-TF32/models: {count: 12, digest: 6b29d8ee404194070812bb6a8cfa8bc8, arrays: false}
      gemm/plain/TF32-TF32/thin: {count: 9, digest: 0f68a8668e91116968b0d6e92ae191d3, arrays: false}
      gemm/plain/TF32-TF32/waves: {count: 3, digest: 27102eef0338f6584f3788a05eb67a30, arrays: false}
      gemm/plain/TF32-TF32/largest: {count: 2, digest: fc85d9fd75850720e2c86f3b8213028b, arrays: false}
      gemm/plain/TF32-TF32/layers: {count: 1, digest: d95f56ef2584aae68ee32263fe638faf, arrays: false}
      gemm/plain/mixed/TF32: {count: 33, digest: 539073cf25dac25c7a774afe7c065ccc, arrays: false}
      gemm/plain/mixed-sizes/TF32: {count: 143, digest: 78056e6b4d9f2387c32bc6e88b4913a1, arrays: false}
      gemm/plain/codes/TF32: {count: 24, digest: b38297d99e721331c9fa9618072d8d57, arrays: false}
      gemm/plain/HF32-HF32/edges: {count: 70, digest: 5ec18a050a1509ca04b4962110c05e09, arrays: false}
      gemm/plain/HF32-HF32/values: {count: 29, digest: 191b1c24107f5d47f19cc171115371de, arrays: false}
      gemm/plain/HF32-HF32/addends: {count: 35, digest: f7797da8d41a2a51bb6001b236313a94, arrays: false}
      gemm/plain/HF32-HF32/blocks: {count: 53, digest: a9c105f51d5dd34248ab67d5db7c3523, arrays: false}
      gemm/plain/HF32-HF32/models: {count: 12, digest: 5a3df496693c564f17073e6661658acf, arrays: false}
      gemm/plain/HF32-HF32/thin: {count: 9, digest: 8b140b515b53a46c656632cc5e498052, arrays: false}
      gemm/plain/HF32-HF32/waves: {count: 3, digest: 3a6cc233e2b17320df997ccdfb81b006, arrays: false}
      gemm/plain/HF32-HF32/largest: {count: 2, digest: ccfae69b9a2a0fb4667dc47dc1cd5827, arrays: false}
      gemm/plain/HF32-HF32/layers: {count: 1, digest: b6c7b29ffc406cd45fab578b284a2c95, arrays: false}
      gemm/plain/mixed/HF32: {count: 33, digest: 64ad7631eb2cf49597c319ab15206120, arrays: false}
      gemm/plain/mixed-sizes/HF32: {count: 143, digest: 78d06514ae36f8d1b666c2425dd9a4fe, arrays: false}
      gemm/plain/codes/HF32: {count: 24, digest: afdf303a40bbd83f13d16f4a03230773, arrays: false}
      gemm/plain/FP16-FP16/edges: {count: 70, digest: e75982833b18105d94d80675db4d75fa, arrays: false}
      gemm/plain/FP16-FP16/values: {count: 29, digest: 699e90e070ff1e8497e0d85ac11d1e20, arrays: false}
      gemm/plain/FP16-FP16/addends: {count: 35, digest: b216f78bb25a5e5bf80e002ef127ebeb, arrays: false}
      gemm/plain/FP16-FP16/blocks: {count: 53, digest: 3c5ff1ecbce50c0c6eca4e4f3d7fcba3, arrays: false}
      gemm/plain/FP16-FP16/models: {count: 12, digest: f8a721de9945e1666dcd90fa7113471d, arrays: false}
      gemm/plain/FP16-FP16/thin: {count: 9, digest: 38aecae0054afb47b19751eb5291007c, arrays: false}
      gemm/plain/FP16-FP16/waves: {count: 3, digest: d19d9305897199ca58933e87663314c1, arrays: false}
      gemm/plain/FP16-FP16/largest: {count: 2, digest: c0b9ab5ed023f4d0ce2bd1666acca434, arrays: false}
      gemm/plain/FP16-FP16/layers: {count: 1, digest: 45dd19d6e038904216ef9e1b76091a71, arrays: false}
      gemm/plain/mixed/FP16: {count: 33, digest: 3f9280db47f0d67dfdc54b397d59d61e, arrays: false}
      gemm/plain/mixed-sizes/FP16: {count: 143, digest: 41fe26d7c33d55b91aac59558e1b1b57, arrays: false}
      gemm/plain/codes/FP16: {count: 24, digest: 55d68346e9dc05dd0b27106c707b90c1, arrays: false}
      gemm/plain/BF16-BF16/edges: {count: 70, digest: 2e99599a0a9c34540ea0fc1662a8484f, arrays: false}
      gemm/plain/BF16-BF16/values: {count: 29, digest: 6b3e895b733d6837d3371b47028fc08e, arrays: false}
      gemm/plain/BF16-BF16/addends: {count: 35, digest: 4764089fea68aa606b77db789eafa3c6, arrays: false}
      gemm/plain/BF16-BF16/blocks: {count: 53, digest: 08dd8c05a4e19d608d44ca856863bf70, arrays: false}
      gemm/plain/BF16-BF16/models: {count: 12, digest: e81f418808560c4b340467bfbed7c3bb, arrays: false}
      gemm/plain/BF16-BF16/thin: {count: 9, digest: 89e103c5ad9a3b1dc5ee7e4b527eaac5, arrays: false}
      gemm/plain/BF16-BF16/waves: {count: 3, digest: 454c409b7f23ee22edc73865ccaa1f26, arrays: false}
      gemm/plain/BF16-BF16/largest: {count: 2, digest: aa75818a53694fbb6e84f199ddf2149c, arrays: false}
      gemm/plain/BF16-BF16/layers: {count: 1, digest: 833a38a2910052a2eb273661d5d6ce4a, arrays: false}
      gemm/plain/mixed/BF16: {count: 33, digest: c95df2e04a091dd0aa5ef53a0b587b26, arrays: false}
      gemm/plain/mixed-sizes/BF16: {count: 143, digest: 92897710ce2e5e6ab41a2a9d874c7db3, arrays: false}
      gemm/plain/codes/BF16: {count: 24, digest: bdfe3fb4cbb15b5aeef70911222de710, arrays: false}
      gemm/plain/HiF8-HiF8/edges: {count: 70, digest: 802744a4ff1556706a287cd33a8cb9bf, arrays: false}
      gemm/plain/HiF8-HiF8/values: {count: 29, digest: 6eda711fe58034bbd1bba48014c0c25c, arrays: false}
      gemm/plain/HiF8-HiF8/addends: {count: 35, digest: 82b4c274efb60985b598f8d747e795a5, arrays: false}
      gemm/plain/HiF8-HiF8/blocks: {count: 53, digest: 66ef64f7cd9dc3e7a59b7baa6147bf3d, arrays: false}
      gemm/plain/HiF8-HiF8/models: {count: 12, digest: 9b68f8b11d12dd96a4e3c01f26518eb6, arrays: false}
      gemm/plain/HiF8-HiF8/thin: {count: 9, digest: 8657f69112d334172a283ec8c85a4fc8, arrays: false}
      gemm/plain/HiF8-HiF8/waves: {count: 3, digest: 147a3de8b98b1c10ca31cf5b979d6224, arrays: false}
      gemm/plain/HiF8-HiF8/largest: {count: 2, digest: 7fd2b3b14124c6dacf4e21b69125a367, arrays: false}
      gemm/plain/HiF8-HiF8/layers: {count: 1, digest: 01cd4136a097aab27595f1ba14e52872, arrays: false}
      gemm/plain/mixed/HiF8: {count: 33, digest: d169c207fd30da31381eb4b8a0a2e857, arrays: false}
      gemm/plain/mixed-sizes/HiF8: {count: 143, digest: 8554f0ee65634fb66ae4320dc7f80082, arrays: false}
      gemm/plain/codes/HiF8: {count: 24, digest: daab48268778761461dd470a4b51e8ee, arrays: false}
      gemm/plain/E4M3-E4M3/edges: {count: 70, digest: dd58887550b35895bb3af7a01b750fcd, arrays: false}
      gemm/plain/E4M3-E4M3/values: {count: 29, digest: 0c81db338b8633d054a80fff8b304797, arrays: false}
      gemm/plain/E4M3-E4M3/addends: {count: 35, digest: 319ad7bd560310779bc578cc23bcc51d, arrays: false}
      gemm/plain/E4M3-E4M3/blocks: {count: 53, digest: 7eaea33e48931707df0ddda42d74c473, arrays: false}
      gemm/plain/E4M3-E4M3/models: {count: 12, digest: cdb7f18162d155f57e159e046a26b25f, arrays: false}
      gemm/plain/E4M3-E4M3/thin: {count: 9, digest: df8e45fdb15778d810e683fa43f2fc07, arrays: false}
      gemm/plain/E4M3-E4M3/waves: {count: 3, digest: 2d11f2f96c9af6727c775601c11891ac, arrays: false}
      gemm/plain/E4M3-E4M3/largest: {count: 2, digest: 773dc1f54be34feff58f17b9fa514469, arrays: false}
      gemm/plain/E4M3-E4M3/layers: {count: 1, digest: 484cee8733d7cafb9ce4589b22214192, arrays: false}
      gemm/plain/mixed/E4M3: {count: 33, digest: ef6aa78678ca6912cdeea0a7739b3b79, arrays: false}
      gemm/plain/mixed-sizes/E4M3: {count: 143, digest: 626d5fe94f0fbfe7557487a16afe1baa, arrays: false}
      gemm/plain/codes/E4M3: {count: 24, digest: 4d2ea9371733b4633562b48b22441250, arrays: false}
      gemm/plain/E5M2-E5M2/edges: {count: 70, digest: 13072056621af584f8f5a2f3862f4dc3, arrays: false}
      gemm/plain/E5M2-E5M2/values: {count: 29, digest: c98a1e7b96dc9544ae6ad51184d7b848, arrays: false}
      gemm/plain/E5M2-E5M2/addends: {count: 35, digest: 57a265be02296f7854810f794aad7875, arrays: false}
      gemm/plain/E5M2-E5M2/blocks: {count: 53, digest: 09c7f43e01e6735415055a4182076a83, arrays: false}
      gemm/plain/E5M2-E5M2/models: {count: 12, digest: 400fe2d725e36dbd821e1d2f03c9ac15, arrays: false}
      gemm/plain/E5M2-E5M2/thin: {count: 9, digest: 38432bc5a30a864529ab3349d7e7e1d0, arrays: false}
      gemm/plain/E5M2-E5M2/waves: {count: 3, digest: f5bf091715f975d407e852c390ad799c, arrays: false}
      gemm/plain/E5M2-E5M2/largest: {count: 2, digest: 5ba0262b54480dcfa81a99ce2e68e556, arrays: false}
      gemm/plain/E5M2-E5M2/layers: {count: 1, digest: d2d8b33823460e5224bfa2b801ec0e7b, arrays: false}
      gemm/plain/mixed/E5M2: {count: 33, digest: f096fd71fdb66eb1a8a1faceecd96a20, arrays: false}
      gemm/plain/mixed-sizes/E5M2: {count: 143, digest: df5d8b5dcea2eb5f58f5bbac411439d0, arrays: false}
      gemm/plain/codes/E5M2: {count: 24, digest: fb493ffb2628f0ad152973b5d50d6c0a, arrays: false}
      gemm/plain/E3M2-E3M2/edges: {count: 70, digest: a947ce3741730c732e1399eecdf4bdd3, arrays: false}
      gemm/plain/E3M2-E3M2/values: {count: 29, digest: 3c15a13aa15d36f58083462e43527713, arrays: false}
      gemm/plain/E3M2-E3M2/addends: {count: 35, digest: 3eb590250a0fe58edaed8a32d9834f4e, arrays: false}
      gemm/plain/E3M2-E3M2/blocks: {count: 53, digest: 188016c4984aa12096838e14f2e5b5a6, arrays: false}
      gemm/plain/E3M2-E3M2/models: {count: 12, digest: 2bf825af1fa11173e7b2458a127fca75, arrays: false}
      gemm/plain/E3M2-E3M2/thin: {count: 9, digest: 50b5e82aa5375b61c54f8862defc1c72, arrays: false}
      gemm/plain/E3M2-E3M2/waves: {count: 3, digest: f811501e7d6be6544b57ad331ac94fe6, arrays: false}
      gemm/plain/E3M2-E3M2/largest: {count: 2, digest: 4ee6e81d92c70d095d4a9cfc1dbf030f, arrays: false}
      gemm/plain/E3M2-E3M2/layers: {count: 1, digest: b1587fe4ac2530f2ae9bfe74c44e0aa1, arrays: false}
      gemm/plain/mixed/E3M2: {count: 33, digest: 44d3ca86c51bdbab92684c54d6207a0b, arrays: false}
      gemm/plain/mixed-sizes/E3M2: {count: 143, digest: b8875de8d8cfec8aeb366753ffd07110, arrays: false}
      gemm/plain/codes/E3M2: {count: 24, digest: d98fd52dc82c108271eea5865bcc97e6, arrays: false}
      gemm/plain/E2M3-E2M3/edges: {count: 70, digest: 16b691cf10bb5e7e4c8260d0713f15e2, arrays: false}
      gemm/plain/E2M3-E2M3/values: {count: 29, digest: b5aff9ebe9b2ce19d93532ed3b9bf2f5, arrays: false}
      gemm/plain/E2M3-E2M3/addends: {count: 35, digest: 722951b1daa3d766f85bf07e292e1cc8, arrays: false}
      gemm/plain/E2M3-E2M3/blocks: {count: 53, digest: 9495d4d7241ec407b215a76eb8b0b04c, arrays: false}
      gemm/plain/E2M3-E2M3/models: {count: 12, digest: 23186b1e0a80ea5f81b5cbca3fc2d9b3, arrays: false}
      gemm/plain/E2M3-E2M3/thin: {count: 9, digest: 567a0f06686b58bba24864ce65917375, arrays: false}
      gemm/plain/E2M3-E2M3/waves: {count: 3, digest: 063de741df851b81f7ca5a8be185d492, arrays: false}
      gemm/plain/E2M3-E2M3/largest: {count: 2, digest: 68b6eddc4124b40d666c02fbb2465c38, arrays: false}
      gemm/plain/E2M3-E2M3/layers: {count: 1, digest: 5ab8d7b314fcb97b493d142fc3648cec, arrays: false}
      gemm/plain/mixed/E2M3: {count: 33, digest: 6831fdd7d375b18db3eebeb194bda05f, arrays: false}
      gemm/plain/mixed-sizes/E2M3: {count: 143, digest: 0d4c86dc5669dfd87ce0d6f97f4256f5, arrays: false}
      gemm/plain/codes/E2M3: {count: 24, digest: f8fb260bbb20ee451defb5c1b6ae8fd9, arrays: false}
      gemm/plain/E2M1X2-E2M1X2/edges: {count: 70, digest: 8b36dc4afb2ffd712e83997db19011ea, arrays: false}
      gemm/plain/E2M1X2-E2M1X2/values: {count: 29, digest: b8c18a00613cfd58745fd008a85fe387, arrays: false}
      gemm/plain/E2M1X2-E2M1X2/addends: {count: 35, digest: 69ed570763f10b21e92369253176457b, arrays: false}
      gemm/plain/E2M1X2-E2M1X2/blocks: {count: 53, digest: 9cba212d2d1e3797d65a9587385718ed, arrays: false}
      gemm/plain/E2M1X2-E2M1X2/models: {count: 12, digest: a3f791d457f03058f0bb69407806556b, arrays: false}
      gemm/plain/E2M1X2-E2M1X2/thin: {count: 9, digest: 9b3a81f2a50016afd1b98804ee8a5977, arrays: false}
      gemm/plain/E2M1X2-E2M1X2/waves: {count: 3, digest: f382fbfc1da0a308b93488ea01ebbef1, arrays: false}
      gemm/plain/E2M1X2-E2M1X2/largest: {count: 2, digest: be13cb81dfb97e7e74689abfef16cda4, arrays: false}
      gemm/plain/E2M1X2-E2M1X2/layers: {count: 1, digest: 4cf1869ba415029e80848dc155b57bfd, arrays: false}
      gemm/plain/mixed/E2M1X2: {count: 33, digest: aa4b81fa33f2cdb541ff2d5a96cb3cc9, arrays: false}
      gemm/plain/mixed-sizes/E2M1X2: {count: 143, digest: 545c0ec0e981171727d5585e894bf7d6, arrays: false}
      gemm/plain/codes/E2M1X2: {count: 24, digest: c28ac8cba00a2faaf823ab4ed8482b01, arrays: false}
      gemm/plain/E1M2X2-E1M2X2/edges: {count: 70, digest: 51be1218a3da95c80cea900e8a3e459e, arrays: false}
      gemm/plain/E1M2X2-E1M2X2/values: {count: 29, digest: 3ab91f95499c350cf0a65f9d0ed090c1, arrays: false}
      gemm/plain/E1M2X2-E1M2X2/addends: {count: 35, digest: 716da94447888f31a470c9593cc4e65b, arrays: false}
      gemm/plain/E1M2X2-E1M2X2/blocks: {count: 53, digest: 89791ce9a58627a88d826f8e2750b808, arrays: false}
      gemm/plain/E1M2X2-E1M2X2/models: {count: 12, digest: 925000ffcabe3d7ac566e65d68fae40f, arrays: false}
      gemm/plain/E1M2X2-E1M2X2/thin: {count: 9, digest: e12d004532c871e335d9fd2d003c76ea, arrays: false}
      gemm/plain/E1M2X2-E1M2X2/waves: {count: 3, digest: 90b19354815fdbaccd21cf8427a2819c, arrays: false}
      gemm/plain/E1M2X2-E1M2X2/largest: {count: 2, digest: 30df3a2711970d793d08b57eafd5198b, arrays: false}
      gemm/plain/E1M2X2-E1M2X2/layers: {count: 1, digest: 6deeaaba3bae807d6891b768d0ecaa46, arrays: false}
      gemm/plain/mixed/E1M2X2: {count: 33, digest: 171ce95bb469939a1bf452e37380ef07, arrays: false}
      gemm/plain/mixed-sizes/E1M2X2: {count: 143, digest: 3dfe39dea96e00158f0486e9d2e75ac8, arrays: false}
      gemm/plain/codes/E1M2X2: {count: 24, digest: 1450f5c9a0a785e5fcd2f2d485d23d71, arrays: false}
      gemm/plain/S16-S16/edges: {count: 70, digest: 0170c1915391827861c28068592f5de0, arrays: false}
      gemm/plain/S16-S16/values: {count: 6, digest: 40d0c16f742cdacadd27426a839e5f52, arrays: false}
      gemm/plain/S16-S16/addends: {count: 32, digest: e553c651088defc60fc87b17fd00850a, arrays: false}
      gemm/plain/S16-S16/blocks: {count: 53, digest: 57fe9d43d3b80ecae8b92386583a7606, arrays: false}
      gemm/plain/S16-S16/models: {count: 11, digest: 6569a31d6a838d6b3d105370f7098776, arrays: false}
      gemm/plain/S16-S16/thin: {count: 9, digest: 0a0ea9adea545a22312fef43f15e7e94, arrays: false}
      gemm/plain/S16-S16/waves: {count: 3, digest: 39012438e0491e5f5db4cce355a0bf89, arrays: false}
      gemm/plain/S16-S16/largest: {count: 2, digest: 2068142ab711da31ca49ef47539b7fa2, arrays: false}
      gemm/plain/S16-S16/layers: {count: 1, digest: 37c0cc38151eb17fe2bb487970a1caf3, arrays: false}
      gemm/plain/mixed/S16: {count: 6, digest: 7ac0656ac093328b7d52e308f8555a95, arrays: false}
      gemm/plain/mixed-sizes/S16: {count: 26, digest: 69133ec570fff9d35dbc52072a44f491, arrays: false}
      gemm/plain/codes/S16: {count: 6, digest: 8a062f1f721d544a209c0f7e3c9344e3, arrays: false}
      gemm/plain/S8-S8/edges: {count: 70, digest: 945d32adcbb4c6d916cbf7ad221d2f61, arrays: false}
      gemm/plain/S8-S8/values: {count: 6, digest: ec1b9d27d8f5aa2c7d58cabc274c1850, arrays: false}
      gemm/plain/S8-S8/addends: {count: 32, digest: 9c15f78592cf3c4b98d4ed28a1ebf4a5, arrays: false}
      gemm/plain/S8-S8/blocks: {count: 53, digest: 2ad27b20072fcff92232a160829cc072, arrays: false}
      gemm/plain/S8-S8/models: {count: 11, digest: 5a2804ef349cfb2e777d56f593e7e7fa, arrays: false}
      gemm/plain/S8-S8/thin: {count: 9, digest: 44c14e39a6f169ac23a8bd185e2edcce, arrays: false}
      gemm/plain/S8-S8/waves: {count: 3, digest: f7adbed1ddaa0693e8c2a79967a974de, arrays: false}
      gemm/plain/S8-S8/largest: {count: 2, digest: 1144cd7ef079873ff5d4c7fd075607f9, arrays: false}
      gemm/plain/S8-S8/layers: {count: 1, digest: c04e47216a6145effbab3544e8177c62, arrays: false}
      gemm/plain/mixed/S8: {count: 6, digest: 8eb62886607e9368bc95fe3abfd864ed, arrays: false}
      gemm/plain/mixed-sizes/S8: {count: 26, digest: 6b7fc440e8d12834c68a0d660f952607, arrays: false}
      gemm/plain/codes/S8: {count: 6, digest: 1345b0a4c087083038c83f404774d149, arrays: false}
      gemm/plain/S4X2-S4X2/edges: {count: 70, digest: e7e88cab2dae2d2c6866a62865ddbcce, arrays: false}
      gemm/plain/S4X2-S4X2/values: {count: 6, digest: 637659fd9fbf14240fb71476cb7f5cd1, arrays: false}
      gemm/plain/S4X2-S4X2/addends: {count: 32, digest: 701254c70c70d856d159b3e62e8b29b7, arrays: false}
      gemm/plain/S4X2-S4X2/blocks: {count: 53, digest: fe85f57d39cc927b72d834f347d982ce, arrays: false}
      gemm/plain/S4X2-S4X2/models: {count: 11, digest: 02c3cff288a7ac8e78209d893995ad35, arrays: false}
      gemm/plain/S4X2-S4X2/thin: {count: 9, digest: dccf17232fb83e24c007af2234df0f38, arrays: false}
      gemm/plain/S4X2-S4X2/waves: {count: 3, digest: 9a18739c8594ea3917f14cec7ec0f493, arrays: false}
      gemm/plain/S4X2-S4X2/largest: {count: 2, digest: 7b4794bb976b284f34b4087fb8f8593d, arrays: false}
      gemm/plain/S4X2-S4X2/layers: {count: 1, digest: 9cd66545965601e7019a080b8364d7e6, arrays: false}
      gemm/plain/mixed/S4X2: {count: 6, digest: 5db52659230225f5595dea5d1d1808c1, arrays: false}
      gemm/plain/mixed-sizes/S4X2: {count: 26, digest: 8521c8dc36b0bdf4eda7ef94cd45d84b, arrays: false}
      gemm/plain/codes/S4X2: {count: 6, digest: 24b5796bf6221b09b71dea86df6a8e67, arrays: false}
      gemm/plain/U16-U16/edges: {count: 70, digest: 6f4f065abf3d70b4d59cd4476268535a, arrays: false}
      gemm/plain/U16-U16/values: {count: 6, digest: a171525e8b4b4ab938abf2781a0ca067, arrays: false}
      gemm/plain/U16-U16/addends: {count: 32, digest: 9362f83034aa9cd893f95d1a4e676e87, arrays: false}
      gemm/plain/U16-U16/blocks: {count: 53, digest: 1a33b9abe7ea423d16c3c6b4b5ccbae7, arrays: false}
      gemm/plain/U16-U16/models: {count: 11, digest: 5eb867950b62908fc97d491597cecd12, arrays: false}
      gemm/plain/U16-U16/thin: {count: 9, digest: 36ee5cb6eb8c2c30159954f07b54493f, arrays: false}
      gemm/plain/U16-U16/waves: {count: 3, digest: a1217c672914b26afcf11a34a17893ba, arrays: false}
      gemm/plain/U16-U16/largest: {count: 2, digest: 95b1062a56611a8aeaa2ee49abcf2761, arrays: false}
      gemm/plain/U16-U16/layers: {count: 1, digest: 4d8d3112888d3a02875535460ab3f429, arrays: false}
      gemm/plain/mixed/U16: {count: 6, digest: 66e22fa8309fccd96afbdd954efe3702, arrays: false}
      gemm/plain/mixed-sizes/U16: {count: 26, digest: a3faed4756c006a45b3d659c82f4509c, arrays: false}
      gemm/plain/codes/U16: {count: 6, digest: 79a409ef7983538258e767e858e40676, arrays: false}
      gemm/plain/U8-U8/edges: {count: 70, digest: 553a0effc8a8796dc1ce5002783c7510, arrays: false}
      gemm/plain/U8-U8/values: {count: 6, digest: 355e3c10438157716b8378471a860db5, arrays: false}
      gemm/plain/U8-U8/addends: {count: 32, digest: 67f665004778b5cd4155232368189c7f, arrays: false}
      gemm/plain/U8-U8/blocks: {count: 53, digest: de23d582bbae4b3f2f448b8af9b383df, arrays: false}
      gemm/plain/U8-U8/models: {count: 11, digest: d8fabc08aea4e37aa69f1500726e5e5f, arrays: false}
      gemm/plain/U8-U8/thin: {count: 9, digest: 19051f780c20aa6a0e2e7e034968b74a, arrays: false}
      gemm/plain/U8-U8/waves: {count: 3, digest: 5496cec53ecdcb5ca1da5b8419e6bc14, arrays: false}
      gemm/plain/U8-U8/largest: {count: 2, digest: 461966dc9d4fe01f67460c38b8a0a4f6, arrays: false}
      gemm/plain/U8-U8/layers: {count: 1, digest: ae1a6f8ed331e814328c8b55cb38f3a0, arrays: false}
      gemm/plain/mixed/U8: {count: 6, digest: bac8a19ae9b3316a0331f9bf6f60bcc6, arrays: false}
      gemm/plain/mixed-sizes/U8: {count: 26, digest: 286d1f0b354d0d1361adfb9ed68a68f9, arrays: false}
      gemm/plain/codes/U8: {count: 6, digest: e53db88aba0132c7ec4caa6a74f479c7, arrays: false}
      gemm/plain/U4X2-U4X2/edges: {count: 70, digest: fe25437500ee85720588122d7eb1e6ee, arrays: false}
      gemm/plain/U4X2-U4X2/values: {count: 6, digest: 3c7a3a5bb2b78d11119b9baa8525d14a, arrays: false}
      gemm/plain/U4X2-U4X2/addends: {count: 32, digest: 8b6234a6c1c3806d1d46cd71642bb5f5, arrays: false}
      gemm/plain/U4X2-U4X2/blocks: {count: 53, digest: 518b70196c8763f595eb56880b22de29, arrays: false}
      gemm/plain/U4X2-U4X2/models: {count: 11, digest: 5b1e80e79ca6b11a37d1572b4dfd8e33, arrays: false}
      gemm/plain/U4X2-U4X2/thin: {count: 9, digest: 1945b69cbb6ee2d146652836678c7a1d, arrays: false}
      gemm/plain/U4X2-U4X2/waves: {count: 3, digest: b9661be3e5b5f9fbdf7ba63989803414, arrays: false}
      gemm/plain/U4X2-U4X2/largest: {count: 2, digest: 5776cfa4c75943b809768749f439dd8b, arrays: false}
      gemm/plain/U4X2-U4X2/layers: {count: 1, digest: fedf3831f80b1168071ea20bbd41c3b8, arrays: false}
      gemm/plain/mixed/U4X2: {count: 6, digest: d99af1a98b7d91902838c181414665af, arrays: false}
      gemm/plain/mixed-sizes/U4X2: {count: 26, digest: 4f2994fd143f33158fed885079208614, arrays: false}
      gemm/plain/codes/U4X2: {count: 6, digest: 61ae53e20105813a846a650a2c66916e, arrays: false}
      gemm/mx/FP16-FP16/edges: {count: 70, digest: 29847b5600f86fba22c1f5c0573428e8, arrays: false}
      gemm/mx/FP16-FP16/values: {count: 29, digest: 8eb583a2015ba5ec18ef2dadd277aeee, arrays: false}
      gemm/mx/FP16-FP16/addends: {count: 35, digest: 2c155983584b1c8740692a6869b49148, arrays: false}
      gemm/mx/FP16-FP16/blocks: {count: 53, digest: 6dc74a829b4ddff03c6fa44d5d4c7c45, arrays: false}
      gemm/mx/FP16-FP16/models: {count: 12, digest: 7bcfdb4c55198b71f6a2e6729c6ba9c0, arrays: false}
      gemm/mx/FP16-FP16/thin: {count: 9, digest: 14c795462a51ea1ed043a615a1ac7901, arrays: false}
      gemm/mx/FP16-FP16/waves: {count: 3, digest: 938d85429e8059fdb7b157d60523599c, arrays: false}
      gemm/mx/FP16-FP16/largest: {count: 2, digest: d767da939f34ca143c0448d5d3e15082, arrays: false}
      gemm/mx/FP16-FP16/layers: {count: 1, digest: cc8133b23e0e038d1f0403248c944220, arrays: false}
      gemm/mx/mixed/FP16: {count: 18, digest: b89b08e44ad3000ad46a787391ecfaa8, arrays: false}
      gemm/mx/mixed-sizes/FP16: {count: 78, digest: ad3eead7943a260de7003f729a0b74ef, arrays: false}
      gemm/mx/codes/FP16: {count: 19, digest: ea77bfe57646c2d8db2ad2f360016630, arrays: false}
      gemm/mx/BF16-BF16/edges: {count: 70, digest: 72ec184aa7128dee22c4ac6f2709a7f1, arrays: false}
      gemm/mx/BF16-BF16/values: {count: 29, digest: c6992c9105c78fe6a7c0bfb6b705946c, arrays: false}
      gemm/mx/BF16-BF16/addends: {count: 35, digest: 35344b85c7f359e12392523eae8ad593, arrays: false}
      gemm/mx/BF16-BF16/blocks: {count: 53, digest: e31885c722274965fad5d906232b6b8d, arrays: false}
      gemm/mx/BF16-BF16/models: {count: 12, digest: b86146c25439e1b7659c4f1dea2186bc, arrays: false}
      gemm/mx/BF16-BF16/thin: {count: 9, digest: 9b0075a7a3c3012265fbc3d6c59c007b, arrays: false}
      gemm/mx/BF16-BF16/waves: {count: 3, digest: 50ddc4d0e90d71e1a1c872cacd3873ea, arrays: false}
      gemm/mx/BF16-BF16/largest: {count: 2, digest: c843f7b0b38186fa8b4c64ce4aa9698d, arrays: false}
      gemm/mx/BF16-BF16/layers: {count: 1, digest: 2f9a90d269da0b55ff98bc19c308e4b6, arrays: false}
      gemm/mx/mixed/BF16: {count: 18, digest: 547a64bc2be0f96d187b492844736ec1, arrays: false}
      gemm/mx/mixed-sizes/BF16: {count: 78, digest: aad302dab4f7fe0ef807b98273629f5c, arrays: false}
      gemm/mx/codes/BF16: {count: 19, digest: e27eea7f6ff50dba8cfd3c472174339d, arrays: false}
      gemm/mx/E4M3-E4M3/edges: {count: 70, digest: e838da7ab3bab432aff889f4c8cab7dd, arrays: false}
      gemm/mx/E4M3-E4M3/values: {count: 29, digest: 77906450b5c46010dc2a55ce3105e862, arrays: false}
      gemm/mx/E4M3-E4M3/addends: {count: 35, digest: b9ea6945bdbef3f24ce4f2f09e51d988, arrays: false}
      gemm/mx/E4M3-E4M3/blocks: {count: 53, digest: e6eacb422f5a9ff94b7cb4ea0f1ac096, arrays: false}
      gemm/mx/E4M3-E4M3/models: {count: 12, digest: d6f415ddff95c9e0f9468386a9ab0ba6, arrays: false}
      gemm/mx/E4M3-E4M3/thin: {count: 9, digest: c9f761891df220fa29ae3973101ba26e, arrays: false}
      gemm/mx/E4M3-E4M3/waves: {count: 3, digest: 813ca98350878b5cb4ed7dba3cc74eb6, arrays: false}
      gemm/mx/E4M3-E4M3/largest: {count: 2, digest: 25a2060afd992ba57ff83250307c96aa, arrays: false}
      gemm/mx/E4M3-E4M3/layers: {count: 1, digest: 5ca9f1f90515ef434cd05a57bfe48c43, arrays: false}
      gemm/mx/mixed/E4M3: {count: 18, digest: 60ab8d777fe38438d4880eccc95cb60d, arrays: false}
      gemm/mx/mixed-sizes/E4M3: {count: 78, digest: 45ec653c8996322d95ecaba2d9a30502, arrays: false}
      gemm/mx/codes/E4M3: {count: 26, digest: b5468479112623866643a9cb19f9c4d4, arrays: false}
      gemm/mx/E5M2-E5M2/edges: {count: 70, digest: f1546a525528ef2a8e5e9325772e14c2, arrays: false}
      gemm/mx/E5M2-E5M2/values: {count: 29, digest: f8d340e573d146b7f56676bb12548658, arrays: false}
      gemm/mx/E5M2-E5M2/addends: {count: 35, digest: b71f370b5f61cfed1094f2325cab3186, arrays: false}
      gemm/mx/E5M2-E5M2/blocks: {count: 53, digest: 908364db50a1f8e7f0723fc2c75d4b9b, arrays: false}
      gemm/mx/E5M2-E5M2/models: {count: 12, digest: 3d8c57dbec444e93c31db18ac1a2866f, arrays: false}
      gemm/mx/E5M2-E5M2/thin: {count: 9, digest: da0a120c1ba84cc256382c2d09719682, arrays: false}
      gemm/mx/E5M2-E5M2/waves: {count: 3, digest: 26e50696d079c61efa0f489ad276cbcb, arrays: false}
      gemm/mx/E5M2-E5M2/largest: {count: 2, digest: e58b0f95df43221ab2fb2f79627697c6, arrays: false}
      gemm/mx/E5M2-E5M2/layers: {count: 1, digest: 23933ab6c82815cae2ba0ebc8641b48e, arrays: false}
      gemm/mx/mixed/E5M2: {count: 18, digest: af860b91c44ba04a421f3d80b6a06c68, arrays: false}
      gemm/mx/mixed-sizes/E5M2: {count: 78, digest: 008c2e57e60b6d618189e6d38629745d, arrays: false}
      gemm/mx/codes/E5M2: {count: 26, digest: f295f2ed92743d5e8592b1726e5e8822, arrays: false}
      gemm/mx/E2M1X2-E2M1X2/edges: {count: 70, digest: bf8f549ac80110128c3197823aa2c107, arrays: false}
      gemm/mx/E2M1X2-E2M1X2/values: {count: 29, digest: 82b4f6b553db8195c94db880b9d3ce39, arrays: false}
      gemm/mx/E2M1X2-E2M1X2/addends: {count: 35, digest: d96982ae4078cf3cd86d09021020b584, arrays: false}
      gemm/mx/E2M1X2-E2M1X2/blocks: {count: 53, digest: 4e03b21a7ad3c005f3847ae04d1d7d5c, arrays: false}
      gemm/mx/E2M1X2-E2M1X2/models: {count: 12, digest: 754d69518ad8a13c9233d4e5472371bd, arrays: false}
      gemm/mx/E2M1X2-E2M1X2/thin: {count: 9, digest: 92099bca40447059c6385bbb0d104443, arrays: false}
      gemm/mx/E2M1X2-E2M1X2/waves: {count: 3, digest: 4030641bc7c4981f1b21d3acd7c3b127, arrays: false}
      gemm/mx/E2M1X2-E2M1X2/largest: {count: 2, digest: 1711a9cda155717965372daee63e1ff9, arrays: false}
      gemm/mx/E2M1X2-E2M1X2/layers: {count: 1, digest: cdc88e625f9a40476338f5b8e1c87fbf, arrays: false}
      gemm/mx/mixed/E2M1X2: {count: 18, digest: eee2f960d6f6a14a531842ec78b49460, arrays: false}
      gemm/mx/mixed-sizes/E2M1X2: {count: 78, digest: 30ac76a152a11a1470e01315573fa758, arrays: false}
      gemm/mx/codes/E2M1X2: {count: 26, digest: 7dd5562c34f163e8ee195760ba596e31, arrays: false}
      gemm/mx/E1M2X2-E1M2X2/edges: {count: 70, digest: 4d6e4591817a5a96bc9ddd9022ce4b5e, arrays: false}
      gemm/mx/E1M2X2-E1M2X2/values: {count: 29, digest: 89b596839b3b8aed714f1bc344a15030, arrays: false}
      gemm/mx/E1M2X2-E1M2X2/addends: {count: 35, digest: 0270b7c34ed4bba980ac37a179579920, arrays: false}
      gemm/mx/E1M2X2-E1M2X2/blocks: {count: 53, digest: 03cdd924062008cf0e3f11449a5f9dd3, arrays: false}
      gemm/mx/E1M2X2-E1M2X2/models: {count: 12, digest: f830a8637e8ef5ea8c1df119ada244ce, arrays: false}
      gemm/mx/E1M2X2-E1M2X2/thin: {count: 9, digest: bdf7be1ec75e1ba4b9ad0d3948f4e2eb, arrays: false}
      gemm/mx/E1M2X2-E1M2X2/waves: {count: 3, digest: 4a6e7a3d6a0c525c58923394ac1b2bf8, arrays: false}
      gemm/mx/E1M2X2-E1M2X2/largest: {count: 2, digest: 458cce2cff8db85f29fe206cc9e08156, arrays: false}
      gemm/mx/E1M2X2-E1M2X2/layers: {count: 1, digest: 439bd4f3fe44abcdb9b86193f1b0022c, arrays: false}
      gemm/mx/mixed/E1M2X2: {count: 18, digest: 8c81e92a7956c453ed739d4031a7f9b6, arrays: false}
      gemm/mx/mixed-sizes/E1M2X2: {count: 78, digest: 637aaed1501b2dbdb5fff5b9a11cc8d1, arrays: false}
      gemm/mx/codes/E1M2X2: {count: 26, digest: d5ebcb92caf35e60573d5814a5e715a0, arrays: false}
      gemm/mx/HiF4X2-HiF4X2/edges: {count: 70, digest: b854009b8666eff8515531bf94d52752, arrays: false}
      gemm/mx/HiF4X2-HiF4X2/values: {count: 29, digest: 20d17771c203dac9a638cca53ecddfd6, arrays: false}
      gemm/mx/HiF4X2-HiF4X2/addends: {count: 35, digest: 71a25d6919bc33ef6fea3dd9d44abc26, arrays: false}
      gemm/mx/HiF4X2-HiF4X2/blocks: {count: 53, digest: e663d10169865909be35c6b5a65e593a, arrays: false}
      gemm/mx/HiF4X2-HiF4X2/models: {count: 12, digest: eb5473d5e8a80c7d227d363d38e1b228, arrays: false}
      gemm/mx/HiF4X2-HiF4X2/thin: {count: 9, digest: 20b7412804d43d0276ceb46b4af9d73a, arrays: false}
      gemm/mx/HiF4X2-HiF4X2/waves: {count: 3, digest: 56c5e6cd35084991206228fec31dcffe, arrays: false}
      gemm/mx/HiF4X2-HiF4X2/largest: {count: 2, digest: 290d71c18878d1dbf5523cebfdd49ddf, arrays: false}
      gemm/mx/HiF4X2-HiF4X2/layers: {count: 1, digest: 35fdf5a7e4e2a02ea9ca7d0c72c4cefc, arrays: false}
      gemm/mx/mixed/HiF4X2: {count: 18, digest: d7624500dda0c98697f34adbcd0e288e, arrays: false}
      gemm/mx/mixed-sizes/HiF4X2: {count: 78, digest: c69a8750a45b6d048ae27ee02d90109b, arrays: false}
      gemm/mx/codes/HiF4X2: {count: 26, digest: bda5c3210a185f3b89250bcad7cdefde, arrays: false}
  postprocess:
    revision: PTO ISA 0.58.4
    release: 3
    count: 6510
    coverage:
      mode × accumulator: {bins: 192, covered: 192}
      ReluMode: {bins: 8, covered: 8}
      GroupNCode × GroupMaxEn: {bins: 32, covered: 32}
      GroupNCode × the four enables: {bins: 160, covered: 160}
      mode × RMode × Sat: {bins: 432, covered: 432}
      function × CCTRL: {bins: 12, covered: 12}
      defect: {bins: 45, covered: 45}
      word × stray bit: {bins: 254, covered: 254}
      mode × RMode × kind of value: {bins: 1322, covered: 1322}
      mode × ReluMode, on a negative element: {bins: 108, covered: 108}
      mode × code of an 8- or 4-bit D: {bins: 2078, covered: 2078}
      mode × the flags of the only element that raises any: {bins: 66, covered: 66}
      group width × place of the winner: {bins: 584, covered: 584}
      group width, with a short last group: {bins: 9, covered: 9}
      function × placement, at 16 columns or more: {bins: 24, covered: 24}
      type × layout of D, over several cells: {bins: 20, covered: 20}
    groups:
      postprocess/elements/NoQuant: {count: 87, digest: 5d65b06bd9206ae00f796a1915c97740, arrays: true}
      postprocess/elements/F322F16: {count: 23, digest: ca17e62f822ec81cefe60ffb641024db, arrays: true}
      postprocess/elements/VREQ8: {count: 59, digest: 3258797550e69ce4009a0b25081d3ff0, arrays: true}
      postprocess/elements/REQ8: {count: 86, digest: 7b1ea09b08fba5c1da55b6eafe6a7b25, arrays: true}
      postprocess/elements/VDEQF16: {count: 59, digest: 5327ea4c08680853db02f9db7ff87dae, arrays: true}
      postprocess/elements/DEQF16: {count: 70, digest: 195b7729a2249b50734a992223fb59ff, arrays: true}
      postprocess/elements/VSHIFTS322S16: {count: 9, digest: 3f31637d615e3e7f71c81192489ab70b, arrays: true}
      postprocess/elements/SHIFTS322S16: {count: 41, digest: c08b41f94a2347f3e0af6bc02868b5e9, arrays: true}
      postprocess/elements/F322BF16: {count: 23, digest: 2bbb5784717bcea5aaac522ebd24adae, arrays: true}
      postprocess/elements/REQ4: {count: 86, digest: 8b29d336876364accb7bd5d0e9065e9a, arrays: true}
      postprocess/elements/VREQ4: {count: 59, digest: 8df3cd715eedb85faffa67ceeba7800e, arrays: true}
      postprocess/elements/DEQS16: {count: 78, digest: da43361668c6926068b6c3132fade1b0, arrays: true}
      postprocess/elements/VDEQS16: {count: 51, digest: 5ccc5029abb8ff4cce957ea62d6a201d, arrays: true}
      postprocess/elements/VQF322B8_PRE: {count: 78, digest: b1c2ca973eb4e0261a6d3c90247eb490, arrays: true}
      postprocess/elements/QF322B8_PRE: {count: 105, digest: b7469d0fe559518d7fa66186057d6a5c, arrays: true}
      postprocess/elements/QF322HIF8_PRE: {count: 31, digest: 7d7c40613374e37bee2890496d35db08, arrays: true}
      postprocess/elements/QF322FP8_PRE: {count: 31, digest: 517f4b4731bd2803fedef35d211525e1, arrays: true}
      postprocess/elements/QF322F32_PRE: {count: 105, digest: 4861de5d0165247e4918aecc7eb23820, arrays: true}
      postprocess/elements/VQF322HIF8_PRE: {count: 27, digest: 35c1de4a4cf6162ec7d9bdf612b0b238, arrays: true}
      postprocess/elements/QF322F16_PRE: {count: 29, digest: efb0e5559bf407ab4c074b2a6d68438e, arrays: true}
      postprocess/elements/VQF322F16_PRE: {count: 25, digest: 9fd5b0fba13c84cc42cde8504a541708, arrays: true}
      postprocess/elements/QF322BF16_PRE: {count: 29, digest: 93c82ccdb8834a552e3bd01656fb4112, arrays: true}
      postprocess/elements/QS322BF16_PRE: {count: 62, digest: 5847450efdf437050ff26bda61ea5ff6, arrays: true}
      postprocess/elements/VQF322BF16_PRE: {count: 25, digest: 38b0f43581ec720b718be4b4f82b4533, arrays: true}
      postprocess/elements/VQF322FP8_PRE: {count: 27, digest: ba706a341c167ba8090448b423011b89, arrays: true}
      postprocess/elements/VQF322F32_PRE: {count: 94, digest: 220cb8ead66f7398886ba5a7a7d9323c, arrays: true}
      postprocess/elements/VQS322BF16_PRE: {count: 51, digest: 8c1c5605739875ab54dede00ddfe6aad, arrays: true}
      postprocess/flags/float: {count: 309, digest: 8fe14f0d3621c90a5bc625081b7be8ce, arrays: true}
      postprocess/flags/integer: {count: 182, digest: 827562c44ba5dbd2e31738254006ab35, arrays: true}
      postprocess/flags/register: {count: 135, digest: e94d71dc7f863272b67b47523bb3f83c, arrays: true}
      postprocess/maxima/winners: {count: 28, digest: b8536e1dad3359017fdeaa6549bb52b7, arrays: true}
      postprocess/maxima/groups: {count: 86, digest: aece30913d24b0550c20f56b29773218, arrays: true}
      postprocess/maxima/values: {count: 175, digest: 9384b6ea8eac4089ed3717d8ab702d03, arrays: true}
      postprocess/maxima/modes: {count: 64, digest: 9deecccd44d2c22a4a7438ac5c7cae72, arrays: true}
      postprocess/whole/TMATMUL: {count: 12, digest: 4d4b2e55d03722bf0fa73178d617b22b, arrays: true}
      postprocess/whole/TMATMUL_BIAS: {count: 12, digest: 9ee5d588cb65d5783ee6e41283b288ca, arrays: true}
      postprocess/whole/TMATMUL_ACC: {count: 12, digest: 8b67b0d2b938631fef8db9b01090166c, arrays: true}
      postprocess/whole/TMATMUL_MX: {count: 12, digest: bd7003b32ff2462979a9bd57949c960d, arrays: true}
      postprocess/whole/TMATMUL_MX_BIAS: {count: 11, digest: 140fa7de71794a5569dc892cfc13a4f9, arrays: true}
      postprocess/whole/TMATMUL_MX_ACC: {count: 11, digest: dee7c23878b694cf0c46cbd131fda4c0, arrays: true}
      postprocess/whole/TGEMV: {count: 6, digest: fbbd7f2801459f2ac45181b7fabfa10b, arrays: true}
      postprocess/whole/TGEMV_BIAS: {count: 5, digest: 80a4749de9ac4d27a6701b3663f29c22, arrays: true}
      postprocess/whole/TGEMV_ACC: {count: 5, digest: 2dc7c1ee8d1791afd2521c220fe93092, arrays: true}
      postprocess/whole/TGEMV_MX: {count: 5, digest: 0667b9f9917edf6f8e819b7b06469185, arrays: true}
      postprocess/whole/TGEMV_MX_BIAS: {count: 5, digest: b74a16d13e5075b8160a8c539c715f3a, arrays: true}
      postprocess/whole/TGEMV_MX_ACC: {count: 5, digest: f923ca201bfb38798b111616ac177988, arrays: true}
      postprocess/whole/layouts: {count: 60, digest: 1f61c4e4ce7c92d0e2b73d18da403d66, arrays: true}
      postprocess/rules/modes: {count: 342, digest: ef41fddbccfb38fae594884a506893bb, arrays: true}
      postprocess/rules/enables: {count: 208, digest: ce17f92b557c9aa81922772140bdb8e8, arrays: true}
      postprocess/rules/controls: {count: 432, digest: 1881cce50ef6d068e6b144213377c397, arrays: true}
      postprocess/rules/words: {count: 522, digest: 195a924fcbcd1a58701c465e47c2f6ee, arrays: true}
      postprocess/rules/operands: {count: 193, digest: 1d28f18b3f34547bf3ce8bca22e658fc, arrays: true}
      postprocess/rules/capacities: {count: 79, digest: b27a3c0523c561322f78e8f8fbf1df19, arrays: true}
      postprocess/codes16/F322F16: {count: 8, digest: 95f3f027c4a973105901d50903442734, arrays: true}
      postprocess/codes16/DEQF16: {count: 56, digest: 091026995babdb72d5156f3c58444021, arrays: true}
      postprocess/codes16/F322BF16: {count: 8, digest: 5d2c39f7a8c39725acdc0b009d54459f, arrays: true}
      postprocess/codes16/DEQS16: {count: 56, digest: 5e461923bca32ef1274d6a96da5f6ce1, arrays: true}
      postprocess/codes16/QF322F16_PRE: {count: 8, digest: 02b12cf02e26cb7100409789dea41a55, arrays: true}
      postprocess/codes16/QF322BF16_PRE: {count: 8, digest: 48a2525400cd0a6c755a1fa0809454ed, arrays: true}
      postprocess/mixed/00: {count: 250, digest: 1b69fbd3ec87868ff6a8f8a90390ee0c, arrays: true}
      postprocess/mixed/01: {count: 250, digest: bdc6f26dbc93d2624f15df8b8e57e402, arrays: true}
      postprocess/mixed/02: {count: 250, digest: 906db8bd5a2ca11e6c4fba7d4dd2bd77, arrays: true}
      postprocess/mixed/03: {count: 250, digest: e8cc39a6260e4643795162989b54e232, arrays: true}
      postprocess/mixed/04: {count: 250, digest: 426344598479e2e41b3548bcf872574f, arrays: true}
      postprocess/mixed/05: {count: 250, digest: 2f56bebaed65b7787a98c26e56580f25, arrays: true}
      postprocess/mixed/06: {count: 250, digest: 7ef5391cdf2a74b5b5937b01266892eb, arrays: true}
      postprocess/mixed/07: {count: 250, digest: 9fcbd5970dbf9ad1b203aa360471d6b9, arrays: true}
  tensix:
    revision: Foundry matmul reader contract on Blackhole; tile bytes of ttnn 0.81.1
    release: 3
    count: 617
    coverage:
      B's format and layout by depth: {bins: 72, covered: 72}
      B's format and layout at depth 48: {bins: 6, covered: 6}
      shapes: {bins: 7, covered: 7}
      placement: {bins: 8, covered: 8}
      pressure: {bins: 5, covered: 5}
      refusals: {bins: 4, covered: 4}
      bank coordinates: {bins: 6, covered: 6}
      fills: {bins: 4, covered: 4}
      offsets past 16 MiB: {bins: 3, covered: 3}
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
      tensix/far-offsets: {count: 4, digest: b60c2cbd051a01ab24a309f9456df470, arrays: true}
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
  tensix-gemm:
    revision: Blackhole's matrix unit, as ttsim 1.10.0 models it; tile bytes of ttnn 0.81.1
    release: 3
    count: 859
    coverage:
      shape and grid by Dst: {bins: 30, covered: 30}
      formats of A and B by data: {bins: 32, covered: 32}
      formats of A and C: {bins: 16, covered: 16}
      formats of B and C by data: {bins: 32, covered: 32}
      fidelity by Dst and data: {bins: 16, covered: 16}
      fills: {bins: 8, covered: 8}
      all formats by fidelity and Dst: {bins: 512, covered: 512}
    groups:
      tensix-gemm/shapes: {count: 24, digest: 947057435f5583b8f270ce9bdc5be3f5, arrays: false}
      tensix-gemm/subblocks: {count: 4, digest: 73d387a4907110fc49233d282c53e553, arrays: false}
      tensix-gemm/whole-grid: {count: 2, digest: 62d0862d675bd35c6d269762436f8e5a, arrays: false}
      tensix-gemm/block-b: {count: 24, digest: e477bbd3c54bbc970214d5069bf3a392, arrays: false}
      tensix-gemm/real: {count: 12, digest: e5f2966736e1136412f3a1d5d6d81e6b, arrays: false}
      tensix-gemm/mixed-formats: {count: 32, digest: 19b0d56f3cc5852df09734f4c9970e09, arrays: false}
      tensix-gemm/one-format: {count: 16, digest: 2c2e87a6204687d9c1d06dd30fdc9ccc, arrays: false}
      tensix-gemm/fidelities: {count: 56, digest: 4238782945d19541a730a1f77fe1ae51, arrays: false}
      tensix-gemm/values: {count: 24, digest: 1053393ab3167d30736dc425bebfd2af, arrays: false}
      tensix-gemm/long-k: {count: 3, digest: d7e377ebf760cb3b513742c6f60b4db7, arrays: false}
      tensix-gemm/idle-cores: {count: 3, digest: 415d4d1c661f1b8bc15a8bb8f5e5888a, arrays: false}
      tensix-gemm/oblong-blocks: {count: 4, digest: 6f2a453c59fad5f931c9fad8859c9e9f, arrays: false}
      tensix-gemm/every-format-Float32: {count: 160, digest: de8003deb33af46c5cfceb9f9661f17d, arrays: false}
      tensix-gemm/every-format-Float16_b: {count: 160, digest: 54df38939765d08355f3ed1d38ad7ebc, arrays: false}
      tensix-gemm/every-format-Bfp8_b: {count: 160, digest: cb49ad3dd1fc81e65d677ed84445b8b2, arrays: false}
      tensix-gemm/every-format-Bfp4_b: {count: 160, digest: 1cb109174064f0c76276a979ed014d35, arrays: false}
      tensix-gemm/real-subblocks: {count: 3, digest: a5f7a3011acc2c4bf7189ec4e7e91418, arrays: false}
      tensix-gemm/large-square-640: {count: 2, digest: 4d74197c6f82f65ea8b52334acc99b32, arrays: false}
      tensix-gemm/large-attention-1536: {count: 2, digest: ba418c9c502a9847a5b305419ae29804, arrays: false}
      tensix-gemm/large-prefill-1536: {count: 2, digest: 11fdc5a351bf7169d4c0633a0ae504d7, arrays: false}
      tensix-gemm/large-primes: {count: 2, digest: 60a133d08f917c1c87860ef7d29cfb20, arrays: false}
      tensix-gemm/large-long-sides: {count: 2, digest: f338cc95b058d52efd2c20283aeb0d5e, arrays: false}
      tensix-gemm/large-wide: {count: 2, digest: 38339f50840a168237efc3a4858fd3ce, arrays: false}
