schema: tilecert-gemm/1
group: gemm/mx/mixed/E1M2X2
count: 18
seed: 0
cases:
- {function: TMATMUL_MX, types: [E1M2X2, FP16], shape: [67, 73, 547], tag: exact, digest: e1a298c1990d3f56379afe8101b365e7}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, FP16], shape: [64, 64, 128], tag: exact, digest: 229170c3b91eda02e25f91b097dde36d}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, FP16], shape: [37, 41, 131], tag: rounding, digest: 44023d1839c69de541ecdad5204c7317}
- {function: TMATMUL_MX, types: [E1M2X2, BF16], shape: [67, 73, 547], tag: exact, digest: 03b19d0933714f58a83909d14bfa2763}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, BF16], shape: [64, 64, 128], tag: exact, digest: 07325b7a108e022f8949d04bfe98fbb8}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, BF16], shape: [37, 41, 131], tag: rounding, digest: ab1d1753c9a66fbcfd25667849c9dee3}
- {function: TMATMUL_MX, types: [E1M2X2, E4M3], shape: [67, 73, 547], tag: exact, digest: 5f8311e0180372a565a04452770ca184}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E4M3], shape: [64, 64, 128], tag: exact, digest: 6f382b3ea003852b95f4204e0f5536ac}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E4M3], shape: [37, 41, 131], tag: rounding, digest: fc7ef3a10dc87e5759486fd0a740fd6a}
- {function: TMATMUL_MX, types: [E1M2X2, E5M2], shape: [67, 73, 547], tag: exact, digest: 81d15b855e43bcdb8bcdf29a53f3d1f2}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E5M2], shape: [64, 64, 128], tag: exact, digest: 8b01c719a867eeae884d8f8a6631bd9d}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E5M2], shape: [37, 41, 131], tag: rounding, digest: fb085d69a936612be492a35afa050f13}
- {function: TMATMUL_MX, types: [E1M2X2, E2M1X2], shape: [67, 73, 547], tag: exact, digest: bcd6fee4c6c9371ed1bc1eb4cfab6ea3}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 85598521142e971cc9a40389d9aa3f4f}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: dd25df13d7f3c2560ef531c7b6f0df46}
- {function: TMATMUL_MX, types: [E1M2X2, HiF4X2], shape: [67, 73, 547], tag: exact, digest: e5b1c8245bcf5dbe0c8e9a99544ce1fa}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, HiF4X2], shape: [64, 64, 128], tag: exact, digest: a6fdd98dce3d3b1a60c7d2c50d2dfd40}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, HiF4X2], shape: [37, 41, 131], tag: rounding, digest: 0be28ade512e6d227e525be22ebb77ed}
