schema: tilecert-gemm/1
group: gemm/plain/E2M3-E2M3/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [E2M3, E2M3], shape: [787, 1031, 1091], tag: exact, digest: feb3452c2c5af85fccfbd7c0f7c16c66}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [181, 4133, 523], tag: exact, digest: fe1cec97d4bf1c70a23ae35ec23b93d7}
