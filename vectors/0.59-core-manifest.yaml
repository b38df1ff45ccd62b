schema: tilecert-manifest/2
tier: core
seed: 0
revision: '0.59'
count: 152082
digest: 6dad999cdf6c81bfcb7e11c36d619bb647ce3cb0c63af073bb208d799053a988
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
    count: 27424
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
      switches: {bins: 7, covered: 7}
      families and patterns: {bins: 53, covered: 53}
      defects: {bins: 174, covered: 174}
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
    count: 4478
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
