schema: tilecert-gemm/1
group: gemm/mx/FP16-FP16/models
count: 12
seed: 0
cases:
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [1, 2304, 768], tag: exact, digest: 272523926c10ea3fe74fad1025e2b51a}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [4, 768, 3072], tag: exact, digest: 1e3cd34b97ac892e425d98133657e898}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [96, 768, 768], tag: exact, digest: 494f6463a6b30ea2ce66ff4243211abd}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [16, 128, 4096], tag: exact, digest: 48907d6debf8f9386c4929b2bdb14efd}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [2, 64, 11008], tag: exact, digest: b0a0dd4b8340f81992c488d1e26d030a}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [197, 197, 64], tag: exact, digest: 7105f3bc7733dbce0d870334c18339ce}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [197, 64, 197], tag: exact, digest: b9ec44bf8d7774ee6c16c1ce5936c301}
- {function: TGEMV_MX, types: [FP16, FP16], shape: [1, 1031, 1091], tag: exact, digest: 05d3a509bd5c78027c2938ab012374c3}
- {function: TGEMV_MX, types: [FP16, FP16], shape: [1, 4133, 67], tag: exact, digest: 832851072835fb58c33da859d70f9ded}
- {function: TGEMV_MX, types: [FP16, FP16], shape: [1, 67, 4163], tag: exact, digest: b9b1b8d8718092e164389f94e863ce65}
- {function: TGEMV_MX, types: [FP16, FP16], shape: [1, 256, 256], tag: exact, digest: ba7cb3203fa943e89a10b062c4f3a0b0}
- {function: TMATMUL_MX_BIAS, types: [FP16, FP16], shape: [32, 256, 768], tag: rounding, digest: 81729ee435f28bf6903c2a7ff06fc140}
