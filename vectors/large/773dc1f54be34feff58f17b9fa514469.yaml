schema: tilecert-gemm/1
group: gemm/plain/E4M3-E4M3/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [E4M3, E4M3], shape: [787, 1031, 1091], tag: exact, digest: d754d14821f53af0d59ea7d2a84b0ad6}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [181, 4133, 523], tag: exact, digest: de6a3929f7a3d7cb72b7c248c04d2e26}
