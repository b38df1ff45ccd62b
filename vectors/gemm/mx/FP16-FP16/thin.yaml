schema: tilecert-gemm/1
group: gemm/mx/FP16-FP16/thin
count: 9
seed: 0
cases:
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [1, 97, 1091], tag: exact, digest: 81d86eab959ae86bf4c24963d3f1e7ea}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [1, 96, 2048], tag: exact, digest: 4c82f87dcf8e1c78d00a0837fefde3db}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [1, 32, 1024], tag: exact, digest: e8fb54cd9894cdc728a39e88e8adde9d}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [1, 4133, 35], tag: exact, digest: 90edfbf932b6b9c4807a9d96911ac8ed}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [1, 1, 1056], tag: exact, digest: 03437ae3cf673d181c7deb91119cc529}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [67, 1, 1091], tag: exact, digest: a71f75b24fb4195dc4521ce1de82f0e7}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [131, 3, 301], tag: exact, digest: 50c0bbf1b5094b837345832967b28ee2}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [283, 7, 96], tag: exact, digest: 0dcb0288866f3ab6249e40f6154ff8ca}
- {function: TGEMV_MX, types: [FP16, FP16], shape: [1, 97, 1091], tag: exact, digest: 2df83a57eac27270cd23913296df7ca2}
