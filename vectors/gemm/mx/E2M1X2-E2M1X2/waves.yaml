schema: tilecert-gemm/1
group: gemm/mx/E2M1X2-E2M1X2/waves
count: 3
seed: 0
cases:
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [2179, 2311, 3], tag: exact, digest: 95572ccd497b0f8f8279ce940cea5693}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [40001, 3, 17], tag: exact, digest: 4e94389944de84a340bbffd72b9feb00}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [3, 40001, 17], tag: exact, digest: d0f5e59bb555c68753bde68f41604235}
