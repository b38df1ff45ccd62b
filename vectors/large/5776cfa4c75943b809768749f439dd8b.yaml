schema: tilecert-gemm/1
group: gemm/plain/U4X2-U4X2/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [U4X2, U4X2], shape: [787, 1031, 1091], tag: exact, digest: 731563c80b5352d0e96bbdd4cf31e90d}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [181, 4133, 523], tag: exact, digest: b3627b87d1549d94e8369443c9c9e19f}
