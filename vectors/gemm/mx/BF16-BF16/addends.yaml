schema: tilecert-gemm/1
group: gemm/mx/BF16-BF16/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [197, 263, 523], tag: exact, digest: f04337fff42531028a07e3559b2811db}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [541, 523, 41], tag: exact, digest: acd9629e72685152f65f1bf027d26240}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [256, 256, 512], tag: exact, digest: 29a834ce924628a5db1eb62e1f725643}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [1061, 21, 35], tag: exact, digest: cf2521cf42dc0a7b5e6c08c759b5a2cc}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [21, 4133, 35], tag: exact, digest: 4369e059a69750a8adc8b38c396ee0d2}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [35, 37, 4163], tag: exact, digest: 3afe3b07d22bf0b2aec759a24054d191}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [64, 64, 64], tag: exact, digest: 87310af00435133f12ddcaa70529d823}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [34, 60, 94], tag: exact, digest: 605c007e73df8509f1cc7d4a3c4f772b}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [41, 89, 105], tag: exact, digest: 031101e06b3ee4b4d899075360a1cac5}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [48, 70, 68], tag: exact, digest: 95c72a7d435be1edf36c8e0ece1d93aa}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [55, 51, 79], tag: exact, digest: 81d1d560b330271c24f511ae11e58e60}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [62, 80, 90], tag: exact, digest: 747b4ef4ad5a75b73b1e64d426f70056}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [69, 61, 101], tag: exact, digest: ba7c23374950a524cbcfd7ffcd599203}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [76, 90, 112], tag: exact, digest: f6808c4b7df5c3f5eb8bdc76681e3ee7}
- {function: TGEMV_MX_ACC, types: [BF16, BF16], shape: [1, 4133, 67], tag: exact, digest: ad1329743fecd94ec876a81f3e80da11}
- {function: TGEMV_MX_ACC, types: [BF16, BF16], shape: [1, 67, 4163], tag: exact, digest: 16aeffe15d20d9c69223305f8ea1ca06}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [197, 263, 523], tag: exact, digest: a93d480b78b0989bf588670c2c939bed}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [541, 523, 41], tag: exact, digest: b897b4da93c3c407577ad00fe9b7995f}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [256, 256, 512], tag: exact, digest: 46af9cbfbc5f17ff8772802ff5705471}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [1061, 21, 35], tag: exact, digest: bc0243d4ada605997169d24ff05b99b3}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [21, 4133, 35], tag: exact, digest: aa3136e46bc27a9817c76addc5bf24e2}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [35, 37, 4163], tag: exact, digest: 18d0df9457460f63d98457906953e347}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [64, 64, 64], tag: exact, digest: 039ff3b133e11bfc3d16bdc0c70d5554}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [34, 60, 94], tag: exact, digest: e1a872968ec98d2d66985a6707aef998}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [41, 89, 105], tag: exact, digest: 09e04499fa6fdb4cccbb15056ed877ea}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [48, 70, 68], tag: exact, digest: f581566885ad5d02aa93b737055a3b81}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [55, 51, 79], tag: exact, digest: b0a5e482ca57b30901b50e4c1cd372d4}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [62, 80, 90], tag: exact, digest: 543ef4771ec25b225eaee82ddbff8d13}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [69, 61, 101], tag: exact, digest: c98c9b714d9281cfff1860bdddc0798b}
- {function: TMATMUL_MX_BIAS, types: [BF16, BF16], shape: [76, 90, 112], tag: exact, digest: 6e06dfec61d4d05d0c60a5147119a606}
- {function: TGEMV_MX_BIAS, types: [BF16, BF16], shape: [1, 4133, 67], tag: exact, digest: 1243399447ccd51def9e820508da70c4}
- {function: TGEMV_MX_BIAS, types: [BF16, BF16], shape: [1, 67, 4163], tag: exact, digest: f0ce4b6690bfff091402002e1cdd30da}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [283, 91, 301], tag: exact, digest: 4e618412691fc47f0da0421c80e593e7, cscale: true}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [1061, 21, 35], tag: exact, digest: 506c2358f820d882938637281eee34a2, cscale: true}
- {function: TMATMUL_MX_ACC, types: [BF16, BF16], shape: [35, 37, 4163], tag: exact, digest: 7b3f03775edda55fb6502943b497039e, cscale: true}
