schema: tilecert-gemm/1
group: gemm/mx/E1M2X2-E1M2X2/thin
count: 9
seed: 0
cases:
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [1, 97, 1091], tag: exact, digest: c6af8631ecc36cf12477e9cd8f3eb60f}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [1, 96, 2048], tag: exact, digest: ef7681f06e3feb60f86dcc8d2e5b2544}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [1, 32, 1024], tag: exact, digest: 41f4b685522dd9c37e3868d5bc500fbf}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [1, 4133, 35], tag: exact, digest: 5455ccd1986fab8302061ec80c52de0d}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [1, 1, 1056], tag: exact, digest: 5946413e4f9e4acf3c352fb3a577571e}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [67, 1, 1091], tag: exact, digest: 5e5b2828fff5fda96a938243533c46ba}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [131, 3, 301], tag: exact, digest: 42d2f11ca888da28689ecbcfb4604cb6}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [283, 7, 96], tag: exact, digest: 1cd1c8461c304ca31e75a8a0ea34021a}
- {function: TGEMV_MX, types: [E1M2X2, E1M2X2], shape: [1, 97, 1091], tag: exact, digest: 3f1fde6b58de5e8aeb0f740e1de980cc}
