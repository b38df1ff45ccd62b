schema: tilecert-gemm/1
group: gemm/plain/S8-S8/addends
count: 32
seed: 0
cases:
- {function: TMATMUL_ACC, types: [S8, S8], shape: [197, 263, 523], tag: exact, digest: 3f47379e74627f8ee2040fbe76dc8a0b}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [541, 523, 41], tag: exact, digest: 2bc894e84bbe5c76578e6105a4cb7198}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [256, 256, 512], tag: exact, digest: f8cc556b6cb0e1b19004eb85abddf466}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [1061, 21, 35], tag: exact, digest: 49a168457c662fb4bb334075c1b9da1f}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [21, 4133, 35], tag: exact, digest: c4c4aa17ad4a40fb5757d9f646693b5a}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [35, 37, 4163], tag: exact, digest: 5cfeea1bdad5d042ae8a4db7253dc1ab}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [64, 64, 64], tag: exact, digest: 070ee82b1534e8e067d505596fd9ce30}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [34, 60, 94], tag: exact, digest: fbf921eefdde3f5800eb44a4a844ab19}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [41, 89, 105], tag: exact, digest: 9ce596fb66a4235e21376eadff14403f}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [48, 70, 68], tag: exact, digest: 6682409745de6dfc02ad21d9d2f43b16}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [55, 51, 79], tag: exact, digest: d57c2a69626d70f167fe6c0fa2ca45b2}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [62, 80, 90], tag: exact, digest: f63792eab697383cd44978a7de17990b}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [69, 61, 101], tag: exact, digest: 24b69e027041ab64ce2a1094f670d79f}
- {function: TMATMUL_ACC, types: [S8, S8], shape: [76, 90, 112], tag: exact, digest: 939338aabd1bb82f61f5ff598c42ee83}
- {function: TGEMV_ACC, types: [S8, S8], shape: [1, 4133, 67], tag: exact, digest: 109adddab14fcf0f8835215c4e6d32a5}
- {function: TGEMV_ACC, types: [S8, S8], shape: [1, 67, 4163], tag: exact, digest: c0a7aaeaa2e0ab905db6b723ae63a58c}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [197, 263, 523], tag: exact, digest: a6126926d21324c2a0234e2f59fc2db0}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [541, 523, 41], tag: exact, digest: 5ae834d292eea6336fb8c2f65f62f443}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [256, 256, 512], tag: exact, digest: d6cfdaeba5eab180e8951d537730b07f}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [1061, 21, 35], tag: exact, digest: 38a2a9f206310cb81e89b91eca279935}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [21, 4133, 35], tag: exact, digest: b87d2e37146a2e1e1fb39eb23e03ae2e}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [35, 37, 4163], tag: exact, digest: 23cbd9af5f7f208d3eee31f11d035f9a}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [64, 64, 64], tag: exact, digest: f95929e4a87e29c4914c6509c1656b4b}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [34, 60, 94], tag: exact, digest: 3c4777ebedfd0e4fcdd454a2cb041219}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [41, 89, 105], tag: exact, digest: aedcde1b00ae0c56505af103015151c8}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [48, 70, 68], tag: exact, digest: a8cfde05785ef53a69e4556db2429be5}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [55, 51, 79], tag: exact, digest: 6500338880624ef74410fad45e9de4d9}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [62, 80, 90], tag: exact, digest: 03fee41daab7cc96da13e47d07c081c0}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [69, 61, 101], tag: exact, digest: 8b27556ade2726c92b0feabb8ab4725e}
- {function: TMATMUL_BIAS, types: [S8, S8], shape: [76, 90, 112], tag: exact, digest: 9613de3bf12f2085da2281aaf8d4d2c2}
- {function: TGEMV_BIAS, types: [S8, S8], shape: [1, 4133, 67], tag: exact, digest: f233979128744e011fec1e0ed0ebd9d1}
- {function: TGEMV_BIAS, types: [S8, S8], shape: [1, 67, 4163], tag: exact, digest: 0a61bc68e9e165679e495fad71be1acf}
