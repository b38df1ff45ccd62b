schema: tilecert-gemm/1
group: gemm/plain/E1M2X2-E1M2X2/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [2179, 2311, 3], tag: exact, digest: 5f57c741eaf965276fbea2ba04e52c9c}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [40001, 3, 17], tag: exact, digest: ff45fe75891bad85ff9e070c78d4433e}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [3, 40001, 17], tag: exact, digest: c63619b1a3599fa07009debadd56a029}
