schema: tilecert-gemm/1
group: gemm/plain/mixed/E2M1X2
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [E2M1X2, FP32], shape: [67, 73, 547], tag: exact, digest: bdcac1a157036767672af0373a1e4ff8}
- {function: TMATMUL_ACC, types: [E2M1X2, FP32], shape: [64, 64, 128], tag: exact, digest: f53300b760e5f3703b10d488317a46bc}
- {function: TMATMUL_BIAS, types: [E2M1X2, FP32], shape: [37, 41, 131], tag: rounding, digest: 929f6f56934dca4657af3b91f6ee9a2b}
- {function: TMATMUL, types: [E2M1X2, TF32], shape: [67, 73, 547], tag: exact, digest: ac8e2515bf893befdbf2947233050f11}
- {function: TMATMUL_ACC, types: [E2M1X2, TF32], shape: [64, 64, 128], tag: exact, digest: 70cfadcc2d963cc3544ae8c314a0e9e9}
- {function: TMATMUL_BIAS, types: [E2M1X2, TF32], shape: [37, 41, 131], tag: rounding, digest: b75ffbae2bf1cc8fde2c22698dd350b5}
- {function: TMATMUL, types: [E2M1X2, HF32], shape: [67, 73, 547], tag: exact, digest: 4ab76d83d00634d6690fb997380b249a}
- {function: TMATMUL_ACC, types: [E2M1X2, HF32], shape: [64, 64, 128], tag: exact, digest: 5be30ebf758284239c566abc30b7b8c5}
- {function: TMATMUL_BIAS, types: [E2M1X2, HF32], shape: [37, 41, 131], tag: rounding, digest: cdcd7263e64deb3f0eb53e7773a3cf9f}
- {function: TMATMUL, types: [E2M1X2, FP16], shape: [67, 73, 547], tag: exact, digest: aeab3dbb922ac76f852f9489a190b396}
- {function: TMATMUL_ACC, types: [E2M1X2, FP16], shape: [64, 64, 128], tag: exact, digest: 08aa957098c9a9fc2496c192929a9d21}
- {function: TMATMUL_BIAS, types: [E2M1X2, FP16], shape: [37, 41, 131], tag: rounding, digest: 56fcbf32480df65d5fe720c0e445b5f2}
- {function: TMATMUL, types: [E2M1X2, BF16], shape: [67, 73, 547], tag: exact, digest: f8c985f7f968fbdb816692356eb4aa40}
- {function: TMATMUL_ACC, types: [E2M1X2, BF16], shape: [64, 64, 128], tag: exact, digest: b137bf9032e894dcf803afdf331683e3}
- {function: TMATMUL_BIAS, types: [E2M1X2, BF16], shape: [37, 41, 131], tag: rounding, digest: ab6767af71d6850a1300dd2cd37a6652}
- {function: TMATMUL, types: [E2M1X2, HiF8], shape: [67, 73, 547], tag: exact, digest: 7edeb63344a26f6fa18eb1cd11b90b24}
- {function: TMATMUL_ACC, types: [E2M1X2, HiF8], shape: [64, 64, 128], tag: exact, digest: 9d7f58ecce6f99f1d919128e96ee29a1}
- {function: TMATMUL_BIAS, types: [E2M1X2, HiF8], shape: [37, 41, 131], tag: rounding, digest: 67c36426cafda2eee7f54175521ecf6c}
- {function: TMATMUL, types: [E2M1X2, E4M3], shape: [67, 73, 547], tag: exact, digest: 7ad8ab50a90204e7d932191629de9b8e}
- {function: TMATMUL_ACC, types: [E2M1X2, E4M3], shape: [64, 64, 128], tag: exact, digest: 3903bb2d63e0903da09048639ac4b293}
- {function: TMATMUL_BIAS, types: [E2M1X2, E4M3], shape: [37, 41, 131], tag: rounding, digest: 412be73938ebd4f8a0b4cf192b2ed50d}
- {function: TMATMUL, types: [E2M1X2, E5M2], shape: [67, 73, 547], tag: exact, digest: 5be8bf5db43608a176b42b601faf694f}
- {function: TMATMUL_ACC, types: [E2M1X2, E5M2], shape: [64, 64, 128], tag: exact, digest: 371a88b823869ef84a5e35164e14b46e}
- {function: TMATMUL_BIAS, types: [E2M1X2, E5M2], shape: [37, 41, 131], tag: rounding, digest: 457f68f1699d47e44c638dd94638969c}
- {function: TMATMUL, types: [E2M1X2, E3M2], shape: [67, 73, 547], tag: exact, digest: 1df807f1ad303e30bf1dde47b5ca4c34}
- {function: TMATMUL_ACC, types: [E2M1X2, E3M2], shape: [64, 64, 128], tag: exact, digest: 4dbf99e4ffebc7f7b92c07b69fc247e9}
- {function: TMATMUL_BIAS, types: [E2M1X2, E3M2], shape: [37, 41, 131], tag: rounding, digest: ea3cf47b0ab990f882e88caaf4407c82}
- {function: TMATMUL, types: [E2M1X2, E2M3], shape: [67, 73, 547], tag: exact, digest: d8ab6be00db089574e8d5869a3892a38}
- {function: TMATMUL_ACC, types: [E2M1X2, E2M3], shape: [64, 64, 128], tag: exact, digest: 44d0309b618200f7ba23a078a67577bd}
- {function: TMATMUL_BIAS, types: [E2M1X2, E2M3], shape: [37, 41, 131], tag: rounding, digest: 9de258ea92f324a361b3ad046502a05c}
- {function: TMATMUL, types: [E2M1X2, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 24d21214bdd2d50562cd20c9e1bcc064}
- {function: TMATMUL_ACC, types: [E2M1X2, E1M2X2], shape: [64, 64, 128], tag: exact, digest: d5e134bb921f36453430626173c432d4}
- {function: TMATMUL_BIAS, types: [E2M1X2, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: 5ed69bb489d89519cedbb90365e89f42}
