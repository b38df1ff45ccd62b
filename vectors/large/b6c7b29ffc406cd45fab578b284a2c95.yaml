schema: tilecert-gemm/1
group: gemm/plain/HF32-HF32/layers
count: 1
seed: 0
cases:
- {function: TMATMUL, types: [HF32, HF32], shape: [4, 4096, 2048], tag: exact, digest: 5cc11f643eacd6a433a62a74bd720b08}
