schema: tilecert-gemm/1
group: gemm/plain/E2M3-E2M3/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [E2M3, E2M3], shape: [1, 97, 1091], tag: exact, digest: 5162f8f70e2afa952ee9dac1ac8e0e58}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [1, 96, 2048], tag: exact, digest: 897bbf727806950ed860bb5ddca4815b}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [1, 32, 1024], tag: exact, digest: e96e645e2f67ba5a38ba9a5572dab512}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [1, 4133, 35], tag: exact, digest: c23594884cfab2bf5901c37cd5572833}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [1, 1, 1056], tag: exact, digest: 7104398d4979a8b0752f4cb9c017f6e4}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [67, 1, 1091], tag: exact, digest: b133aaf1b86996cd5a7aaf1898a44597}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [131, 3, 301], tag: exact, digest: 77c0fa1aca7f0705d872fc4746d423bf}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [283, 7, 96], tag: exact, digest: ef44d27f1da76c6accaff3b776def02a}
- {function: TGEMV, types: [E2M3, E2M3], shape: [1, 97, 1091], tag: exact, digest: 54e91129e01f41d92d348d216fa9336b}
