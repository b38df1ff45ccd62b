schema: tilecert-matmul/1
group: matmul/reject/TGEMV_BIAS
count: 42
arrays_digest: 467d428e704430c0f97a9a72860951df
function: TGEMV_BIAS
notes: {m-zero: M is 0, n-zero: N is 0, k-zero: K is 0, gemv-two-rows: TGEMV needs M = 1, local-a-transposed: TransA needs a Shared A, local-b-transposed: TransB needs a Shared B, cscale-not-allowed: CScale needs TMATMUL_ACC or TMATMUL_MX_ACC with an FP32 accumulator, extra-source: the Local stream has a source too many, d-too-small: D's capacity is too small for the result, a-type: 'A, a Local tile, has another type of the same width', a-wide: 'A, a Local tile, has too many columns', a-narrow: 'A, a Local tile, has too few columns', a-tall: 'A, a Local tile, has a row too many', a-capacity: 'A, a Local tile, has too small a capacity for its shape', a-row-major: 'A, a Local tile, is stored as ROW_MAJOR', a-cube-n8: 'A, a Local tile, is stored as CUBE_N8', a-missing: the Local stream lacks A, a-swapped: A and the next Local source have changed places, b-type: 'B, a Local tile, has another type of the same width', b-short: 'B, a Local tile, lacks a row', b-wide: 'B, a Local tile, has too many columns', b-narrow: 'B, a Local tile, has too few columns', b-tall: 'B, a Local tile, has a row too many', b-capacity: 'B, a Local tile, has too small a capacity for its shape', b-row-major: 'B, a Local tile, is stored as ROW_MAJOR', b-cube-m16: 'B, a Local tile, is stored as CUBE_M16', b-cube-m32: 'B, a Local tile, is stored as CUBE_M32', b-missing: the Local stream lacks B, b-swapped: B and the next Local source have changed places, bias-type: 'bias, a Local tile, has another type of the same width', bias-wide: 'bias, a Local tile, has too many columns', bias-narrow: 'bias, a Local tile, has too few columns', bias-tall: 'bias, a Local tile, has a row too many', bias-capacity: 'bias, a Local tile, has too small a capacity for its shape', bias-cube-m16: 'bias, a Local tile, is stored as CUBE_M16', bias-cube-m32: 'bias, a Local tile, is stored as CUBE_M32', bias-cube-n8: 'bias, a Local tile, is stored as CUBE_N8', bias-missing: the Local stream lacks bias}
cases:
- {id: TF32-FP32/m-zero/s0/m1n5k40, left: TF32, right: FP32, shape: [1, 5, 40], tag: m-zero, faults: [TileLegality]}
- {id: E4M3-E3M2/n-zero/s0/m1n5k40, left: E4M3, right: E3M2, shape: [1, 5, 40], tag: n-zero, faults: [TileLegality]}
- {id: S16-S16/k-zero/s0/m1n5k40, left: S16, right: S16, shape: [1, 5, 40], tag: k-zero, faults: [TileLegality]}
- {id: U4X2-U4X2/gemv-two-rows/s0/m1n5k40, left: U4X2, right: U4X2, shape: [1, 5, 40], tag: gemv-two-rows, faults: [TileLegality]}
- {id: FP32-TF32/local-a-transposed/s0/m1n5k40, left: FP32, right: TF32, shape: [1, 5, 40], tag: local-a-transposed, faults: [TileLegality]}
- {id: E2M3-HiF8/local-b-transposed/s0/m1n5k40, left: E2M3, right: HiF8, shape: [1, 5, 40], tag: local-b-transposed, faults: [TileLegality]}
- {id: FP32-FP32/cscale-not-allowed/s0/m1n5k40, left: FP32, right: FP32, shape: [1, 5, 40], tag: cscale-not-allowed, faults: [TileLegality]}
- {id: U16-U16/extra-source/s0/m1n5k40, left: U16, right: U16, shape: [1, 5, 40], tag: extra-source, faults: [TileLegality]}
- {id: S16-S16/d-too-small/s0/m1n5k40, left: S16, right: S16, shape: [1, 5, 40], tag: d-too-small, faults: [TileAllocation]}
- {id: S16-S16/d-too-small/s0/m1n257k1, left: S16, right: S16, shape: [1, 257, 1], tag: d-too-small, faults: [TileAllocation]}
- {id: S8-S8/a-type/s0/m1n5k40, left: S8, right: S8, shape: [1, 5, 40], tag: a-type, faults: [TileLegality]}
- {id: TF32-HF32/a-wide/s0/m1n5k40, left: TF32, right: HF32, shape: [1, 5, 40], tag: a-wide, faults: [TileLegality]}
- {id: HF32-HF32/a-narrow/s0/m1n5k40, left: HF32, right: HF32, shape: [1, 5, 40], tag: a-narrow, faults: [TileLegality]}
- {id: U4X2-U4X2/a-tall/s0/m1n5k40, left: U4X2, right: U4X2, shape: [1, 5, 40], tag: a-tall, faults: [TileLegality]}
- {id: FP32-FP32/a-capacity/s0/m1n5k40, left: FP32, right: FP32, shape: [1, 5, 40], tag: a-capacity, faults: [TileLegality]}
- {id: FP32-FP32/a-capacity/s0/m1n1k513, left: FP32, right: FP32, shape: [1, 1, 513], tag: a-capacity, faults: [TileLegality]}
- {id: S4X2-S4X2/a-row-major/s0/m1n5k40, left: S4X2, right: S4X2, shape: [1, 5, 40], tag: a-row-major, faults: [TileLegality]}
- {id: E4M3-E3M2/a-cube-n8/s0/m1n5k40, left: E4M3, right: E3M2, shape: [1, 5, 40], tag: a-cube-n8, faults: [TileLegality]}
- {id: S4X2-S4X2/a-missing/s0/m1n5k40, left: S4X2, right: S4X2, shape: [1, 5, 40], tag: a-missing, faults: [TileLegality]}
- {id: TF32-HF32/a-swapped/s0/m1n5k40, left: TF32, right: HF32, shape: [1, 5, 40], tag: a-swapped, faults: [TileLegality]}
- {id: FP32-HF32/b-type/s0/m1n5k40, left: FP32, right: HF32, shape: [1, 5, 40], tag: b-type, faults: [TileLegality]}
- {id: E3M2-E2M3/b-short/s0/m1n5k40, left: E3M2, right: E2M3, shape: [1, 5, 40], tag: b-short, faults: [TileLegality]}
- {id: E1M2X2-E1M2X2/b-wide/s0/m1n5k40, left: E1M2X2, right: E1M2X2, shape: [1, 5, 40], tag: b-wide, faults: [TileLegality]}
- {id: BF16-FP16/b-narrow/s0/m1n5k40, left: BF16, right: FP16, shape: [1, 5, 40], tag: b-narrow, faults: [TileLegality]}
- {id: U4X2-U4X2/b-tall/s0/m1n5k40, left: U4X2, right: U4X2, shape: [1, 5, 40], tag: b-tall, faults: [TileLegality]}
- {id: S16-S16/b-capacity/s0/m1n5k40, left: S16, right: S16, shape: [1, 5, 40], tag: b-capacity, faults: [TileLegality]}
- {id: S16-S16/b-capacity/s0/m1n1k513, left: S16, right: S16, shape: [1, 1, 513], tag: b-capacity, faults: [TileLegality]}
- {id: S16-S16/b-capacity/s0/m1n257k1, left: S16, right: S16, shape: [1, 257, 1], tag: b-capacity, faults: [TileLegality]}
- {id: HF32-TF32/b-row-major/s0/m1n5k40, left: HF32, right: TF32, shape: [1, 5, 40], tag: b-row-major, faults: [TileLegality]}
- {id: U4X2-U4X2/b-cube-m16/s0/m1n5k40, left: U4X2, right: U4X2, shape: [1, 5, 40], tag: b-cube-m16, faults: [TileLegality]}
- {id: S8-S8/b-cube-m32/s0/m1n5k40, left: S8, right: S8, shape: [1, 5, 40], tag: b-cube-m32, faults: [TileLegality]}
- {id: S16-S16/b-missing/s0/m1n5k40, left: S16, right: S16, shape: [1, 5, 40], tag: b-missing, faults: [TileLegality]}
- {id: E4M3-E4M3/b-swapped/s0/m1n5k40, left: E4M3, right: E4M3, shape: [1, 5, 40], tag: b-swapped, faults: [TileLegality]}
- {id: FP16-BF16/bias-type/s0/m1n5k40, left: FP16, right: BF16, shape: [1, 5, 40], tag: bias-type, faults: [TileLegality]}
- {id: E1M2X2-E1M2X2/bias-wide/s0/m1n5k40, left: E1M2X2, right: E1M2X2, shape: [1, 5, 40], tag: bias-wide, faults: [TileLegality]}
- {id: HF32-TF32/bias-narrow/s0/m1n5k40, left: HF32, right: TF32, shape: [1, 5, 40], tag: bias-narrow, faults: [TileLegality]}
- {id: BF16-BF16/bias-tall/s0/m1n5k40, left: BF16, right: BF16, shape: [1, 5, 40], tag: bias-tall, faults: [TileLegality]}
- {id: E2M3-E2M3/bias-capacity/s0/m1n257k1, left: E2M3, right: E2M3, shape: [1, 257, 1], tag: bias-capacity, faults: [TileLegality]}
- {id: U4X2-U4X2/bias-cube-m16/s0/m1n5k40, left: U4X2, right: U4X2, shape: [1, 5, 40], tag: bias-cube-m16, faults: [TileLegality]}
- {id: S8-S8/bias-cube-m32/s0/m1n5k40, left: S8, right: S8, shape: [1, 5, 40], tag: bias-cube-m32, faults: [TileLegality]}
- {id: E2M3-E2M3/bias-cube-n8/s0/m1n5k40, left: E2M3, right: E2M3, shape: [1, 5, 40], tag: bias-cube-n8, faults: [TileLegality]}
- {id: U16-U16/bias-missing/s0/m1n5k40, left: U16, right: U16, shape: [1, 5, 40], tag: bias-missing, faults: [TileLegality]}
