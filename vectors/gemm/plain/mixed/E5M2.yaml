schema: tilecert-gemm/1
group: gemm/plain/mixed/E5M2
count: 33
seed: 0
cases:
- {function: TMATMUL, types: [E5M2, FP32], shape: [67, 73, 547], tag: exact, digest: ece71d0e5da2316b8c78953728d7aa68}
- {function: TMATMUL_ACC, types: [E5M2, FP32], shape: [64, 64, 128], tag: exact, digest: d4b312fb24b94533001806094f8957c7}
- {function: TMATMUL_BIAS, types: [E5M2, FP32], shape: [37, 41, 131], tag: rounding, digest: 5d268d65d50912d36cf6e238c04fa27e}
- {function: TMATMUL, types: [E5M2, TF32], shape: [67, 73, 547], tag: exact, digest: 829abb1ecd2cc2c9ae50fa04348fb9f8}
- {function: TMATMUL_ACC, types: [E5M2, TF32], shape: [64, 64, 128], tag: exact, digest: 0dc65c56de11d2cbb1f9ebdd767186ab}
- {function: TMATMUL_BIAS, types: [E5M2, TF32], shape: [37, 41, 131], tag: rounding, digest: ce14af6172beb4eed92d368233180af0}
- {function: TMATMUL, types: [E5M2, HF32], shape: [67, 73, 547], tag: exact, digest: fc829cd6e2283e3014e94bcd41788916}
- {function: TMATMUL_ACC, types: [E5M2, HF32], shape: [64, 64, 128], tag: exact, digest: 35fa03a804747e82e295825512801b08}
- {function: TMATMUL_BIAS, types: [E5M2, HF32], shape: [37, 41, 131], tag: rounding, digest: d706a2c0259f91d9b7cf5748e83efa8c}
- {function: TMATMUL, types: [E5M2, FP16], shape: [67, 73, 547], tag: exact, digest: bb5901e2ea1194c86d11df13169cf57f}
- {function: TMATMUL_ACC, types: [E5M2, FP16], shape: [64, 64, 128], tag: exact, digest: e7532fbd36f283f7be6cb3cb3a0d65bc}
- {function: TMATMUL_BIAS, types: [E5M2, FP16], shape: [37, 41, 131], tag: rounding, digest: 17cd1bd5580679e174826bc0329cdb22}
- {function: TMATMUL, types: [E5M2, BF16], shape: [67, 73, 547], tag: exact, digest: c273d743f134f1371d0236222c870209}
- {function: TMATMUL_ACC, types: [E5M2, BF16], shape: [64, 64, 128], tag: exact, digest: 7e4df5823597649dd55fd82ba489d09b}
- {function: TMATMUL_BIAS, types: [E5M2, BF16], shape: [37, 41, 131], tag: rounding, digest: bc051bd4d63520c3a93ab4187573cae2}
- {function: TMATMUL, types: [E5M2, HiF8], shape: [67, 73, 547], tag: exact, digest: 0ee8a7bbf3ea2fb571ef66092f97e83b}
- {function: TMATMUL_ACC, types: [E5M2, HiF8], shape: [64, 64, 128], tag: exact, digest: 0f3a601e2345070188881002ff28f6df}
- {function: TMATMUL_BIAS, types: [E5M2, HiF8], shape: [37, 41, 131], tag: rounding, digest: 366e95b4279e835301a8e99b2f3c0bc3}
- {function: TMATMUL, types: [E5M2, E4M3], shape: [67, 73, 547], tag: exact, digest: b109fb0332d858e4a4dc3d49ba52f4f9}
- {function: TMATMUL_ACC, types: [E5M2, E4M3], shape: [64, 64, 128], tag: exact, digest: b72b81f5b02a3aa99bdab10e28dc483e}
- {function: TMATMUL_BIAS, types: [E5M2, E4M3], shape: [37, 41, 131], tag: rounding, digest: 56db26c89d02f37ce66e76b51f6e3a99}
- {function: TMATMUL, types: [E5M2, E3M2], shape: [67, 73, 547], tag: exact, digest: bad85a8dfd7fc603003816c7dbe05b38}
- {function: TMATMUL_ACC, types: [E5M2, E3M2], shape: [64, 64, 128], tag: exact, digest: 7614a958067776aa729fecec76851ace}
- {function: TMATMUL_BIAS, types: [E5M2, E3M2], shape: [37, 41, 131], tag: rounding, digest: 5e10570d16e62a3de68e929ad9391b4d}
- {function: TMATMUL, types: [E5M2, E2M3], shape: [67, 73, 547], tag: exact, digest: bf481001fc56f14017664d9d764abc4b}
- {function: TMATMUL_ACC, types: [E5M2, E2M3], shape: [64, 64, 128], tag: exact, digest: 84b1d7a9f05a0aa451102bed02ebe70d}
- {function: TMATMUL_BIAS, types: [E5M2, E2M3], shape: [37, 41, 131], tag: rounding, digest: 8be41f8abcc86363a3bddea925ca7472}
- {function: TMATMUL, types: [E5M2, E2M1X2], shape: [67, 73, 547], tag: exact, digest: 2614576be8e15fd3296a64c56be632d5}
- {function: TMATMUL_ACC, types: [E5M2, E2M1X2], shape: [64, 64, 128], tag: exact, digest: ddb3e19c55dbdcb61c9ac95a2105a366}
- {function: TMATMUL_BIAS, types: [E5M2, E2M1X2], shape: [37, 41, 131], tag: rounding, digest: 217aeb22358f3855a9fafdaa919ee99b}
- {function: TMATMUL, types: [E5M2, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 7b5b9c332d3179664344fda80c32a107}
- {function: TMATMUL_ACC, types: [E5M2, E1M2X2], shape: [64, 64, 128], tag: exact, digest: 726c6cf736ca219c171bb2c7a34f8816}
- {function: TMATMUL_BIAS, types: [E5M2, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: a11079287ad31efef76c055a02e93f62}
