schema: tilecert-gemm/1
group: gemm/plain/U16-U16/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [U16, U16], shape: [787, 1031, 1091], tag: exact, digest: 0a1b09d453d4ec592059cc9239827b55}
- {function: TMATMUL, types: [U16, U16], shape: [181, 4133, 523], tag: exact, digest: 76cd8779bc4c8fd3a07f705b373c4345}
