schema: tilecert-gemm/1
group: gemm/plain/U16-U16/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [U16, U16], shape: [4, 4096, 2048], tag: exact, digest: 5ebbba433e77e7995f9f555f5052906a}
