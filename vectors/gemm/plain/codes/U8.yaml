schema: tilecert-gemm/1
group: gemm/plain/codes/U8
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [U8, U8], shape: [24, 16, 16], tag: every-code-of-a, digest: 62f0bd745f8eca16b9e130220b9c825c}
- {function: TMATMUL, types: [U8, U8], shape: [16, 24, 16], tag: every-code-of-b, digest: bf2c76856bc4993128226489be2409cc}
- {function: TMATMUL, types: [U8, U16], shape: [24, 16, 16], tag: every-code-of-a, digest: ba613330c74e4c07b87a04de9b017910}
- {function: TMATMUL, types: [U8, U16], shape: [16, 4104, 16], tag: every-code-of-b, digest: 79da2de16deb4c4b38c1ae1cb3157f95}
- {function: TMATMUL, types: [U8, U4X2], shape: [24, 16, 16], tag: every-code-of-a, digest: 25251a66532577f7c3b73351e888d1b2}
- {function: TMATMUL, types: [U8, U4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: fa20b931db35b92b58075096b89a7bd8}
