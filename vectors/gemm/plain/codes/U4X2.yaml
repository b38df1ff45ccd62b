schema: tilecert-gemm/1
group: gemm/plain/codes/U4X2
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [U4X2, U4X2], shape: [9, 16, 16], tag: every-code-of-a, digest: 5a1c1b46fe33ee4f1013dc66c314a14f}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 412b480ec7e680c6960ea91d5c699613}
- {function: TMATMUL, types: [U4X2, U16], shape: [9, 16, 16], tag: every-code-of-a, digest: 84e1038da59a206abb4863d1d8999090}
- {function: TMATMUL, types: [U4X2, U16], shape: [16, 4104, 16], tag: every-code-of-b, digest: 992b9fde052d412c7e95540ba4358c94}
- {function: TMATMUL, types: [U4X2, U8], shape: [9, 16, 16], tag: every-code-of-a, digest: 8616a762e2fcdd580278ca36e5fdb7ca}
- {function: TMATMUL, types: [U4X2, U8], shape: [16, 24, 16], tag: every-code-of-b, digest: 4608c789b64c4561fd546da786b139de}
