schema: tilecert-manifest/2
tier: core
seed: 0
revision: 0.58.4
count: 143804
digest: 457359214eca8c21cb71d545275befbde5704232a4751372765c0f66b46ccbec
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
    count: 25286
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
      element codes: {bins: 24384, covered: 24384}
      N boundaries: {bins: 180, covered: 180}
      M boundaries: {bins: 324, covered: 324}
      result classes: {bins: 100, covered: 100}
      scale codes: {bins: 1024, covered: 1024}
      HiF4 exponent bits: {bins: 48, covered: 48}
      CScale exponents: {bins: 256, covered: 256}
      switches: {bins: 6, covered: 6}
      families and patterns: {bins: 53, covered: 53}
      defects: {bins: 158, covered: 158}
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
    count: 8581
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
      gemm/mx/mixed/HiF4X2: {count: 18, digest: d7624500dda0c98697f34adbcd0e288e, arrays: false}
      gemm/mx/mixed-sizes/HiF4X2: {count: 78, digest: c69a8750a45b6d048ae27ee02d90109b, arrays: false}
      gemm/mx/codes/HiF4X2: {count: 26, digest: bda5c3210a185f3b89250bcad7cdefde, arrays: false}
  postprocess:
    revision: PTO ISA 0.58.4
    release: 3
    count: 4366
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
  tensix:
    revision: Foundry matmul reader contract on Blackhole; tile bytes of ttnn 0.81.1
    release: 3
    count: 579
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
  tensix-gemm:
    revision: Blackhole's matrix unit, as ttsim 1.10.0 models it; tile bytes of ttnn 0.81.1
    release: 3
    count: 204
    coverage:
      shape and grid by Dst: {bins: 30, covered: 30}
      formats of A and B by data: {bins: 32, covered: 32}
      formats of A and C: {bins: 16, covered: 16}
      formats of B and C by data: {bins: 32, covered: 32}
      fidelity by Dst and data: {bins: 16, covered: 16}
      fills: {bins: 8, covered: 8}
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
