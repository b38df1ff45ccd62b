schema: tilecert-gemm/1
group: gemm/plain/mixed/TF32
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [TF32, FP32], shape: [67, 73, 547], tag: exact, digest: f7ed59269d628526ae3987d159b7ac5d}
- {function: TMATMUL_ACC, types: [TF32, FP32], shape: [64, 64, 128], tag: exact, digest: 230d9c180f5b05d0fe1a8c7c59e8c1e3}
- {function: TMATMUL_BIAS, types: [TF32, FP32], shape: [37, 41, 131], tag: rounding, digest: 875705508afa0ccd9e56f7cbffb5607f}
- {function: TMATMUL, types: [TF32, HF32], shape: [67, 73, 547], tag: exact, digest: fe70fc576f127121b4659f0e84b7bfb4}
- {function: TMATMUL_ACC, types: [TF32, HF32], shape: [64, 64, 128], tag: exact, digest: 7c6d3e68007a443ea506e0ad5ce0e7cd}
- {function: TMATMUL_BIAS, types: [TF32, HF32], shape: [37, 41, 131], tag: rounding, digest: 2ea548dd4e06d9178282f93ffe5071ad}
- {function: TMATMUL, types: [TF32, FP16], shape: [67, 73, 547], tag: exact, digest: e70003035cce0eb46aa356af8e32bdc7}
- {function: TMATMUL_ACC, types: [TF32, FP16], shape: [64, 64, 128], tag: exact, digest: ff4c4cc4152611e43fecc3a3de21a084}
- {function: TMATMUL_BIAS, types: [TF32, FP16], shape: [37, 41, 131], tag: rounding, digest: aa67d13d57d07c8f0e5838e2625de9f7}
- {function: TMATMUL, types: [TF32, BF16], shape: [67, 73, 547], tag: exact, digest: 918c046f545f22c78079a715915aaa91}
- {function: TMATMUL_ACC, types: [TF32, BF16], shape: [64, 64, 128], tag: exact, digest: 5bfc862a51af054523daa8ac9d81bf33}
- {function: TMATMUL_BIAS, types: [TF32, BF16], shape: [37, 41, 131], tag: rounding, digest: da32f477a3db78b06ae47525b58ad44a}
- {function: TMATMUL, types: [TF32, HiF8], shape: [67, 73, 547], tag: exact, digest: e3d05727652bb6eb2106993e0d4860f6}
- {function: TMATMUL_ACC, types: [TF32, HiF8], shape: [64, 64, 128], tag: exact, digest: cc96436419e75ec9b9d6a5085e42c785}
- {function: TMATMUL_BIAS, types: [TF32, HiF8], shape: [37, 41, 131], tag: rounding, digest: cab729d510e752510af47627be7cbf0b}
- {function: TMATMUL, types: [TF32, E4M3], shape: [67, 73, 547], tag: exact, digest: 5932cb76341d80d5d3035c6c2e1f1392}
- {function: TMATMUL_ACC, types: [TF32, E4M3], shape: [64, 64, 128], tag: exact, digest: fc54a73991a1e555f04d0d56159de36c}
- {function: TMATMUL_BIAS, types: [TF32, E4M3], shape: [37, 41, 131], tag: rounding, digest: 80b87f339fb032c73ba980c01f26990a}
- {function: TMATMUL, types: [TF32, E5M2], shape: [67, 73, 547], tag: exact, digest: db0a577e5930d97f685ad688ea54a1bb}
- {function: TMATMUL_ACC, types: [TF32, E5M2], shape: [64, 64, 128], tag: exact, digest: d1e1c3770f6732ced1034f8e8b15ab2a}
- {function: TMATMUL_BIAS, types: [TF32, E5M2], shape: [37, 41, 131], tag: rounding, digest: 00f321dc9ee4250daf943d65669ce2a1}
- {function: TMATMUL, types: [TF32, E3M2], shape: [67, 73, 547], tag: exact, digest: a801a94e33223a5578e6bf138fed854e}
- {function: TMATMUL_ACC, types: [TF32, E3M2], shape: [64, 64, 128], tag: exact, digest: de5652d9c04ceacf0cb808496a4b92b8}
- {function: TMATMUL_BIAS, types: [TF32, E3M2], shape: [37, 41, 131], tag: rounding, digest: 2257865c2f33ec30ff85cb3aa53bb9a1}
- {function: TMATMUL, types: [TF32, E2M3], shape: [67, 73, 547], tag: exact, digest: dd3c3a19da99a03bdc5ee9900656ad6f}
- {function: TMATMUL_ACC, types: [TF32, E2M3], shape: [64, 64, 128], tag: exact, digest: 194d59c2423c5fc8001c9409816b50fa}
- {function: TMATMUL_BIAS, types: [TF32, E2M3], shape: [37, 41, 131], tag: rounding, digest: fed0a59cdd1c485519723f7390465c75}
- {function: TMATMUL, types: [TF32, E2M1X2], shape: [67, 73, 547], tag: exact, digest: 53686f743c76705afaad56028fcda717}
- {function: TMATMUL_ACC, types: [TF32, E2M1X2], shape: [64, 64, 128], tag: exact, digest: 42852b3e886d9bff775c90612105d2cb}
- {function: TMATMUL_BIAS, types: [TF32, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: f4d3f3a9b737619c595850d22a08ef42}
- {function: TMATMUL, types: [TF32, E1M2X2], shape: [67, 73, 547], tag: exact, digest: fff60952f70040609a728833c6bd1de7}
- {function: TMATMUL_ACC, types: [TF32, E1M2X2], shape: [64, 64, 128], tag: exact, digest: 48d5fe39313392bf4c531c83abaff8f5}
- {function: TMATMUL_BIAS, types: [TF32, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: 65df1dbb84acd5729556d4ec2440093a}
