schema: tilecert-gemm/1
group: gemm/plain/E2M1X2-E2M1X2/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [197, 263, 523], tag: exact, digest: f5da3f7ae62b016d047f56fc55cb32f6}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [541, 523, 41], tag: exact, digest: ada0a40ff204bb492a60243c7c82088b}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [256, 256, 512], tag: exact, digest: 8ffb1a5daac788c706be3993c73bc6a0}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [1061, 21, 35], tag: exact, digest: 1e12da2bdb05f6d03b29c22d27b57a5d}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [21, 4133, 35], tag: exact, digest: 60be23d09730b3191c4f0e926c8fb2b4}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [35, 37, 4163], tag: exact, digest: b1af42fcc35ce0d800bface8e56ae59e}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [64, 64, 64], tag: exact, digest: fa75657a098b5b1f6319e45d4bec9fac}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [34, 60, 94], tag: exact, digest: 1ee07bb423b18b6c6b6f1f71dca0cd6f}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [41, 89, 105], tag: exact, digest: c5ad24f1fd740f357235d06a25dcfb92}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [48, 70, 68], tag: exact, digest: a4b3bad2ba2fbd0183399d2eb0443782}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [55, 51, 79], tag: exact, digest: f0a4b02393782aaf129406068b6229bb}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [62, 80, 90], tag: exact, digest: a7bcc325a90f83c8fa38025f20f62913}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [69, 61, 101], tag: exact, digest: 4257f8ff786a54e7aae9a2c31123cf4b}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [76, 90, 112], tag: exact, digest: abbdc982a677133bcfe707be15ae65c2}
- {function: TGEMV_ACC, types: [E2M1X2, E2M1X2], shape: [1, 4133, 67], tag: exact, digest: 8cc27ea103f2106c3bb9c55dd5d5f150}
- {function: TGEMV_ACC, types: [E2M1X2, E2M1X2], shape: [1, 67, 4163], tag: exact, digest: c65cb3d477138b911abfaecfc4e89dd3}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [197, 263, 523], tag: exact, digest: b4dcc55471195fa45fd224473fd8cf34}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [541, 523, 41], tag: exact, digest: 15fd5750ee3f264cc8f98b33881dcfb9}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [256, 256, 512], tag: exact, digest: f5dc6cac2090b9a56805d8b2ec94e923}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [1061, 21, 35], tag: exact, digest: 276d3b0bd9de2e5b8469d1142d47683f}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [21, 4133, 35], tag: exact, digest: a10a1db36703f4341a626b189358f260}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [35, 37, 4163], tag: exact, digest: 3ad189cb19bd77f8f3aac1bbecb2b5f3}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [64, 64, 64], tag: exact, digest: 91120535aa83132f7bf0dff532ac3eeb}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [34, 60, 94], tag: exact, digest: 3b8ff713072794b3859b6e5a21454aec}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [41, 89, 105], tag: exact, digest: d4dc2c4b49970da6919572a75d3dffbb}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [48, 70, 68], tag: exact, digest: 78aa6758db59d0c7568322c8c35b50e3}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [55, 51, 79], tag: exact, digest: 3f88e9ec8bd243c349b47af84e095a9e}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [62, 80, 90], tag: exact, digest: c1559d3b6a06585dcfd8fb8ee02ee36a}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [69, 61, 101], tag: exact, digest: 753fc308cd9606bb8b6a8272525fe165}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M1X2], shape: [76, 90, 112], tag: exact, digest: 654db1055f046f76e80b53a5357b1d29}
- {function: TGEMV_BIAS, types: [E2M1X2, E2M1X2], shape: [1, 4133, 67], tag: exact, digest: 83665f8ab09fa4892303e7e8069becec}
- {function: TGEMV_BIAS, types: [E2M1X2, E2M1X2], shape: [1, 67, 4163], tag: exact, digest: d379bee2bbc6173a22582bfe3842d013}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [283, 91, 301], tag: exact, digest: 5257bbc6fa44703dc742e52c9c34be18, cscale: true}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [1061, 21, 35], tag: exact, digest: 71de08d3cf45371aeaf668458a650dfd, cscale: true}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M1X2], shape: [35, 37, 4163], tag: exact, digest: bcc336194202660c391a6190a1b27006, cscale: true}
