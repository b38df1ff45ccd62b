schema: tilecert-gemm/1
group: gemm/plain/U16-U16/models
count: 11
seed: 0
cases:
- {function: TMATMUL, types: [U16, U16], shape: [1, 2304, 768], tag: exact, digest: 629deae3e76a70fa70e0af0a903dbe6d}
- {function: TMATMUL, types: [U16, U16], shape: [4, 768, 3072], tag: exact, digest: c3b1bf901f20bd170f0f37b4f7ad4182}
- {function: TMATMUL, types: [U16, U16], shape: [96, 768, 768], tag: exact, digest: f316fb4577853fd7fceb28ca03275084}
- {function: TMATMUL, types: [U16, U16], shape: [16, 128, 4096], tag: exact, digest: cd81ee8f4a57828e94d838bd7d6812fc}
- {function: TMATMUL, types: [U16, U16], shape: [2, 64, 11008], tag: exact, digest: 1ff110ae2475ddd6990ec150e7ecc59b}
- {function: TMATMUL, types: [U16, U16], shape: [197, 197, 64], tag: exact, digest: 2bbbf0dd4d430465eba512fac4d908b4}
- {function: TMATMUL, types: [U16, U16], shape: [197, 64, 197], tag: exact, digest: dc979197c80295d918dd182df9add576}
- {function: TGEMV, types: [U16, U16], shape: [1, 1031, 1091], tag: exact, digest: 50868d9d0f079febab83102ee4b76720}
- {function: TGEMV, types: [U16, U16], shape: [1, 4133, 67], tag: exact, digest: 256f54daf5d70640f2d28506c7faf761}
- {function: TGEMV, types: [U16, U16], shape: [1, 67, 4163], tag: exact, digest: 3f141887a0355867e445d885c4d86b69}
- {function: TGEMV, types: [U16, U16], shape: [1, 256, 256], tag: exact, digest: 4917a78cbd5b46a444c48fbf5204be73}
