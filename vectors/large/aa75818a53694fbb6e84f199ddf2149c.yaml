schema: tilecert-gemm/1
group: gemm/plain/BF16-BF16/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [BF16, BF16], shape: [787, 1031, 1091], tag: exact, digest: 9c7dd3914eb3308c7c8de41af3113d6b}
- {function: TMATMUL, types: [BF16, BF16], shape: [181, 4133, 523], tag: exact, digest: 271e10aeb11686c92b502cafa40d0b11}
