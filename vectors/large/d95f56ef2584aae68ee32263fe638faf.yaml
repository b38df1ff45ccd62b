schema: tilecert-gemm/1
group: gemm/plain/TF32-TF32/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [TF32, TF32], shape: [4, 4096, 2048], tag: exact, digest: f67f0cbb13c16df125ba8ebfdfc14e34}
