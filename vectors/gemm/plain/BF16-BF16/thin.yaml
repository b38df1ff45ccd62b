schema: tilecert-gemm/1
group: gemm/plain/BF16-BF16/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [BF16, BF16], shape: [1, 97, 1091], tag: exact, digest: f046143bc6dec1d4be89a796ec6d68d7}
- {function: TMATMUL, types: [BF16, BF16], shape: [1, 96, 2048], tag: exact, digest: ce150008ceceb8e14499ff89a1777275}
- {function: TMATMUL, types: [BF16, BF16], shape: [1, 32, 1024], tag: exact, digest: de50179d2ca77c33925f3cfe07df0894}
- {function: TMATMUL, types: [BF16, BF16], shape: [1, 4133, 35], tag: exact, digest: 102980bfeea4c040c2129e1b74453a82}
- {function: TMATMUL, types: [BF16, BF16], shape: [1, 1, 1056], tag: exact, digest: 6f971dbd7f6b165b730365f6327eb169}
- {function: TMATMUL, types: [BF16, BF16], shape: [67, 1, 1091], tag: exact, digest: ec2e6a5b1810e91f270b4a152fb6570e}
- {function: TMATMUL, types: [BF16, BF16], shape: [131, 3, 301], tag: exact, digest: 27d7b9a6f6f570fce5415f988c5a1607}
- {function: TMATMUL, types: [BF16, BF16], shape: [283, 7, 96], tag: exact, digest: 6ef78d31333fc83529f156d104d3e984}
- {function: TGEMV, types: [BF16, BF16], shape: [1, 97, 1091], tag: exact, digest: 20fee87ae72317cc74c696d65eadb0e0}
