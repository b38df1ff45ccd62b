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
- {id: FP16-FP16/exact/s0.omit.cc2/m1n64k64, left: FP16, right: FP16, shape: [1, 64, 64], tag: exact, omit_right: true, cctrl: 2, digest: 23ca4c6b5d63f0856cf7c647593ad197}
- {id: FP16-FP16/exact/s0.dnan/m1n129k65, left: FP16, right: FP16, shape: [1, 129, 65], tag: exact, nan_prior: true, digest: e15c33f39f45e24c06ef25ec55f57246}
- {id: FP16-FP16/exact/s0.omit.dnan/m1n128k256, left: FP16, right: FP16, shape: [1, 128, 256], tag: exact, omit_right: true, nan_prior: true, digest: e59d7af17209e0e8c3ecf080ad436904}
- {id: FP16-FP16/exact/s0.m32.cc2/m1n64k64, left: FP16, right: FP16, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, cctrl: 2, digest: b4356e4ae90fa2a6c4f40e56c3a4013d}
- {id: FP16-E2M1X2/exact/s0.cols3.cc3.dnan/m1n31k130, left: FP16, right: E2M1X2, shape: [1, 31, 130], tag: exact, extra_columns: 3, cctrl: 3, nan_prior: true, digest: 6a5fcce1f49804ab4a522087d37d18cc}
- {id: E2M1X2-FP16/exact/s0/m1n32k128, left: E2M1X2, right: FP16, shape: [1, 32, 128], tag: exact, digest: ce6df73acebeba8663be4e4f7745571a}
- {id: FP16-FP16/least/s0.cc3/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: least, cctrl: 3, digest: 97be2e03fa7a6f555fd1a6e3588bcf6b}
- {id: FP16-FP16/codes-of-a/s0.cc3/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-a, cctrl: 3, digest: 776f19868d67245327b570dd00862671}
- {id: FP16-FP16/codes-of-b/s0.omit/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: codes-of-b, omit_right: true, digest: b10a15ff28a477fbccc5b71a0248b14f}
- {id: FP16-FP16/specials/s0.cc1/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: specials, cctrl: 1, digest: 0f6bb781c2f23f6d26c628c958af736b}
- {id: FP16-FP16/rounding/s0.cols3.cc1/m1n48k128, left: FP16, right: FP16, shape: [1, 48, 128], tag: rounding, extra_columns: 3, cctrl: 1, digest: b02d13b3f228f1ee8f410b57d820c356}
- {id: FP16-FP16/exact/s0.dnan/m1n16k32, left: FP16, right: FP16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 716b159079fecb8fcd4b394dbf0636b3}
- {id: BF16-BF16/exact/s0.omit.cc2.dnan/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, omit_right: true, cctrl: 2, nan_prior: true, digest: aeb5e3f5eb1d72e5b230ad704ee376b7}
- {id: BF16-BF16/exact/s0.cc1.dnan/m1n129k65, left: BF16, right: BF16, shape: [1, 129, 65], tag: exact, cctrl: 1, nan_prior: true, digest: f6f430d193055b70a6f4e943908860e0}
- {id: BF16-BF16/exact/s0.omit.cols3.cc2.dnan/m1n128k256, left: BF16, right: BF16, shape: [1, 128, 256], tag: exact, omit_right: true, extra_columns: 3, cctrl: 2, nan_prior: true, digest: 7240b242a5b2b6d58e9b2088e85494c1}
- {id: BF16-BF16/exact/s0.m32.cols3.cc2/m1n64k64, left: BF16, right: BF16, shape: [1, 64, 64], tag: exact, layout: CUBE_M32, extra_columns: 3, cctrl: 2, digest: 133c62d3be1bfe831ddf8c08faf61ba1}
- {id: BF16-E1M2X2/exact/s0.cols3.cc3/m1n31k130, left: BF16, right: E1M2X2, shape: [1, 31, 130], tag: exact, extra_columns: 3, cctrl: 3, digest: 685e68d49940a174646ac12db28da230}
- {id: E5M2-BF16/exact/s0.dnan/m1n32k128, left: E5M2, right: BF16, shape: [1, 32, 128], tag: exact, nan_prior: true, digest: 211f585648c89261dd2ae07d5f491bac}
- {id: BF16-BF16/least/s0.cols3/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: least, extra_columns: 3, digest: 7297903b2630b549e1663b8411cc54c6}
- {id: BF16-BF16/codes-of-a/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-a, digest: ad69fe7ce56506a5031fb4540ec7dcb2}
- {id: BF16-BF16/codes-of-b/s0/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: codes-of-b, digest: d03e487ac9edaf5ea357d28ed10b5e88}
- {id: BF16-BF16/specials/s0.cc2/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: specials, cctrl: 2, digest: 92722fe740a0dcbea2e3edcaa7b28fdd}
- {id: BF16-BF16/rounding/s0.cc2/m1n48k128, left: BF16, right: BF16, shape: [1, 48, 128], tag: rounding, cctrl: 2, digest: a6583b46625624dd57fe8c9b3e3511d8}
- {id: BF16-BF16/exact/s0.dnan/m1n16k32, left: BF16, right: BF16, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: f9a7834cf62f9b0fbb2785c136470058}
- {id: E4M3-E4M3/exact/s0.cc3.dnan/m1n32k64, left: E4M3, right: E4M3, shape: [1, 32, 64], tag: exact, cctrl: 3, nan_prior: true, digest: b20565a864c30c64bf8b14c6448c45a9}
- {id: E4M3-E4M3/exact/s0.omit.cc3.dnan/m1n31k65, left: E4M3, right: E4M3, shape: [1, 31, 65], tag: exact, omit_right: true, cctrl: 3, nan_prior: true, digest: d8c11b26e5b2012206ff2b503265d985}
- {id: E4M3-E4M3/exact/s0.dnan/m1n32k512, left: E4M3, right: E4M3, shape: [1, 32, 512], tag: exact, nan_prior: true, digest: e9623d1f50415ce78a06794bf3780fb2}
- {id: E4M3-E4M3/exact/s0.m32.omit.cc3/m1n32k64, left: E4M3, right: E4M3, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, cctrl: 3, digest: 98dc7a4fd8577a71e5c062eb0bd703c8}
- {id: E4M3-FP16/exact/s0/m1n41k130, left: E4M3, right: FP16, shape: [1, 41, 130], tag: exact, digest: 7c3e82cb3817376fdd0ecdf72120b238}
- {id: HiF4X2-E4M3/exact/s0/m1n32k128, left: HiF4X2, right: E4M3, shape: [1, 32, 128], tag: exact, digest: 42abc5499e6a9b464ec3c6aaeb384199}
- {id: E4M3-E4M3/least/s0.cc2/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: least, cctrl: 2, digest: 5ab901d42a46fa1c1a9feb32282ab298}
- {id: E4M3-E4M3/codes-of-a/s0.omit.cols3.cc2/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: codes-of-a, omit_right: true, extra_columns: 3, cctrl: 2, digest: 62edbaf683c333f66698501c7c617517}
- {id: E4M3-E4M3/codes-of-b/s0.omit.cc1/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, cctrl: 1, digest: 9399a5db8d8d8f5118f65df31fab0389}
- {id: E4M3-E4M3/specials/s0/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: specials, digest: 7ef79c7b974a3ed7fe5ee620239176d5}
- {id: E4M3-E4M3/rounding/s0.omit.cols3.cc3/m1n32k128, left: E4M3, right: E4M3, shape: [1, 32, 128], tag: rounding, omit_right: true, extra_columns: 3, cctrl: 3, digest: 751e4ffc01b287a2f811e5bee6101fbf}
- {id: E4M3-E4M3/exact/s0.dnan/m1n16k32, left: E4M3, right: E4M3, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 7c2798fef116eeccec60811a425f29b3}
- {id: E5M2-E5M2/exact/s0.cc3/m1n32k64, left: E5M2, right: E5M2, shape: [1, 32, 64], tag: exact, cctrl: 3, digest: 02c634b4a39d39a715be0155ec5607a4}
- {id: E5M2-E5M2/exact/s0.omit.cc1/m1n31k65, left: E5M2, right: E5M2, shape: [1, 31, 65], tag: exact, omit_right: true, cctrl: 1, digest: c17128ce1bcbd86ada7b17c99deefe37}
- {id: E5M2-E5M2/exact/s0.omit/m1n32k512, left: E5M2, right: E5M2, shape: [1, 32, 512], tag: exact, omit_right: true, digest: 93eeb4a2eeda21159f62b752aca007e7}
- {id: E5M2-E5M2/exact/s0.m32.omit.cols3.cc3/m1n32k64, left: E5M2, right: E5M2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, extra_columns: 3, cctrl: 3, digest: 7dcf160320f0933804c290b0ffa0bd0c}
- {id: E5M2-BF16/exact/s0.cols3.dnan/m1n41k130, left: E5M2, right: BF16, shape: [1, 41, 130], tag: exact, extra_columns: 3, nan_prior: true, digest: e634db1f323982a29c2ca91521287434}
- {id: HiF4X2-E5M2/exact/s0.cc3.dnan/m1n32k128, left: HiF4X2, right: E5M2, shape: [1, 32, 128], tag: exact, cctrl: 3, nan_prior: true, digest: fa4aed581ad7c0b485d27ee936401254}
- {id: E5M2-E5M2/least/s0.omit.cc2/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: least, omit_right: true, cctrl: 2, digest: 22ebb5c18ee3db718db5ae76cbf28e6a}
- {id: E5M2-E5M2/codes-of-a/s0.omit.cc1/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: codes-of-a, omit_right: true, cctrl: 1, digest: 3ad8a6e0c29e40fdb0beb570dcb928bd}
- {id: E5M2-E5M2/codes-of-b/s0.omit.cols3/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, extra_columns: 3, digest: cc7aa4028897e6ca6448d52352048de2}
- {id: E5M2-E5M2/specials/s0.cols3/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: specials, extra_columns: 3, digest: 92c76bc56061e34d1f69efda23a26910}
- {id: E5M2-E5M2/rounding/s0.cols3.cc3/m1n32k128, left: E5M2, right: E5M2, shape: [1, 32, 128], tag: rounding, extra_columns: 3, cctrl: 3, digest: 81ced393c4f83885e9af9488d2149ee8}
- {id: E5M2-E5M2/exact/s0.dnan/m1n16k32, left: E5M2, right: E5M2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 41ad494da9dda6e221f0aed1665ebc21}
- {id: E2M1X2-E2M1X2/exact/s0.omit.cols3.cc3.dnan/m1n32k64, left: E2M1X2, right: E2M1X2, shape: [1, 32, 64], tag: exact, omit_right: true, extra_columns: 3, cctrl: 3, nan_prior: true, digest: 69c78a9383468ad86ba41b4b50b4c249}
- {id: E2M1X2-E2M1X2/exact/s0.omit.dnan/m1n31k65, left: E2M1X2, right: E2M1X2, shape: [1, 31, 65], tag: exact, omit_right: true, nan_prior: true, digest: f15fe9a647a9b77360f351a56764e073}
- {id: E2M1X2-E2M1X2/exact/s0.cc3.dnan/m1n32k1024, left: E2M1X2, right: E2M1X2, shape: [1, 32, 1024], tag: exact, cctrl: 3, nan_prior: true, digest: 67dd33d35ed5225b047f688f030a52e0}
- {id: E2M1X2-E2M1X2/exact/s0.m32.omit.cols3.cc3/m1n32k64, left: E2M1X2, right: E2M1X2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, extra_columns: 3, cctrl: 3, digest: 98befc09b8feb2c4dc862647e56f3e35}
- {id: E2M1X2-E1M2X2/exact/s0.dnan/m1n31k130, left: E2M1X2, right: E1M2X2, shape: [1, 31, 130], tag: exact, nan_prior: true, digest: aec745110ee861510d40439a29d62d9f}
- {id: E4M3-E2M1X2/exact/s0.cols3/m1n32k128, left: E4M3, right: E2M1X2, shape: [1, 32, 128], tag: exact, extra_columns: 3, digest: a1e45a1da2cd6875ec4a2209a70adf64}
- {id: E2M1X2-E2M1X2/least/s0.omit.cc3/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: least, omit_right: true, cctrl: 3, digest: 7a33c360697d4da476d71525e00c524c}
- {id: E2M1X2-E2M1X2/codes-of-a/s0.omit/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: codes-of-a, omit_right: true, digest: d5725802651cb9c81b041079cf347de8}
- {id: E2M1X2-E2M1X2/codes-of-b/s0.cols3/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: codes-of-b, extra_columns: 3, digest: 3187749478a9a85a08f672ebc838533d}
- {id: E2M1X2-E2M1X2/specials/s0.cols3.cc1/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: specials, extra_columns: 3, cctrl: 1, digest: 121fc640096388d7ab74e3a0a4cb14ab}
- {id: E2M1X2-E2M1X2/rounding/s0.cc2/m1n32k128, left: E2M1X2, right: E2M1X2, shape: [1, 32, 128], tag: rounding, cctrl: 2, digest: 9d889d19fe325705f180424a13e79744}
- {id: E2M1X2-E2M1X2/exact/s0.dnan/m1n16k32, left: E2M1X2, right: E2M1X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 4acbd5831c3e3ad41ba8185bfe79ae08}
- {id: E1M2X2-E1M2X2/exact/s0.omit.dnan/m1n32k64, left: E1M2X2, right: E1M2X2, shape: [1, 32, 64], tag: exact, omit_right: true, nan_prior: true, digest: f0c3f351950094e86e20abad0a1b28bb}
- {id: E1M2X2-E1M2X2/exact/s0.cc2/m1n31k65, left: E1M2X2, right: E1M2X2, shape: [1, 31, 65], tag: exact, cctrl: 2, digest: a59895e52632aa3a9841bae84422bc33}
- {id: E1M2X2-E1M2X2/exact/s0.omit.dnan/m1n32k1024, left: E1M2X2, right: E1M2X2, shape: [1, 32, 1024], tag: exact, omit_right: true, nan_prior: true, digest: 3eccd7d83d171a9a75872858dcbcb2d8}
- {id: E1M2X2-E1M2X2/exact/s0.m32.omit.cols3.cc2.dnan/m1n32k64, left: E1M2X2, right: E1M2X2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, omit_right: true, extra_columns: 3, cctrl: 2, nan_prior: true, digest: ef3fa8e4be8177c78c078ec94a227a8f}
- {id: E1M2X2-E5M2/exact/s0.cc1/m1n31k130, left: E1M2X2, right: E5M2, shape: [1, 31, 130], tag: exact, cctrl: 1, digest: 89da87ffec4789a018685abc864e3bdd}
- {id: E4M3-E1M2X2/exact/s0.cc1/m1n32k128, left: E4M3, right: E1M2X2, shape: [1, 32, 128], tag: exact, cctrl: 1, digest: a9ed09ae1bf0d0079e2d7406e32d58e3}
- {id: E1M2X2-E1M2X2/least/s0/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: least, digest: 7d13500f9bc23f2b39722ef1c3a7b0f7}
- {id: E1M2X2-E1M2X2/codes-of-a/s0.cols3/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: codes-of-a, extra_columns: 3, digest: 213c52d1c1e82e3a34fd904f7ce5c7dc}
- {id: E1M2X2-E1M2X2/codes-of-b/s0.omit.cc2/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, cctrl: 2, digest: dc71f453ad01e3c25f915c86986d09b5}
- {id: E1M2X2-E1M2X2/specials/s0.cc1/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: specials, cctrl: 1, digest: 3e3466ae15e737b17f48c3ea61694f66}
- {id: E1M2X2-E1M2X2/rounding/s0/m1n32k128, left: E1M2X2, right: E1M2X2, shape: [1, 32, 128], tag: rounding, digest: 2cdb32c0f3f8336ae9b9b3f1725331f0}
- {id: E1M2X2-E1M2X2/exact/s0.dnan/m1n16k32, left: E1M2X2, right: E1M2X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: f2b51a136eca5b8998bef8094716ff13}
- {id: HiF4X2-HiF4X2/exact/s0.cols3.dnan/m1n32k64, left: HiF4X2, right: HiF4X2, shape: [1, 32, 64], tag: exact, extra_columns: 3, nan_prior: true, digest: ac096459f60748a9861f1432d6b889a1}
- {id: HiF4X2-HiF4X2/exact/s0.omit.cc3.dnan/m1n31k65, left: HiF4X2, right: HiF4X2, shape: [1, 31, 65], tag: exact, omit_right: true, cctrl: 3, nan_prior: true, digest: 5e2802967bf11ab827ee491df954ac76}
- {id: HiF4X2-HiF4X2/exact/s0.omit/m1n32k1024, left: HiF4X2, right: HiF4X2, shape: [1, 32, 1024], tag: exact, omit_right: true, digest: 5c5c1ad7ff34fdb9c7b5799760625588}
- {id: HiF4X2-HiF4X2/exact/s0.m32.cols3.cc1.dnan/m1n32k64, left: HiF4X2, right: HiF4X2, shape: [1, 32, 64], tag: exact, layout: CUBE_M32, extra_columns: 3, cctrl: 1, nan_prior: true, digest: 4c88a1f1be8ba578ca24fe8f63dd7034}
- {id: HiF4X2-E5M2/exact/s0/m1n31k130, left: HiF4X2, right: E5M2, shape: [1, 31, 130], tag: exact, digest: 5ffa39e82b79d2efb2a4593ba223bf28}
- {id: E5M2-HiF4X2/exact/s0.cc2.dnan/m1n32k128, left: E5M2, right: HiF4X2, shape: [1, 32, 128], tag: exact, cctrl: 2, nan_prior: true, digest: 9d8b8998ab6453ca410fbac8ae29bc08}
- {id: HiF4X2-HiF4X2/least/s0.omit/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: least, omit_right: true, digest: 7f5094918fa6c14dc388b0e5ee829841}
- {id: HiF4X2-HiF4X2/codes-of-a/s0.cc1/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: codes-of-a, cctrl: 1, digest: 38ebbd3c401ce0661ac2b7d4ff7ed3ae}
- {id: HiF4X2-HiF4X2/codes-of-b/s0.omit.cols3.cc3/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: codes-of-b, omit_right: true, extra_columns: 3, cctrl: 3, digest: 8deb50eed883d13980062c10bcca89aa}
- {id: HiF4X2-HiF4X2/specials/s0.cc1/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: specials, cctrl: 1, digest: 47064b9c4bde759566c489f4a3eba2cb}
- {id: HiF4X2-HiF4X2/rounding/s0.omit/m1n32k128, left: HiF4X2, right: HiF4X2, shape: [1, 32, 128], tag: rounding, omit_right: true, digest: c03dae9cb99bdc4c572703e95db769d6}
- {id: HiF4X2-HiF4X2/exact/s0.dnan/m1n16k32, left: HiF4X2, right: HiF4X2, shape: [1, 16, 32], tag: exact, nan_prior: true, digest: 41484f3b2db2a72d84aa50f5f33de3e8}
