schema: tilecert-gemm/1
group: gemm/plain/U16-U16/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [U16, U16], shape: [2179, 2311, 3], tag: exact, digest: 5def3719c56298b0b630bc6e4f5c5c02}
- {function: TMATMUL, types: [U16, U16], shape: [40001, 3, 17], tag: exact, digest: 13217252725ecde561db03361edbefcd}
- {function: TMATMUL, types: [U16, U16], shape: [3, 40001, 17], tag: exact, digest: 656b969c7a097e34eade98637871ff89}
