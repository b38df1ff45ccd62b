schema: tilecert-gemm/1
group: gemm/plain/HiF8-HiF8/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [HiF8, HiF8], shape: [149, 139, 331], tag: least, digest: 672672225f15174cbe1a9ddd8f3ed4b1}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [128, 128, 256], tag: least, digest: 41d77229193450ad8f52b8cd76d40bad}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [71, 79, 149], tag: least, digest: 0a1879a3e7ed421f9be479ca17c7c01d}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [79, 71, 157], tag: least, digest: 812f6d78bb0dd1267fa8fab218965731}
- {function: TGEMV, types: [HiF8, HiF8], shape: [1, 139, 331], tag: least, digest: 36a331b8c6325b36dfac89a412461aef}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [149, 139, 331], tag: codes-of-a, digest: 096dc896cdc82010f539b46a0781a794}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [128, 128, 256], tag: codes-of-a, digest: a11b6300fcc52930ddc550bbb653e6e9}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [71, 79, 149], tag: codes-of-a, digest: 6617acc1e8046c92ac5e59044facb651}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [79, 71, 157], tag: codes-of-a, digest: 7eff6727f1073a831373c037f65e6a89}
- {function: TGEMV, types: [HiF8, HiF8], shape: [1, 139, 331], tag: codes-of-a, digest: 379c124802b03e1142ff1553c7a93201}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [149, 139, 331], tag: codes-of-b, digest: 343f1a34f313259a08a6761464537e13}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [128, 128, 256], tag: codes-of-b, digest: 126963621a00fd15d273c8a99c2e99ee}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [71, 79, 149], tag: codes-of-b, digest: 1105c015b078e1a3f68dd9dd887ca48f}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [79, 71, 157], tag: codes-of-b, digest: 49ab5c77f6f1159ffe358e9e1fa27e22}
- {function: TGEMV, types: [HiF8, HiF8], shape: [1, 139, 331], tag: codes-of-b, digest: b1214ce5eb5e909e7fec349ca1209c67}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [149, 139, 331], tag: specials, digest: b9ded9b1127d778233f54f718040b523}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [128, 128, 256], tag: specials, digest: 3ff9a1848f403e751c2515d3db36e8d1}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [71, 79, 149], tag: specials, digest: a4937969adf6e9e9709078090664d079}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [79, 71, 157], tag: specials, digest: 5a05474d2f1e5635db7873a91b623b52}
- {function: TGEMV, types: [HiF8, HiF8], shape: [1, 139, 331], tag: specials, digest: 08bde90f25e1291df0172dee51787a70}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [149, 139, 331], tag: rounding, digest: 479e1b6bac7b2142d015f60adda6545d}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [128, 128, 256], tag: rounding, digest: 565e0cda38449034d0e86b19fff3b3be}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [71, 79, 149], tag: rounding, digest: 2c66b99495d89e20bdf5ffc134e5286f}
- {function: TMATMUL_BIAS, types: [HiF8, HiF8], shape: [79, 71, 157], tag: rounding, digest: 14544fa2617dccfe7262468586229e2a}
- {function: TGEMV, types: [HiF8, HiF8], shape: [1, 139, 331], tag: rounding, digest: f48a1d22a681a3e04fdf4dcb89f1efd1}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [71, 67, 3], tag: rounding, digest: 23e9f37be2079caf5e5a07d3adf1fae2}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [37, 41, 2309], tag: rounding, digest: 1082ba9c97e1b74ba6c4e9d7fa581c5b}
- {function: TMATMUL_ACC, types: [HiF8, HiF8], shape: [37, 41, 2309], tag: rounding, digest: 1c9b7f4229a1cb3cd07e4e89b7be702b, cscale: true}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [37, 41, 4163], tag: specials, digest: 768b14bfb5dd73afdf2bfab2d7ff82a7}
