schema: tilecert-gemm/1
group: gemm/plain/BF16-BF16/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [BF16, BF16], shape: [1, 2304, 768], tag: exact, digest: 4e29353a6776cf84745765dc7807f49c}
- {function: TMATMUL, types: [BF16, BF16], shape: [4, 768, 3072], tag: exact, digest: 0975780322e24f411f44c2c1308a6408}
- {function: TMATMUL, types: [BF16, BF16], shape: [96, 768, 768], tag: exact, digest: ba8ad5724df68c579d1836b211ac4127}
- {function: TMATMUL, types: [BF16, BF16], shape: [16, 128, 4096], tag: exact, digest: d7f9232ce38e2e9d21788bc96760ab8a}
- {function: TMATMUL, types: [BF16, BF16], shape: [2, 64, 11008], tag: exact, digest: dbbf6e20e9f3f04224081a7fef65aaaf}
- {function: TMATMUL, types: [BF16, BF16], shape: [197, 197, 64], tag: exact, digest: b9ff7fc8235df4c1693ed6429cea8dbd}
- {function: TMATMUL, types: [BF16, BF16], shape: [197, 64, 197], tag: exact, digest: 5b115dae68c3b928032e15b5f815f701}
- {function: TGEMV, types: [BF16, BF16], shape: [1, 1031, 1091], tag: exact, digest: 610428dcab737a8c2695687c9c35b562}
- {function: TGEMV, types: [BF16, BF16], shape: [1, 4133, 67], tag: exact, digest: d04394946c48e6e9f9ab7a1eb22ca616}
- {function: TGEMV, types: [BF16, BF16], shape: [1, 67, 4163], tag: exact, digest: 20fadb085c114e833c4a55f93ca303ba}
- {function: TGEMV, types: [BF16, BF16], shape: [1, 256, 256], tag: exact, digest: 95a44e6996220d7456df34f56eac40fe}
- {function: TMATMUL_BIAS, types: [BF16, BF16], shape: [32, 256, 768], tag: rounding, digest: cddd181f59deef320ef6eee1cd7285e1}
