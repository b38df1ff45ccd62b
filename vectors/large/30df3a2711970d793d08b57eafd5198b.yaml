schema: tilecert-gemm/1
group: gemm/plain/E1M2X2-E1M2X2/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [787, 1031, 1091], tag: exact, digest: 4f7d938d81d5a85534bf4dc94bbde831}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [181, 4133, 523], tag: exact, digest: 6a5cc96fbb85240e2da824211f1ff344}
