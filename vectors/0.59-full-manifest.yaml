schema: tilecert-manifest/2
tier: full
seed: 0
revision: '0.59'
count: 351882
digest: e89ae66338d91404d2b97a756fc93fa66e16442d6c4be4ce9d32d261f239540b
suites:
  legality:
    revision: PTO ISA 0.59
    release: 3
    count: 120180
    coverage:
      functions by Shared count: {bins: 160, covered: 160}
      pairs of type codes: {bins: 1024, covered: 1024}
      reasons: {bins: 6, covered: 6}
      K of scale group counts: {bins: 35, covered: 35}
    groups:
      legality/TMATMUL: {count: 3940, digest: d711e367bf94bb083b17ee15142fa281, arrays: false}
      legality/TMATMUL_BIAS: {count: 3940, digest: d3d67a295ab062d845dcc58741645ee5, arrays: false}
      legality/TMATMUL_ACC: {count: 3940, digest: 7aa8b9d7540fa78cfb58b56e22b7f6b5, arrays: false}
      legality/function3: {count: 3645, digest: ebe165c5019e061d7d45a62fa890226b, arrays: false}
      legality/TMATMUL_MX: {count: 3940, digest: 9be9dc9429d30ebfeed53aa5b9c498fc, arrays: false}
      legality/TMATMUL_MX_BIAS: {count: 3940, digest: 44e5c389fbe876c458f288674c8be7bf, arrays: false}
      legality/TMATMUL_MX_ACC: {count: 3940, digest: f82e98c460fab14b72b41088ba9a1413, arrays: false}
      legality/function7: {count: 3645, digest: cb06e98e8735a1e0884a5eadbd0fcb1a, arrays: false}
      legality/function8: {count: 3645, digest: d9d495dc5f98376fe6b819f8c4d71680, arrays: false}
      legality/function9: {count: 3645, digest: 80066da3c0213e5e027eb562f0f75844, arrays: false}
      legality/function10: {count: 3645, digest: 9dfe7e62c9f49f7eb1c667a573490fb3, arrays: false}
      legality/function11: {count: 3645, digest: 2da36545280db072003909ceede3df17, arrays: false}
      legality/function12: {count: 3645, digest: 28dfd72c5a03632ac3f5867fdf1ccd10, arrays: false}
      legality/function13: {count: 3645, digest: d87d06904d77e2af19f98c195c190da8, arrays: false}
      legality/function14: {count: 3645, digest: 22cb5edac7b9fbd3abe9ecf639e5fc9c, arrays: false}
      legality/function15: {count: 3645, digest: 329c6e08dfc36873bd16aabb831ed8ab, arrays: false}
      legality/TGEMV: {count: 3940, digest: 18fb5a102f6f9c47d449cfcad034fd77, arrays: false}
      legality/TGEMV_BIAS: {count: 3940, digest: 8a0523054de248d553a7ecf8d047ff3e, arrays: false}
      legality/TGEMV_ACC: {count: 3940, digest: 927e5eea85952c7eaf8260f3808eefe9, arrays: false}
      legality/function19: {count: 3645, digest: 4f369c12f4277cd1704b5301afaef03a, arrays: false}
      legality/TGEMV_MX: {count: 3940, digest: b88d8433b60f7c45e6d2f99e260ace13, arrays: false}
      legality/TGEMV_MX_BIAS: {count: 3940, digest: 87a0ba3be201fd86d8fbe6bf4b302529, arrays: false}
      legality/TGEMV_MX_ACC: {count: 3940, digest: f010aee78da5290bd25a2828462c3078, arrays: false}
      legality/function23: {count: 3645, digest: 159f604af7b5a093e8e2bdf860e6603a, arrays: false}
      legality/function24: {count: 3645, digest: 46aa8b33245b33a744b6ccef7c57d9a4, arrays: false}
      legality/function25: {count: 3645, digest: f6f9506085d38cd088d6b9465d35763e, arrays: false}
      legality/function26: {count: 3645, digest: 104147df65f98da758f5b8788621e509, arrays: false}
      legality/function27: {count: 3645, digest: 98ba8538bd1dd3ba0ca26bd2d313b9f7, arrays: false}
      legality/function28: {count: 3645, digest: 0f84b157528fe5a8275acf0824ffd89d, arrays: false}
      legality/function29: {count: 3645, digest: de4be9beb5ea1af10ccc31bdaae7a47e, arrays: false}
      legality/function30: {count: 3645, digest: 42dc6af05fca5d31effa5554835b5177, arrays: false}
      legality/function31: {count: 3645, digest: 338e95443d788cfa847a67844bf70077, arrays: false}
  matmul:
    revision: PTO ISA 0.59
    release: 3
    count: 225080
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
      switches: {bins: 7, covered: 7}
      families and patterns: {bins: 53, covered: 53}
      defects: {bins: 175, covered: 175}
      Local tiles at full capacity: {bins: 4, covered: 4}
    groups:
      matmul/pairs/TMATMUL: {count: 1458, digest: 11013934c421366b895ede73a2500d0e, arrays: true}
      matmul/pairs/TMATMUL_BIAS: {count: 1458, digest: f3eb291721915cc0c77309e7a005314e, arrays: true}
      matmul/pairs/TMATMUL_ACC: {count: 1458, digest: d4ec49b6389281922103b744632ff1ca, arrays: true}
      matmul/pairs/TMATMUL_MX: {count: 441, digest: 6d4d12cc888392b8d6dffe0ae1b95413, arrays: true}
      matmul/pairs/TMATMUL_MX_BIAS: {count: 441, digest: 2fd22294cd1322ec79af3faf2302704c, arrays: true}
      matmul/pairs/TMATMUL_MX_ACC: {count: 441, digest: 10d1aa9e9a7a129bdad386b84c6e28b9, arrays: true}
      matmul/pairs/TGEMV: {count: 486, digest: 871d2510a8fcd7df2b33f8aaa130e609, arrays: true}
      matmul/pairs/TGEMV_BIAS: {count: 486, digest: 3778009d3489ec3acdc7c2cebf6f6bc5, arrays: true}
      matmul/pairs/TGEMV_ACC: {count: 486, digest: f1c89edcc0a7473564665988e48b81ba, arrays: true}
      matmul/pairs/TGEMV_MX: {count: 147, digest: e392ab20b6a7114efcc6dea5063761d1, arrays: true}
      matmul/pairs/TGEMV_MX_BIAS: {count: 147, digest: 6c8b57bed80d5d1e3c7a94b1703977c7, arrays: true}
      matmul/pairs/TGEMV_MX_ACC: {count: 147, digest: 81a95badbf87b658521e10d7e7fdff7f, arrays: true}
      matmul/shapes/TMATMUL: {count: 872, digest: 7c4feb1d0317cb473bf67c26c7b369d0, arrays: true}
      matmul/shapes/TMATMUL_BIAS: {count: 875, digest: 8fe39842458c048395d6dc46220dc3e6, arrays: true}
      matmul/shapes/TMATMUL_ACC: {count: 871, digest: fec78a5b512b9fb0ef7003025a7f0d7f, arrays: true}
      matmul/shapes/TMATMUL_MX: {count: 874, digest: 68b8f1bd3675e0d957980e8268ac34d9, arrays: true}
      matmul/shapes/TMATMUL_MX_BIAS: {count: 877, digest: bcba0c0de48edc6c592f84f815a1a4fe, arrays: true}
      matmul/shapes/TMATMUL_MX_ACC: {count: 876, digest: c58bc7782da1bcf2d96c341db39e1a96, arrays: true}
      matmul/shapes/TGEMV: {count: 177, digest: 623ab34f2fc090103100604fdfc19b76, arrays: true}
      matmul/shapes/TGEMV_BIAS: {count: 176, digest: 551580e775324740ffbfd2b496ad0ff3, arrays: true}
      matmul/shapes/TGEMV_ACC: {count: 177, digest: eb11e55d434d65899450b5db1a5b6276, arrays: true}
      matmul/shapes/TGEMV_MX: {count: 226, digest: 922b6a66484196db3455215c227f1f9e, arrays: true}
      matmul/shapes/TGEMV_MX_BIAS: {count: 226, digest: 9d57ef483368576fdd35773261de2572, arrays: true}
      matmul/shapes/TGEMV_MX_ACC: {count: 223, digest: ed235d2b6d78e098236378ee047f99a5, arrays: true}
      matmul/codes/TMATMUL: {count: 81, digest: 81089558814d9f7e8a6b92c117c2a8b9, arrays: true}
      matmul/codes/TMATMUL_BIAS: {count: 81, digest: 98b5a5fba5c6d17512f2c651304ae6de, arrays: true}
      matmul/codes/TMATMUL_ACC: {count: 97, digest: 9bf98c19d400a740ddb450b6c499f0e7, arrays: true}
      matmul/codes/TMATMUL_MX: {count: 174, digest: 2dc4bf9afaf552ca234785ad800c4ba3, arrays: true}
      matmul/codes/TMATMUL_MX_BIAS: {count: 174, digest: f38694f8796a6e60350a8b624d02c759, arrays: true}
      matmul/codes/TMATMUL_MX_ACC: {count: 190, digest: 2784861789f80de26c2e9d175f18cb8d, arrays: true}
      matmul/codes/TGEMV: {count: 143, digest: 6e5c80899a058c95301705d776e08695, arrays: true}
      matmul/codes/TGEMV_BIAS: {count: 143, digest: 59b2a0327a1b33516fe960a0c374d699, arrays: true}
      matmul/codes/TGEMV_ACC: {count: 143, digest: c4f79f455a9d735f7e553983139f5b93, arrays: true}
      matmul/codes/TGEMV_MX: {count: 384, digest: 9117f719b8f39b30fd0180d66c18b2dc, arrays: true}
      matmul/codes/TGEMV_MX_BIAS: {count: 384, digest: edea3150cb337eb9e0c8bf60265d9941, arrays: true}
      matmul/codes/TGEMV_MX_ACC: {count: 384, digest: 967104197bd4b8adc64ba7f18e992e0f, arrays: true}
      matmul/patterns/TMATMUL: {count: 414, digest: 14ed632d1c638bf8b3cdaf42f0c6546c, arrays: true}
      matmul/patterns/TMATMUL_BIAS: {count: 498, digest: 49eea78416c2f470c97361e2d58689f4, arrays: true}
      matmul/patterns/TMATMUL_ACC: {count: 450, digest: 4cf90d9ee62a43020223e05658a47d2f, arrays: true}
      matmul/patterns/TMATMUL_MX: {count: 155, digest: ca1edf578dde62d04bac9b10ff7bd0bb, arrays: true}
      matmul/patterns/TMATMUL_MX_BIAS: {count: 204, digest: f9823ed2bb2e93261178b3b043eb928d, arrays: true}
      matmul/patterns/TMATMUL_MX_ACC: {count: 194, digest: c508c973c3367d631c69cc683d8530e3, arrays: true}
      matmul/patterns/TGEMV: {count: 252, digest: 65736a78dfd742718cc2fa023ca3c367, arrays: true}
      matmul/patterns/TGEMV_BIAS: {count: 327, digest: 96218c2f07733953fb23db5d0d5fda75, arrays: true}
      matmul/patterns/TGEMV_ACC: {count: 338, digest: a6a3dbb13d28ad2b914f546ecd200fa3, arrays: true}
      matmul/patterns/TGEMV_MX: {count: 81, digest: eada4ece4c8fb43cbb936d1b3f3eba1c, arrays: true}
      matmul/patterns/TGEMV_MX_BIAS: {count: 123, digest: 5efa999b28d282bc88916692b0051e47, arrays: true}
      matmul/patterns/TGEMV_MX_ACC: {count: 138, digest: cf87a93e827b4d50d80b6cfd712d9dfa, arrays: true}
      matmul/values/TMATMUL: {count: 252, digest: f63f6b837ca9cdbcc302e198703410e5, arrays: true}
      matmul/values/TMATMUL_BIAS: {count: 258, digest: a34d2c9801e03eece63892482811f9ca, arrays: true}
      matmul/values/TMATMUL_ACC: {count: 257, digest: 849e5db6396fe78070aee7677622c114, arrays: true}
      matmul/values/TMATMUL_MX: {count: 123, digest: ffe3a159f34dd709df317003d8f9cac0, arrays: true}
      matmul/values/TMATMUL_MX_BIAS: {count: 124, digest: 933b6c368332d5b48b23ab760b5b691a, arrays: true}
      matmul/values/TMATMUL_MX_ACC: {count: 122, digest: 0de40a3201790f4533c7d28a86bb60cb, arrays: true}
      matmul/values/TGEMV: {count: 234, digest: 10f62265893afcebbf7b2093415b254c, arrays: true}
      matmul/values/TGEMV_BIAS: {count: 237, digest: 09eb5084e29c81b885958d1b1326c213, arrays: true}
      matmul/values/TGEMV_ACC: {count: 237, digest: 4e768e184169e05fd9341eed4aeb8e41, arrays: true}
      matmul/values/TGEMV_MX: {count: 115, digest: 4081eefb44f8ca9b000b472e10f10d8f, arrays: true}
      matmul/values/TGEMV_MX_BIAS: {count: 114, digest: 12bb1603099e26b329c628d078e7e8bc, arrays: true}
      matmul/values/TGEMV_MX_ACC: {count: 108, digest: 989ea7861f87fe2cbf0f83f1abdb714d, arrays: true}
      matmul/reject/TMATMUL: {count: 111, digest: 2eb1cecf7e0d1570de6942a4b156bd1b, arrays: true}
      matmul/reject/TMATMUL_BIAS: {count: 140, digest: 510ea7f36e8ddecadcd7cf7cc3e3c176, arrays: true}
      matmul/reject/TMATMUL_ACC: {count: 171, digest: 6ce6032a695395e69e047f26c66803a3, arrays: true}
      matmul/reject/TMATMUL_MX: {count: 380, digest: 2a4b3e403ea776406b118ece45895703, arrays: true}
      matmul/reject/TMATMUL_MX_BIAS: {count: 411, digest: dc485b5e34aec2d58d8d7345d18942f6, arrays: true}
      matmul/reject/TMATMUL_MX_ACC: {count: 481, digest: 828006ff6e624990ac2c65c8f8ca5dc0, arrays: true}
      matmul/reject/TGEMV: {count: 35, digest: f97aa4e70db6bd0a360f0e0cffb66b62, arrays: true}
      matmul/reject/TGEMV_BIAS: {count: 45, digest: f9965fd1d8286839bb24f8e738609029, arrays: true}
      matmul/reject/TGEMV_ACC: {count: 43, digest: 8e5760246f35824d26a6a5c423c08662, arrays: true}
      matmul/reject/TGEMV_MX: {count: 135, digest: 0dcbb90630157d84dffa78169a570007, arrays: true}
      matmul/reject/TGEMV_MX_BIAS: {count: 146, digest: de020edca6af0e9cef0d24eb181712ff, arrays: true}
      matmul/reject/TGEMV_MX_ACC: {count: 144, digest: 69825089f38167f035deeeb5fab464a1, arrays: true}
      matmul/far-patterns/TMATMUL_ACC: {count: 8, digest: 48dd0dc92f8e9a65fb7bc83318c5bfdf, arrays: true}
      matmul/far-patterns/TGEMV_ACC: {count: 8, digest: 6f9cc570b241f18b65c40b888b6dcd57, arrays: true}
      matmul/codes16/TMATMUL: {count: 2304, digest: 95c577f1cb607b824baac912b7d7f5b0, arrays: true}
      matmul/codes16/TMATMUL_MX: {count: 1152, digest: c28b0f6ad13e2281f8317e10fac60bfa, arrays: true}
      matmul/products/TMATMUL: {count: 246, digest: 2a0efebe9d88878354966bdc38eda33b, arrays: true}
      matmul/products/TMATMUL_MX: {count: 361, digest: 5d81690a4a0ae95ffb351a002ad68c45, arrays: true}
      matmul/limits/TMATMUL: {count: 265, digest: ecf0e93a7643d4c80ab4b1c3e9bfd98d, arrays: true}
      matmul/limits/TMATMUL_BIAS: {count: 265, digest: d7032ab8dc9ac6790a11aee538d35001, arrays: true}
      matmul/limits/TMATMUL_ACC: {count: 265, digest: 490e745421b48fade1a6404d2549864a, arrays: true}
      matmul/limits/TMATMUL_MX: {count: 86, digest: b8dc8b8e567273f7f05a27be76dc939a, arrays: true}
      matmul/limits/TMATMUL_MX_BIAS: {count: 86, digest: 186d9f0b161ea2e25fb2a704d6be00c0, arrays: true}
      matmul/limits/TMATMUL_MX_ACC: {count: 86, digest: c708ab5efbd99d0c62c4bcd8ca53e6f6, arrays: true}
      matmul/limits/TGEMV: {count: 144, digest: 63bf96114834aa8b32bca9899f128206, arrays: true}
      matmul/limits/TGEMV_BIAS: {count: 144, digest: 4865c88dc2fedc151a0083d1d8266502, arrays: true}
      matmul/limits/TGEMV_ACC: {count: 144, digest: a37863917ddc7a85afe6902889363a1e, arrays: true}
      matmul/limits/TGEMV_MX: {count: 36, digest: 6cef20a685bb3557c0c1a8233a03f317, arrays: true}
      matmul/limits/TGEMV_MX_BIAS: {count: 36, digest: fab8d19888c47f48776c37e77028ba54, arrays: true}
      matmul/limits/TGEMV_MX_ACC: {count: 36, digest: e7e2503fb0938e86c975d7d8c0a2aabc, arrays: true}
      matmul/mixed-00/TMATMUL: {count: 1000, digest: 327ce7f2812de6c99bc5c789bba65e65, arrays: true}
      matmul/mixed-00/TMATMUL_BIAS: {count: 1000, digest: 5152e3125476a7391f7be2d8fdd09c06, arrays: true}
      matmul/mixed-00/TMATMUL_ACC: {count: 1000, digest: 6ae5289b0c64b4ffd91e96c56b5dbd4c, arrays: true}
      matmul/mixed-00/TMATMUL_MX: {count: 1000, digest: 8f8d88975a111c527d8b8fd456e72263, arrays: true}
      matmul/mixed-00/TMATMUL_MX_BIAS: {count: 1000, digest: 8286b0504cbd2af3daede6936b963daf, arrays: true}
      matmul/mixed-00/TMATMUL_MX_ACC: {count: 1000, digest: c0e0750351fbaa68eb445baa799503f9, arrays: true}
      matmul/mixed-00/TGEMV: {count: 1000, digest: 1f0c7b9ed9fce6e7052d68ec82b5ff67, arrays: true}
      matmul/mixed-00/TGEMV_BIAS: {count: 1000, digest: 4241b054754fb4119752c0bbbba43f1c, arrays: true}
      matmul/mixed-00/TGEMV_ACC: {count: 1000, digest: ff2fb7bb3aad9fd1559afa12bbc9d8a0, arrays: true}
      matmul/mixed-00/TGEMV_MX: {count: 1000, digest: 5552c37a4cddcc0f067edaaa59a08f70, arrays: true}
      matmul/mixed-00/TGEMV_MX_BIAS: {count: 1000, digest: 32e692e7785dc0d51f495d9d80248e78, arrays: true}
      matmul/mixed-00/TGEMV_MX_ACC: {count: 1000, digest: 070a75dc83969bb342acf43e82b979af, arrays: true}
      matmul/mixed-01/TMATMUL: {count: 1000, digest: a583084b208bf44dad2e0b5fdc22f064, arrays: true}
      matmul/mixed-01/TMATMUL_BIAS: {count: 1000, digest: 595b1edccd25e94930860fdc95893203, arrays: true}
      matmul/mixed-01/TMATMUL_ACC: {count: 1000, digest: c96f90d5bb7437f2c70af8b4384609bd, arrays: true}
      matmul/mixed-01/TMATMUL_MX: {count: 1000, digest: 4ca022d45bdd07f23bdbc72867a93511, arrays: true}
      matmul/mixed-01/TMATMUL_MX_BIAS: {count: 1000, digest: 349185df1343a5d1fee4ac76b1fa2404, arrays: true}
      matmul/mixed-01/TMATMUL_MX_ACC: {count: 1000, digest: 8af294e07dee9b045093b6cb1c54d29c, arrays: true}
      matmul/mixed-01/TGEMV: {count: 1000, digest: 6a03a2a950724cac226574ddd9f6286f, arrays: true}
      matmul/mixed-01/TGEMV_BIAS: {count: 1000, digest: ed466f59e1fd0c7c46b65ebfcdd77b95, arrays: true}
      matmul/mixed-01/TGEMV_ACC: {count: 1000, digest: 8c85cc264e29ac12e37285142abeb4d1, arrays: true}
      matmul/mixed-01/TGEMV_MX: {count: 1000, digest: 77607d1f569d58d3b4584861726cedba, arrays: true}
      matmul/mixed-01/TGEMV_MX_BIAS: {count: 1000, digest: 66b0117ad22744f11d9f9523e961e3d4, arrays: true}
      matmul/mixed-01/TGEMV_MX_ACC: {count: 1000, digest: ab99c46fb09cd9d406ae944b5c24a4af, arrays: true}
      matmul/mixed-02/TMATMUL: {count: 1000, digest: de6d1e53df613e497df54e41ca33b557, arrays: true}
      matmul/mixed-02/TMATMUL_BIAS: {count: 1000, digest: 997d2deed8a48c5c4ae6c6d3f2d3f34c, arrays: true}
      matmul/mixed-02/TMATMUL_ACC: {count: 1000, digest: dcfdf3210b7a1940652c17fe0f266801, arrays: true}
      matmul/mixed-02/TMATMUL_MX: {count: 1000, digest: 2506f5830652215c5b68625ee5cb52a0, arrays: true}
      matmul/mixed-02/TMATMUL_MX_BIAS: {count: 1000, digest: 14c5909352f08d1b9d7245ae73434186, arrays: true}
      matmul/mixed-02/TMATMUL_MX_ACC: {count: 1000, digest: 97d32a463a12a3785c14161fb6e39cfa, arrays: true}
      matmul/mixed-02/TGEMV: {count: 1000, digest: 71b3c45ec721c4541091bda93441edf5, arrays: true}
      matmul/mixed-02/TGEMV_BIAS: {count: 1000, digest: ecf21d35a6eb575fe5c4cbfb6d6d588b, arrays: true}
      matmul/mixed-02/TGEMV_ACC: {count: 1000, digest: bef55075768e66375826d95442accb6c, arrays: true}
      matmul/mixed-02/TGEMV_MX: {count: 1000, digest: 1c4c7b407ecffe04b6747610c3af9f60, arrays: true}
      matmul/mixed-02/TGEMV_MX_BIAS: {count: 1000, digest: 6755a6929e2940d55c028c57d017c89b, arrays: true}
      matmul/mixed-02/TGEMV_MX_ACC: {count: 1000, digest: 8d1a517369aa08bfbfa770f0c48704c1, arrays: true}
      matmul/mixed-03/TMATMUL: {count: 1000, digest: 6b17b17915d974e11a8c0a850a00bb11, arrays: true}
      matmul/mixed-03/TMATMUL_BIAS: {count: 1000, digest: 420cc757ce09486da31ee19247189352, arrays: true}
      matmul/mixed-03/TMATMUL_ACC: {count: 1000, digest: 4c2b6d281915b708abe7f98b146b0930, arrays: true}
      matmul/mixed-03/TMATMUL_MX: {count: 1000, digest: 0b462e530d846a5bc676b5f0e2f617fc, arrays: true}
      matmul/mixed-03/TMATMUL_MX_BIAS: {count: 1000, digest: 1d7ecf4b9848437a95126d4396e311d9, arrays: true}
      matmul/mixed-03/TMATMUL_MX_ACC: {count: 1000, digest: 21ca49aeb2f7f49ef7a0c424d8465a40, arrays: true}
      matmul/mixed-03/TGEMV: {count: 1000, digest: b3ea209c764a019c2beb193a54c6a970, arrays: true}
      matmul/mixed-03/TGEMV_BIAS: {count: 1000, digest: c9008a638e9755e2fce666cd7ddb32a5, arrays: true}
      matmul/mixed-03/TGEMV_ACC: {count: 1000, digest: caa79a9788efd469548df362096392e5, arrays: true}
      matmul/mixed-03/TGEMV_MX: {count: 1000, digest: 8eac6e8589a9f6c8dc6ad6d1498ab6cc, arrays: true}
      matmul/mixed-03/TGEMV_MX_BIAS: {count: 1000, digest: f904e23392206530e9bae9bbadc50cbf, arrays: true}
      matmul/mixed-03/TGEMV_MX_ACC: {count: 1000, digest: 679cf7f520012249990b040f4888c3b3, arrays: true}
      matmul/mixed-04/TMATMUL: {count: 1000, digest: 4af2d1ed1c6667766153174c47c51ef4, arrays: true}
      matmul/mixed-04/TMATMUL_BIAS: {count: 1000, digest: 35cbd9ed7d9c5beb04253ec431705967, arrays: true}
      matmul/mixed-04/TMATMUL_ACC: {count: 1000, digest: d1b34a197f936e86ef764aa63d53fb3c, arrays: true}
      matmul/mixed-04/TMATMUL_MX: {count: 1000, digest: 474394d2d241323d98407dd310321f06, arrays: true}
      matmul/mixed-04/TMATMUL_MX_BIAS: {count: 1000, digest: 10a881b6f57e5f34a93a28391499c472, arrays: true}
      matmul/mixed-04/TMATMUL_MX_ACC: {count: 1000, digest: 08f868e4b09b7adb517e7358ccfb385e, arrays: true}
      matmul/mixed-04/TGEMV: {count: 1000, digest: a206ce0587bfb5223f5f74ff39b53336, arrays: true}
      matmul/mixed-04/TGEMV_BIAS: {count: 1000, digest: 6d4ee72067e3dfb7a373f22c5e2a7487, arrays: true}
      matmul/mixed-04/TGEMV_ACC: {count: 1000, digest: 5db9030bfe90d32f17fc7b15a95bc6f0, arrays: true}
      matmul/mixed-04/TGEMV_MX: {count: 1000, digest: 59c9031ca3e71ebe046ec5415312ef63, arrays: true}
      matmul/mixed-04/TGEMV_MX_BIAS: {count: 1000, digest: b2511cb2acfb7874fae9cce981b3f61c, arrays: true}
      matmul/mixed-04/TGEMV_MX_ACC: {count: 1000, digest: e6a7ed4ecd53817f68d7533624eb6139, arrays: true}
      matmul/mixed-05/TMATMUL: {count: 1000, digest: 5aba522aa171ba137e8e26d89f3bd7ab, arrays: true}
      matmul/mixed-05/TMATMUL_BIAS: {count: 1000, digest: 94646a255e86883ed0cf96911aac46ea, arrays: true}
      matmul/mixed-05/TMATMUL_ACC: {count: 1000, digest: 103d0a2712e6eba6dc7399aa9b74f9d4, arrays: true}
      matmul/mixed-05/TMATMUL_MX: {count: 1000, digest: cd79289fcdd2f4a9bbb2d548b07bc29a, arrays: true}
      matmul/mixed-05/TMATMUL_MX_BIAS: {count: 1000, digest: 55b14c22e793c43c3a1ce334e02ffbbc, arrays: true}
      matmul/mixed-05/TMATMUL_MX_ACC: {count: 1000, digest: 18b9603b2c6020c22fce2a287aba8cbd, arrays: true}
      matmul/mixed-05/TGEMV: {count: 1000, digest: 4360b3a9c90f794e32d0426887502f55, arrays: true}
      matmul/mixed-05/TGEMV_BIAS: {count: 1000, digest: 316917166f916608b6acb0efbc3146d9, arrays: true}
      matmul/mixed-05/TGEMV_ACC: {count: 1000, digest: 926b80f446d0857d1bd3d6ff29f5c235, arrays: true}
      matmul/mixed-05/TGEMV_MX: {count: 1000, digest: 2345a2929b1bf2fb6f3f9ce3d4a23afe, arrays: true}
      matmul/mixed-05/TGEMV_MX_BIAS: {count: 1000, digest: 3684cf9d5675a2f413c2b225d3993520, arrays: true}
      matmul/mixed-05/TGEMV_MX_ACC: {count: 1000, digest: 6ba0fc299252303b79cf70709fcd6566, arrays: true}
      matmul/mixed-06/TMATMUL: {count: 1000, digest: 30ac1302810d09104fec4c02b2e79c24, arrays: true}
      matmul/mixed-06/TMATMUL_BIAS: {count: 1000, digest: 35ec5a7b7ad7e488218d620a9af3855b, arrays: true}
      matmul/mixed-06/TMATMUL_ACC: {count: 1000, digest: 1442829bb50545f3a7f0a0d5085a65e6, arrays: true}
      matmul/mixed-06/TMATMUL_MX: {count: 1000, digest: 81bb4348d92a7621b66df6456ec35e35, arrays: true}
      matmul/mixed-06/TMATMUL_MX_BIAS: {count: 1000, digest: 3378be6afab98f95d53f7a5ffe790609, arrays: true}
      matmul/mixed-06/TMATMUL_MX_ACC: {count: 1000, digest: 7e6db32aff050ac2b5c4d2a2349d67db, arrays: true}
      matmul/mixed-06/TGEMV: {count: 1000, digest: 98434f355b29cc8f4d50bc3a08312eb9, arrays: true}
      matmul/mixed-06/TGEMV_BIAS: {count: 1000, digest: ef269f6a87b68d14d87092d0146688ac, arrays: true}
      matmul/mixed-06/TGEMV_ACC: {count: 1000, digest: d3426552513352b8339021986ffa6272, arrays: true}
      matmul/mixed-06/TGEMV_MX: {count: 1000, digest: 2b5cb0184c987b4c09a6ee2f5f835432, arrays: true}
      matmul/mixed-06/TGEMV_MX_BIAS: {count: 1000, digest: 30b778f8c7a2909877a60fec8ac8f205, arrays: true}
      matmul/mixed-06/TGEMV_MX_ACC: {count: 1000, digest: 6f1e0827e27f47e1dee354b889698d9e, arrays: true}
      matmul/mixed-07/TMATMUL: {count: 1000, digest: 257e4991516a180c6a817600353f08a2, arrays: true}
      matmul/mixed-07/TMATMUL_BIAS: {count: 1000, digest: 275a3ac6bca16569d13a36218a3f5dd1, arrays: true}
      matmul/mixed-07/TMATMUL_ACC: {count: 1000, digest: eeac298b8f2a027989c121ffdb9f411a, arrays: true}
      matmul/mixed-07/TMATMUL_MX: {count: 1000, digest: f7e81344a24918f5f256bbe32e5251b2, arrays: true}
      matmul/mixed-07/TMATMUL_MX_BIAS: {count: 1000, digest: 41398fd4a56f8fc495929bd282d64cd0, arrays: true}
      matmul/mixed-07/TMATMUL_MX_ACC: {count: 1000, digest: 7eac18b49f0fb7c70ff25577cb646fc5, arrays: true}
      matmul/mixed-07/TGEMV: {count: 1000, digest: ea78c3a751aa1b0047e5c74f0d290b47, arrays: true}
      matmul/mixed-07/TGEMV_BIAS: {count: 1000, digest: 9e0fa0ef85f27150f7c3e2902d5ae083, arrays: true}
      matmul/mixed-07/TGEMV_ACC: {count: 1000, digest: 2059ae76cc54b5ff74cfe5b5e87dfb1f, arrays: true}
      matmul/mixed-07/TGEMV_MX: {count: 1000, digest: 148a4304c93edcd037c86ab500f2117d, arrays: true}
      matmul/mixed-07/TGEMV_MX_BIAS: {count: 1000, digest: 0fd7f60cf0009b5abba186e1f857e425, arrays: true}
      matmul/mixed-07/TGEMV_MX_ACC: {count: 1000, digest: de95661ad0a50760055fa59db3dddc6c, arrays: true}
      matmul/mixed-08/TMATMUL: {count: 1000, digest: 221430bd59f598535a161c8b779e6ee6, arrays: true}
      matmul/mixed-08/TMATMUL_BIAS: {count: 1000, digest: a10f0c2083a8af66027aaea0fd05fef6, arrays: true}
      matmul/mixed-08/TMATMUL_ACC: {count: 1000, digest: 1540522ce30020101b1698c66591fcad, arrays: true}
      matmul/mixed-08/TMATMUL_MX: {count: 1000, digest: 720000d8d7dff212c1ef9910c8e38205, arrays: true}
      matmul/mixed-08/TMATMUL_MX_BIAS: {count: 1000, digest: 17760a0faadd00e99e66a8b5b49e43c7, arrays: true}
      matmul/mixed-08/TMATMUL_MX_ACC: {count: 1000, digest: 17f5ab31258b0496c23400e7a264d789, arrays: true}
      matmul/mixed-08/TGEMV: {count: 1000, digest: 9231d766d67084a103b2a2d021aa1f83, arrays: true}
      matmul/mixed-08/TGEMV_BIAS: {count: 1000, digest: 8f79ad97ec81c96ac027c27b78f3ab50, arrays: true}
      matmul/mixed-08/TGEMV_ACC: {count: 1000, digest: 0dca93a0145ab597d00d43cf9d1f525b, arrays: true}
      matmul/mixed-08/TGEMV_MX: {count: 1000, digest: 52a0439c4da62b50fc38be4199fc9f51, arrays: true}
      matmul/mixed-08/TGEMV_MX_BIAS: {count: 1000, digest: fe22e8a79f4e80b59c603fe3d66193a7, arrays: true}
      matmul/mixed-08/TGEMV_MX_ACC: {count: 1000, digest: 9b00ccc8062257c69a4334f7862e2119, arrays: true}
      matmul/mixed-09/TMATMUL: {count: 1000, digest: 55a7b39431762c7f7514c8ffcf8c0f75, arrays: true}
      matmul/mixed-09/TMATMUL_BIAS: {count: 1000, digest: 74fc7a48f815c5a3719c23eda7b8cf69, arrays: true}
      matmul/mixed-09/TMATMUL_ACC: {count: 1000, digest: 250428418545c80e07517ad5ac258863, arrays: true}
      matmul/mixed-09/TMATMUL_MX: {count: 1000, digest: d5ec56b9c571c8c05c1a0d8246faa8c4, arrays: true}
      matmul/mixed-09/TMATMUL_MX_BIAS: {count: 1000, digest: 6e43e024d8da7b6fe873609ffef7a751, arrays: true}
      matmul/mixed-09/TMATMUL_MX_ACC: {count: 1000, digest: 9d15aecef689dc91a21231f4d0856327, arrays: true}
      matmul/mixed-09/TGEMV: {count: 1000, digest: 3e5bdd585b5d24b3fa59815581dca72d, arrays: true}
      matmul/mixed-09/TGEMV_BIAS: {count: 1000, digest: 53bc7e913aa87020c0f4e288075494ae, arrays: true}
      matmul/mixed-09/TGEMV_ACC: {count: 1000, digest: 41f00262db4446215dd8babb884ca39f, arrays: true}
      matmul/mixed-09/TGEMV_MX: {count: 1000, digest: 17d9a9dcb28c04c9c1052463057dde10, arrays: true}
      matmul/mixed-09/TGEMV_MX_BIAS: {count: 1000, digest: 9d1ae513328baa1c7731fba01fe35f25, arrays: true}
      matmul/mixed-09/TGEMV_MX_ACC: {count: 1000, digest: 24315b8f9849cfa2667cd50eec4258f9, arrays: true}
      matmul/mixed-10/TMATMUL: {count: 1000, digest: 2a6098a780276c6f0f7f342c8a91dd45, arrays: true}
      matmul/mixed-10/TMATMUL_BIAS: {count: 1000, digest: 8b5ff1a8566b1242a1db24bb8a15617f, arrays: true}
      matmul/mixed-10/TMATMUL_ACC: {count: 1000, digest: ca3aeae4b330f4555f6841fa52c5767b, arrays: true}
      matmul/mixed-10/TMATMUL_MX: {count: 1000, digest: 1d611750b23b13824ee6d63e97a2a82c, arrays: true}
      matmul/mixed-10/TMATMUL_MX_BIAS: {count: 1000, digest: 76cd971d4e2eec184863a0f3f25f5313, arrays: true}
      matmul/mixed-10/TMATMUL_MX_ACC: {count: 1000, digest: 74f0a1c928d5ba6c1d06aa1ab1018001, arrays: true}
      matmul/mixed-10/TGEMV: {count: 1000, digest: ef084113e521fdaff937770d7062852f, arrays: true}
      matmul/mixed-10/TGEMV_BIAS: {count: 1000, digest: 1d467962ca2935f41303cda6104846b0, arrays: true}
      matmul/mixed-10/TGEMV_ACC: {count: 1000, digest: 27f03be704808ca1d5b0e655f5c77e65, arrays: true}
      matmul/mixed-10/TGEMV_MX: {count: 1000, digest: 407cff666a25ef246eb762b3593352ad, arrays: true}
      matmul/mixed-10/TGEMV_MX_BIAS: {count: 1000, digest: b0e0759c960d50f43b3d86ee1eff056c, arrays: true}
      matmul/mixed-10/TGEMV_MX_ACC: {count: 1000, digest: 89180046607998894479e02aacc70f88, arrays: true}
      matmul/mixed-11/TMATMUL: {count: 1000, digest: e61e4984120aa1d698070883235d6946, arrays: true}
      matmul/mixed-11/TMATMUL_BIAS: {count: 1000, digest: fa959c81a830c7d3b81ef8d14b56754a, arrays: true}
      matmul/mixed-11/TMATMUL_ACC: {count: 1000, digest: aafb31fb4e1294767f6e016d0d9c1aee, arrays: true}
      matmul/mixed-11/TMATMUL_MX: {count: 1000, digest: 67178b8c00352b518e5dc28b5cfe13a3, arrays: true}
      matmul/mixed-11/TMATMUL_MX_BIAS: {count: 1000, digest: 84294d0b1bfd0be00218c097d2dcb14e, arrays: true}
      matmul/mixed-11/TMATMUL_MX_ACC: {count: 1000, digest: 8eb1f23f92d4217d492d06410c607b18, arrays: true}
      matmul/mixed-11/TGEMV: {count: 1000, digest: 8b51f369668a197dceeebc6c509367c1, arrays: true}
      matmul/mixed-11/TGEMV_BIAS: {count: 1000, digest: 00a065c45188c55ddcf542afa5e155bc, arrays: true}
      matmul/mixed-11/TGEMV_ACC: {count: 1000, digest: cfcb006a03a2ee020bfca425969bda74, arrays: true}
      matmul/mixed-11/TGEMV_MX: {count: 1000, digest: 6364c7b513752862685dfd57e0f5ea43, arrays: true}
      matmul/mixed-11/TGEMV_MX_BIAS: {count: 1000, digest: b5693cfce824b6deac058d58602a0a03, arrays: true}
      matmul/mixed-11/TGEMV_MX_ACC: {count: 1000, digest: 6a96e2a8b7cb2ccb8eeddf32b7186116, arrays: true}
      matmul/mixed-12/TMATMUL: {count: 1000, digest: b11442a3f5756fdfa4e9be644d82d9b6, arrays: true}
      matmul/mixed-12/TMATMUL_BIAS: {count: 1000, digest: ce7f88b3625e93ae9be8c2287d3d4ab7, arrays: true}
      matmul/mixed-12/TMATMUL_ACC: {count: 1000, digest: 07634b0792784fa84a196b7d0fc88893, arrays: true}
      matmul/mixed-12/TMATMUL_MX: {count: 1000, digest: 880ab04f947e4f009d0bd5f124ac2c0f, arrays: true}
      matmul/mixed-12/TMATMUL_MX_BIAS: {count: 1000, digest: ca27a54801d967a53fc2a9da093bd747, arrays: true}
      matmul/mixed-12/TMATMUL_MX_ACC: {count: 1000, digest: 7cc14b313cf3776f79a4414bde89c457, arrays: true}
      matmul/mixed-12/TGEMV: {count: 1000, digest: 086bb18941fea88e487ffc9e9dd32395, arrays: true}
      matmul/mixed-12/TGEMV_BIAS: {count: 1000, digest: 213dc21d9273119629b65ebdec5a60b9, arrays: true}
      matmul/mixed-12/TGEMV_ACC: {count: 1000, digest: 027f8c9dc0b37dac8c64fb12c63a54ea, arrays: true}
      matmul/mixed-12/TGEMV_MX: {count: 1000, digest: 118f208d4d3014b43c230d676cab7dbe, arrays: true}
      matmul/mixed-12/TGEMV_MX_BIAS: {count: 1000, digest: 2f58078d5e65b700d6239f7397c8a904, arrays: true}
      matmul/mixed-12/TGEMV_MX_ACC: {count: 1000, digest: 1cded247899429bdd7cd34a72ab889fe, arrays: true}
      matmul/mixed-13/TMATMUL: {count: 1000, digest: a88902f11c5868b741793f5d26cfd486, arrays: true}
      matmul/mixed-13/TMATMUL_BIAS: {count: 1000, digest: 37844d0ab89f64d523f6f8ee61e0c85d, arrays: true}
      matmul/mixed-13/TMATMUL_ACC: {count: 1000, digest: f278d621272e6943e1e4730abfa50152, arrays: true}
      matmul/mixed-13/TMATMUL_MX: {count: 1000, digest: ea07fddac5983bf5fd25add439bf225a, arrays: true}
      matmul/mixed-13/TMATMUL_MX_BIAS: {count: 1000, digest: e194617ef1571b3ff637ae80a2de0841, arrays: true}
      matmul/mixed-13/TMATMUL_MX_ACC: {count: 1000, digest: 8b519828e442475ec470d71ec944de48, arrays: true}
      matmul/mixed-13/TGEMV: {count: 1000, digest: 9d48be16420b1ebde723ef5b018bad17, arrays: true}
      matmul/mixed-13/TGEMV_BIAS: {count: 1000, digest: 83af4a9c0d5d70e4f615dc3b8906372b, arrays: true}
      matmul/mixed-13/TGEMV_ACC: {count: 1000, digest: ec8bf7ffb279e6b4bfe6b7a83171945a, arrays: true}
      matmul/mixed-13/TGEMV_MX: {count: 1000, digest: 75b4c3db496997b34f2e2690b1a439c1, arrays: true}
      matmul/mixed-13/TGEMV_MX_BIAS: {count: 1000, digest: e84faf42c264646dbe76c30f91e59958, arrays: true}
      matmul/mixed-13/TGEMV_MX_ACC: {count: 1000, digest: 40a4cd21830277d70c13441abaa51aff, arrays: true}
      matmul/mixed-14/TMATMUL: {count: 1000, digest: f260ad14d3bca043ab5c9c6d242feffa, arrays: true}
      matmul/mixed-14/TMATMUL_BIAS: {count: 1000, digest: cad67f72f88654b9c52d434572cb1800, arrays: true}
      matmul/mixed-14/TMATMUL_ACC: {count: 1000, digest: 24b9f4a94dbe6e7a7a9e02fa3dfe2ee3, arrays: true}
      matmul/mixed-14/TMATMUL_MX: {count: 1000, digest: 922c363c15e3a28a16100502c53067d1, arrays: true}
      matmul/mixed-14/TMATMUL_MX_BIAS: {count: 1000, digest: 342f824b1745e399f631205b4dadc885, arrays: true}
      matmul/mixed-14/TMATMUL_MX_ACC: {count: 1000, digest: a8c263c1142bb143c0948e46ae7413f3, arrays: true}
      matmul/mixed-14/TGEMV: {count: 1000, digest: 51f500237f8388eb2e217746c5b11bc2, arrays: true}
      matmul/mixed-14/TGEMV_BIAS: {count: 1000, digest: 156edd1c6aedaa6e53c98862336dd54c, arrays: true}
      matmul/mixed-14/TGEMV_ACC: {count: 1000, digest: e91646a6d87b6f667eea762b4bef0661, arrays: true}
      matmul/mixed-14/TGEMV_MX: {count: 1000, digest: 6bc7bd27ae9a8a22680020709a286448, arrays: true}
      matmul/mixed-14/TGEMV_MX_BIAS: {count: 1000, digest: e7ebae103ab73724db81555a53e38059, arrays: true}
      matmul/mixed-14/TGEMV_MX_ACC: {count: 1000, digest: 29358a82b8bd46c2d82072447044f84c, arrays: true}
      matmul/mixed-15/TMATMUL: {count: 1000, digest: 9cc5cd7532d621d36f6398dc4251772e, arrays: true}
      matmul/mixed-15/TMATMUL_BIAS: {count: 1000, digest: 87679c01d42ccabf535e2ddfa5926767, arrays: true}
      matmul/mixed-15/TMATMUL_ACC: {count: 1000, digest: 0f218caa93cceb4ad623371048231956, arrays: true}
      matmul/mixed-15/TMATMUL_MX: {count: 1000, digest: b0e7794aa41568c7b4f7204f6313cc7a, arrays: true}
      matmul/mixed-15/TMATMUL_MX_BIAS: {count: 1000, digest: e94d622cc41c37c97429e9ec0f7e644c, arrays: true}
      matmul/mixed-15/TMATMUL_MX_ACC: {count: 1000, digest: 069d109279f351b8699989b45ad067e2, arrays: true}
      matmul/mixed-15/TGEMV: {count: 1000, digest: 313fe577e6d92d737c95eb6e26a8de5b, arrays: true}
      matmul/mixed-15/TGEMV_BIAS: {count: 1000, digest: 8860474765c4308491fcb0475790f3ec, arrays: true}
      matmul/mixed-15/TGEMV_ACC: {count: 1000, digest: 5831a1a246153c9b1b9322f784141eca, arrays: true}
      matmul/mixed-15/TGEMV_MX: {count: 1000, digest: 3da845047e771a5bf58c1dac24bead61, arrays: true}
      matmul/mixed-15/TGEMV_MX_BIAS: {count: 1000, digest: 5d441816fdc53249f85504028724041f, arrays: true}
      matmul/mixed-15/TGEMV_MX_ACC: {count: 1000, digest: 2ce1bba5f791881bbaa5842a53890c4e, arrays: true}
      matmul/tiles/TMATMUL: {count: 476, digest: 8755f606c13177608520c09351de911a, arrays: false}
      matmul/tiles/TMATMUL_BIAS: {count: 475, digest: 0b07e49a67c6b2c1c2a1b4a17a60eb30, arrays: false}
      matmul/tiles/TMATMUL_ACC: {count: 477, digest: bb6c2c2132e21a913a501ec2cad0492e, arrays: false}
      matmul/tiles/TMATMUL_MX: {count: 213, digest: 2c454e3147308fab864c93547de9c282, arrays: false}
      matmul/tiles/TMATMUL_MX_BIAS: {count: 213, digest: 2071a639681788f0546e6b2f6145fc44, arrays: false}
      matmul/tiles/TMATMUL_MX_ACC: {count: 213, digest: c22719d13c7fff2c7fda0d3d804e46b8, arrays: false}
      matmul/tiles/TGEMV: {count: 192, digest: 9d1bc0db033aa4c2ccfb43b65513849e, arrays: false}
      matmul/tiles/TGEMV_BIAS: {count: 192, digest: 48f279dc16c186ae352b91e12868c599, arrays: false}
      matmul/tiles/TGEMV_ACC: {count: 192, digest: 26ed5a1d5dbda983f8e076fdcc0d21ce, arrays: false}
      matmul/tiles/TGEMV_MX: {count: 84, digest: cb0e23db96c4d9dbc330b37ee00efaeb, arrays: false}
      matmul/tiles/TGEMV_MX_BIAS: {count: 84, digest: 4c56480ad1a3a860d7c9e824de26b403, arrays: false}
      matmul/tiles/TGEMV_MX_ACC: {count: 84, digest: 94afc25f62b8f569630e8fc9e38f1945, arrays: false}
      matmul/pair-codes/TMATMUL: {count: 324, digest: 7e66700308eae4ec6750658a45d317ac, arrays: false}
      matmul/pair-codes/TMATMUL_MX: {count: 168, digest: ee49e68dc0b32ed0fab069a4474c6594, arrays: false}
  postprocess:
    revision: PTO ISA 0.59
    release: 3
    count: 6622
    coverage:
      mode × accumulator: {bins: 192, covered: 192}
      ReluMode: {bins: 8, covered: 8}
      GroupNCode × GroupMaxEn: {bins: 32, covered: 32}
      GroupNCode × the four enables: {bins: 160, covered: 160}
      mode × RMode × Sat: {bins: 432, covered: 432}
      function × CCTRL: {bins: 48, covered: 48}
      defect: {bins: 46, covered: 46}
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
      postprocess/elements/NoQuant: {count: 87, digest: e6b94b7581ee452880bc727f5fe3de56, arrays: true}
      postprocess/elements/F322F16: {count: 23, digest: b060918b02afa1f6e0536ddac9a0e0ee, arrays: true}
      postprocess/elements/VREQ8: {count: 59, digest: 619409ab28db3895a33d88e8521aa6bf, arrays: true}
      postprocess/elements/REQ8: {count: 86, digest: 1085aea186878de47cc9f580a865ba59, arrays: true}
      postprocess/elements/VDEQF16: {count: 59, digest: 7e9ef8f28f7c40494d59a0a242b63f87, arrays: true}
      postprocess/elements/DEQF16: {count: 70, digest: 09d27da93a8ef1fab5c36d906fc8ada0, arrays: true}
      postprocess/elements/VSHIFTS322S16: {count: 9, digest: f5866b8a41e6cc2598d9af48b3ed6acf, arrays: true}
      postprocess/elements/SHIFTS322S16: {count: 41, digest: d1ad76f2f61a54d43ee146bfc727b637, arrays: true}
      postprocess/elements/F322BF16: {count: 23, digest: e9317f543d2ef4ce8d76928bb6f58673, arrays: true}
      postprocess/elements/REQ4: {count: 86, digest: a212b6f49e687fcacc00733b1c2437d4, arrays: true}
      postprocess/elements/VREQ4: {count: 59, digest: 29f272a98adeed438ad2581268888580, arrays: true}
      postprocess/elements/DEQS16: {count: 78, digest: 24589cafc0f9343fad7363c9a30005be, arrays: true}
      postprocess/elements/VDEQS16: {count: 51, digest: 2e444b6ff55e210e520954e039c16b9b, arrays: true}
      postprocess/elements/VQF322B8_PRE: {count: 78, digest: 8e630f2ba1b315bf7ca2163138cf7afb, arrays: true}
      postprocess/elements/QF322B8_PRE: {count: 105, digest: 9ab41057c36c8e0a667b40f4a00c42a0, arrays: true}
      postprocess/elements/QF322HIF8_PRE: {count: 31, digest: 3af526ec0e870d70566c06200cc23f4d, arrays: true}
      postprocess/elements/QF322FP8_PRE: {count: 31, digest: de29f22542e9133f42b7de88d3e9c021, arrays: true}
      postprocess/elements/QF322F32_PRE: {count: 105, digest: 3f5a077c34708250b3b5a0bb9c58b9c6, arrays: true}
      postprocess/elements/VQF322HIF8_PRE: {count: 27, digest: 589890b82f518ce74c45ff8a477de7fb, arrays: true}
      postprocess/elements/QF322F16_PRE: {count: 29, digest: 913c9af897f014a99bd32126e6f01a7a, arrays: true}
      postprocess/elements/VQF322F16_PRE: {count: 25, digest: 99d4cea2f20724807170508a63619f4b, arrays: true}
      postprocess/elements/QF322BF16_PRE: {count: 29, digest: 97aea2893f765694c6709ae7b567f6e8, arrays: true}
      postprocess/elements/QS322BF16_PRE: {count: 62, digest: 125788699d73181d2b29e5fbcb2ae5f7, arrays: true}
      postprocess/elements/VQF322BF16_PRE: {count: 25, digest: 4e104015f270ba9aa6ebf4669d7eba7d, arrays: true}
      postprocess/elements/VQF322FP8_PRE: {count: 27, digest: 937d9d998f39c903f64cedbf38d18f95, arrays: true}
      postprocess/elements/VQF322F32_PRE: {count: 94, digest: bfbcf4aeaa6a29f3902d86e549d2bd3e, arrays: true}
      postprocess/elements/VQS322BF16_PRE: {count: 51, digest: 3119998d2d243030bbb053148373b2ab, arrays: true}
      postprocess/flags/float: {count: 309, digest: 5ecafbeb64f1b5b5a3f839d01e7fade2, arrays: true}
      postprocess/flags/integer: {count: 182, digest: dced29f768432e735ef9ef76c5abc8ba, arrays: true}
      postprocess/flags/register: {count: 142, digest: f38882408f510646f957fc03c8f64c63, arrays: true}
      postprocess/maxima/winners: {count: 28, digest: 0ec4fb4f335ab6432900af838bfe1e90, arrays: true}
      postprocess/maxima/groups: {count: 86, digest: 60e291fe9f4da4691f10cd102af47bcf, arrays: true}
      postprocess/maxima/values: {count: 172, digest: 2b3be442f671b8f53c30aff759c02b15, arrays: true}
      postprocess/maxima/modes: {count: 52, digest: d04c38ea0c833b42665b599c46e6ed7b, arrays: true}
      postprocess/whole/TMATMUL: {count: 13, digest: 9d8ff7b7e428435dda2a165a6e5cf287, arrays: true}
      postprocess/whole/TMATMUL_BIAS: {count: 13, digest: 7a327a1c1ad2d6579076aacd0d97e3d7, arrays: true}
      postprocess/whole/TMATMUL_ACC: {count: 13, digest: 31ec827c0e6349b13382cc1491d2af42, arrays: true}
      postprocess/whole/TMATMUL_MX: {count: 13, digest: a3d6f041f1203a7c8cebdbea9050d11f, arrays: true}
      postprocess/whole/TMATMUL_MX_BIAS: {count: 12, digest: fc59656ab6a513e2036fcdc8d4df2718, arrays: true}
      postprocess/whole/TMATMUL_MX_ACC: {count: 12, digest: 1f10b10c53305be67c6f8cb63ec3407d, arrays: true}
      postprocess/whole/TGEMV: {count: 6, digest: c42c58afb7552f25ee863c49108c8e33, arrays: true}
      postprocess/whole/TGEMV_BIAS: {count: 5, digest: 3b348c25e6be188252b8ce5de6a0bd49, arrays: true}
      postprocess/whole/TGEMV_ACC: {count: 5, digest: 642036a536d631f5c485dd5f3562c8c9, arrays: true}
      postprocess/whole/TGEMV_MX: {count: 5, digest: f388f0867dbabd125a8093da77b1147f, arrays: true}
      postprocess/whole/TGEMV_MX_BIAS: {count: 5, digest: 7d0cf579efed2d0f5a6db9c62e52e14a, arrays: true}
      postprocess/whole/TGEMV_MX_ACC: {count: 5, digest: 0cbb0c010118638a4d3f25c695edbff9, arrays: true}
      postprocess/whole/layouts: {count: 60, digest: d5fe4ae21614f25eb5a6dc8e05c1acfd, arrays: true}
      postprocess/rules/modes: {count: 342, digest: 010f3b3e2f4477dbbd67de9d76acf956, arrays: true}
      postprocess/rules/enables: {count: 322, digest: bd16e7e316d8ab39489aee66e5c1ed3d, arrays: true}
      postprocess/rules/controls: {count: 432, digest: f23b83b9c89c82f8c27c369ac1dca522, arrays: true}
      postprocess/rules/words: {count: 522, digest: 5603f9a5284b592d6f1f552f688feccc, arrays: true}
      postprocess/rules/operands: {count: 193, digest: 1b8c42d5c7b119a80e5f57a821a49ce9, arrays: true}
      postprocess/rules/capacities: {count: 79, digest: f8c5ae395fce6883588d157d594d95b9, arrays: true}
      postprocess/codes16/F322F16: {count: 8, digest: 95f3f027c4a973105901d50903442734, arrays: true}
      postprocess/codes16/DEQF16: {count: 56, digest: 091026995babdb72d5156f3c58444021, arrays: true}
      postprocess/codes16/F322BF16: {count: 8, digest: 5d2c39f7a8c39725acdc0b009d54459f, arrays: true}
      postprocess/codes16/DEQS16: {count: 56, digest: 5e461923bca32ef1274d6a96da5f6ce1, arrays: true}
      postprocess/codes16/QF322F16_PRE: {count: 8, digest: 02b12cf02e26cb7100409789dea41a55, arrays: true}
      postprocess/codes16/QF322BF16_PRE: {count: 8, digest: 48a2525400cd0a6c755a1fa0809454ed, arrays: true}
      postprocess/mixed/00: {count: 250, digest: f6260a090760139a38c38ee3d5daf893, arrays: true}
      postprocess/mixed/01: {count: 250, digest: f6229b1b179cfbf52881387fdbbc4aa7, arrays: true}
      postprocess/mixed/02: {count: 250, digest: 70a03070111acde172a2152554776224, arrays: true}
      postprocess/mixed/03: {count: 250, digest: 87b3cd0aaf09d811fa08db1ae0cc447a, arrays: true}
      postprocess/mixed/04: {count: 250, digest: 924b866ffc16ce40ef21e1567ad4d32b, arrays: true}
      postprocess/mixed/05: {count: 250, digest: fa673bb27c3cdde1a4c7b544828e9eb7, arrays: true}
      postprocess/mixed/06: {count: 250, digest: 2f5a87085acae4c6e83aace39d56e72f, arrays: true}
      postprocess/mixed/07: {count: 250, digest: feeb782e5dea30039bc1c1c1b353830b, arrays: true}
