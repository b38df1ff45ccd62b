schema: tilecert-gemm/1
group: gemm/plain/U4X2-U4X2/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [U4X2, U4X2], shape: [1, 97, 1091], tag: exact, digest: c3eb8e8afdd8fd1e9026162ec286b2e0}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [1, 96, 2048], tag: exact, digest: 49ff1b126d75274d117c5172bb0bff70}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [1, 32, 1024], tag: exact, digest: ad3967db1c7b88e7549009ec1329573b}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [1, 4133, 35], tag: exact, digest: c8f1529fef3a6101579bdc726e2d9094}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [1, 1, 1056], tag: exact, digest: 481422d8e18da7dd5dbb26e031703d2b}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [67, 1, 1091], tag: exact, digest: 6e3b1cb25fd14e7dfd02beac01241649}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [131, 3, 301], tag: exact, digest: ac0033ffd662621dec2151dd25143e9e}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [283, 7, 96], tag: exact, digest: a16dccc76a8758cba7cf87fd204ca489}
- {function: TGEMV, types: [U4X2, U4X2], shape: [1, 97, 1091], tag: exact, digest: 433905f20e70ad0ce85d63119facf4bc}
