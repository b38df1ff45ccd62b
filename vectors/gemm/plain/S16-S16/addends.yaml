schema: tilecert-gemm/1
group: gemm/plain/S16-S16/addends
count: 32
seed: 0
cases:
- {function: TMATMUL_ACC, types: [S16, S16], shape: [197, 263, 523], tag: exact, digest: 3dc0233405c7a721c7fad244ebc9b3eb}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [541, 523, 41], tag: exact, digest: 5cc3e3cf5be453e6ef6e14f73b7d2cc1}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [256, 256, 512], tag: exact, digest: 924990eb3f00fab388510833c55eaf0b}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [1061, 21, 35], tag: exact, digest: 1ff00c5939de0c23bae778cf54620905}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [21, 4133, 35], tag: exact, digest: 97e9efe0422909d39bf433ae09bbbdeb}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [35, 37, 4163], tag: exact, digest: b2e9f3fe5e891e55eef41c4304f2084b}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [64, 64, 64], tag: exact, digest: bedf9ee30f11ab4763340d8c0cf9869b}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [34, 60, 94], tag: exact, digest: a8d9d2ce47f8fccc2b4c17aa0e660e8c}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [41, 89, 105], tag: exact, digest: 9a3e1ba2e39b7446c096838ade8a0338}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [48, 70, 68], tag: exact, digest: 2607c43b4e3702522aa561780959892a}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [55, 51, 79], tag: exact, digest: 2fbd91510caaf31f0eed21036eba9ada}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [62, 80, 90], tag: exact, digest: 87b800e77d7dac96e92d75e0034a841f}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [69, 61, 101], tag: exact, digest: 5d8410a1e0d20cfd9364710f46718fa0}
- {function: TMATMUL_ACC, types: [S16, S16], shape: [76, 90, 112], tag: exact, digest: 28ee78bc55cff53089418b09f1fc0a70}
- {function: TGEMV_ACC, types: [S16, S16], shape: [1, 4133, 67], tag: exact, digest: 8ac26ca688a4f13ef4a7843bd23f68e0}
- {function: TGEMV_ACC, types: [S16, S16], shape: [1, 67, 4163], tag: exact, digest: 682a33c18859a119ad47ac1893fd0352}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [197, 263, 523], tag: exact, digest: 475f6ef0a83cbe64890a9670d925b8fa}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [541, 523, 41], tag: exact, digest: 63e709bc1cd366a573557e6c49cc9de9}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [256, 256, 512], tag: exact, digest: c78110cf09c5ace355eaa268c84ee676}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [1061, 21, 35], tag: exact, digest: d517574325daddb16c710d07f64b27a1}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [21, 4133, 35], tag: exact, digest: 99b00903bb5dc33c932719a7582bf85d}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [35, 37, 4163], tag: exact, digest: 80227d0398f73088b4c71aa921ec07d7}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [64, 64, 64], tag: exact, digest: f3b7b0b89e495ba6bdbe3f3599be4615}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [34, 60, 94], tag: exact, digest: 3def4e76371914ce4bcfa2c3f69c3a2e}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [41, 89, 105], tag: exact, digest: be7585ed3f763261065b83b3b4990b33}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [48, 70, 68], tag: exact, digest: aa33c6d3740e7d31556085669faf7534}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [55, 51, 79], tag: exact, digest: b812578f778687bba271c3e72f7262ea}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [62, 80, 90], tag: exact, digest: 203a3606e2e45e4a72af1951d33e4b57}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [69, 61, 101], tag: exact, digest: dd591d9136e446e21ab7f6d4fa1d95f7}
- {function: TMATMUL_BIAS, types: [S16, S16], shape: [76, 90, 112], tag: exact, digest: f64c8266c00fa8dcda32e936b781b898}
- {function: TGEMV_BIAS, types: [S16, S16], shape: [1, 4133, 67], tag: exact, digest: 035d778f4a00cb50cc9859b6d4389dde}
- {function: TGEMV_BIAS, types: [S16, S16], shape: [1, 67, 4163], tag: exact, digest: 6568557462df0db97759c06ad01e505f}
