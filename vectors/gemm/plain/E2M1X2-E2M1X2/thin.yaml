schema: tilecert-gemm/1
group: gemm/plain/E2M1X2-E2M1X2/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [1, 97, 1091], tag: exact, digest: 7cb9e1e76753e09e181a33de725eb524}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [1, 96, 2048], tag: exact, digest: efddc67c4bc94b1f64cddb27355aadd6}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [1, 32, 1024], tag: exact, digest: 745eb12f747f46f7a5329efb5450c876}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [1, 4133, 35], tag: exact, digest: 3b567faaa031317477aa23078cae0920}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [1, 1, 1056], tag: exact, digest: 50aa938c14046e6a5ab0b20b4bb4a165}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [67, 1, 1091], tag: exact, digest: 9ab6b942e465e78b79bf2a6ce4362d70}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [131, 3, 301], tag: exact, digest: a996644cf3c13f86397f1ee7b496281b}
- {function: TMATMUL, types: [E2M1X2, E2M1X2], shape: [283, 7, 96], tag: exact, digest: 790ebcf7d4c4a43ca77548363fe5f0ca}
- {function: TGEMV, types: [E2M1X2, E2M1X2], shape: [1, 97, 1091], tag: exact, digest: f0b679540f1ec5aae92aa0a13896cdde}
