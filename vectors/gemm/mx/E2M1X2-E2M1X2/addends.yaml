schema: tilecert-gemm/1
group: gemm/mx/E2M1X2-E2M1X2/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [197, 263, 523], tag: exact, digest: 6a3f40bb5a52617f91eb23478099c77b}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [541, 523, 41], tag: exact, digest: d0b7f558e64ffafa43e1a63068c26829}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [256, 256, 512], tag: exact, digest: 23c48fb373700a6e76ec3e5e8bd62d5e}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [1061, 21, 35], tag: exact, digest: 2d0c8b519ef85469159577eb2da752dd}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [21, 4133, 35], tag: exact, digest: 3e14f36cbb47e3d03f5938d48957604c}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [35, 37, 4163], tag: exact, digest: 51f97c205518732b57a247398e94b97d}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [64, 64, 64], tag: exact, digest: c20b7619b9f07505e5956be3f4b1e80d}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [34, 60, 94], tag: exact, digest: 8d7398ed89fdbbeaa054141f05beecc3}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [41, 89, 105], tag: exact, digest: f77462c17afa815d521b55cddce11be7}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [48, 70, 68], tag: exact, digest: 82434edeacf54e4e7289578ce8381769}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [55, 51, 79], tag: exact, digest: b676d6eda6a7c198529293d349b74d40}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [62, 80, 90], tag: exact, digest: b54681419c221279d43a2819a8efbaa6}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [69, 61, 101], tag: exact, digest: 43ceced6d81f1848036018cfb15fb4c1}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [76, 90, 112], tag: exact, digest: 8cfbff2100d192fec6ffc3d5ddb51879}
- {function: TGEMV_MX_ACC, types: [E2M1X2, E2M1X2], shape: [1, 4133, 67], tag: exact, digest: e1c0ddc5739a53115a00d7d09ae47f6d}
- {function: TGEMV_MX_ACC, types: [E2M1X2, E2M1X2], shape: [1, 67, 4163], tag: exact, digest: 58c2c23b882d8e3d5cd7dcba001e28b7}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [197, 263, 523], tag: exact, digest: 58c6b1770f38b750e1dc17cc6849e1bb}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [541, 523, 41], tag: exact, digest: 3118ee93619b8167fef942aeddfcf4cb}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [256, 256, 512], tag: exact, digest: 3b1b2d499daab672ec05cc1021dbd971}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [1061, 21, 35], tag: exact, digest: bb6d0e27f660d3bad028a86eb6f77cfc}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [21, 4133, 35], tag: exact, digest: ae9d8aa275750ee5d6218d73b2790dbb}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [35, 37, 4163], tag: exact, digest: 949c6623ad19dc5bc6ca20800fa15896}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [64, 64, 64], tag: exact, digest: 9aa290936fef510234ce9d6c77c8ffb0}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [34, 60, 94], tag: exact, digest: b77503a31488427a610a330703616798}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [41, 89, 105], tag: exact, digest: 6d142021fdea4958f21ada4b00ebf610}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [48, 70, 68], tag: exact, digest: ef39ff43d47936a42b21bcc94ff12864}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [55, 51, 79], tag: exact, digest: 0de82209e3122e05986f35dd73d1d10f}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [62, 80, 90], tag: exact, digest: 2811f5f6888400e717b5e3f59d1b6355}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [69, 61, 101], tag: exact, digest: 6e46bf78fadd4e3b1337f5ab9a2fb79f}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [76, 90, 112], tag: exact, digest: f07ec5104a1d8ea6788299b84f5f4ca4}
- {function: TGEMV_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [1, 4133, 67], tag: exact, digest: 005c2c68766fafe101b7a255b90d87d8}
- {function: TGEMV_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [1, 67, 4163], tag: exact, digest: 7f463f1033e0d47b6bd9dddd364d372d}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [283, 91, 301], tag: exact, digest: 6bde3c1351ed366d4aa153b029ee69c2, cscale: true}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [1061, 21, 35], tag: exact, digest: 74fe0787f15cd1c1b4356bb39963b455, cscale: true}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E2M1X2], shape: [35, 37, 4163], tag: exact, digest: e1095a4fd3621f5181483268f7395b0f, cscale: true}
