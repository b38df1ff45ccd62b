schema: tilecert-gemm/1
group: gemm/mx/E2M1X2-E2M1X2/thin
count: 9
seed: 0
cases:
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [1, 97, 1091], tag: exact, digest: 1f9ee3a4a7949c866401457bdab47f77}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [1, 96, 2048], tag: exact, digest: f335a438d443d33a5f6947a8cd1ef788}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [1, 32, 1024], tag: exact, digest: f6a6d599b721cdd9f05babf7a955d411}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [1, 4133, 35], tag: exact, digest: d5a57c78daeff815756067fc37968b19}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [1, 1, 1056], tag: exact, digest: 41a14b7f50026394f5100bb65d654a99}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [67, 1, 1091], tag: exact, digest: c96c87855a40065b778c82ef440489e8}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [131, 3, 301], tag: exact, digest: 8632b34a7af44f1a561dae22fb6cb400}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [283, 7, 96], tag: exact, digest: 61a592cc6bc614b39e7e29cc24d0a098}
- {function: TGEMV_MX, types: [E2M1X2, E2M1X2], shape: [1, 97, 1091], tag: exact, digest: 9c02a6e35736fdedfd2b0aff9734ec5e}
