schema: tilecert-gemm/1
group: gemm/mx/BF16-BF16/largest
count: 2
seed: 0
cases:
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [787, 1031, 1091], tag: exact, digest: b377eaf667002a7839024a1ef5af3902}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [181, 4133, 523], tag: exact, digest: a5357755ca733010efd551bbde07df37}
