schema: tilecert-gemm/1
group: gemm/plain/FP16-FP16/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [FP16, FP16], shape: [787, 1031, 1091], tag: exact, digest: 366f45200b556ba351ebccd26517143e}
- {function: TMATMUL, types: [FP16, FP16], shape: [181, 4133, 523], tag: exact, digest: 6a7a80c5a6db83698b9e94077164c4f1}
