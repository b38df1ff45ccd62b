schema: tilecert-matmul/1
group: matmul/reject/TGEMV
count: 32
arrays_digest: 7c431869f6bad1af50b9fc39dd0df809
function: TGEMV
notes: {m-zero: M is 0, n-zero: N is 0, k-zero: K is 0, gemv-two-rows: TGEMV needs M = 1, local-a-transposed: TransA needs a Shared A, local-b-transposed: TransB needs a Shared B, cscale-not-allowed: CScale needs TMATMUL_ACC or TMATMUL_MX_ACC with an FP32 accumulator, extra-source: the Local stream has a source too many, d-too-small: D's capacity is too small for the result, a-type: 'A, a Local tile, has another type of the same width', a-wide: 'A, a Local tile, has too many columns', a-narrow: 'A, a Local tile, has too few columns', a-tall: 'A, a Local tile, has a row too many', a-capacity: 'A, a Local tile, has too small a capacity for its shape', a-row-major: 'A, a Local tile, is stored as ROW_MAJOR', a-cube-n8: 'A, a Local tile, is stored as CUBE_N8', a-missing: the Local stream lacks A, a-swapped: A and the next Local source have changed places, b-type: 'B, a Local tile, has another type of the same width', b-short: 'B, a Local tile, lacks a row', b-wide: 'B, a Local tile, has too many columns', b-narrow: 'B, a Local tile, has too few columns', b-tall: 'B, a Local tile, has a row too many', b-capacity: 'B, a Local tile, has too small a capacity for its shape', b-row-major: 'B, a Local tile, is stored as ROW_MAJOR', b-cube-m16: 'B, a Local tile, is stored as CUBE_M16', b-cube-m32: 'B, a Local tile, is stored as CUBE_M32', b-missing: the Local stream lacks B}
cases:
- {id: E2M1X2-E2M1X2/m-zero/s0/m1n5k40, left: E2M1X2, right: E2M1X2, shape: [1, 5, 40], tag: m-zero, faults: [TileLegality]}
- {id: S4X2-S4X2/n-zero/s0/m1n5k40, left: S4X2, right: S4X2, shape: [1, 5, 40], tag: n-zero, faults: [TileLegality]}
- {id: E1M2X2-E2M1X2/k-zero/s0/m1n5k40, left: E1M2X2, right: E2M1X2, shape: [1, 5, 40], tag: k-zero, faults: [TileLegality]}
- {id: E4M3-E2M3/gemv-two-rows/s0/m1n5k40, left: E4M3, right: E2M3, shape: [1, 5, 40], tag: gemv-two-rows, faults: [TileLegality]}
- {id: HF32-TF32/local-a-transposed/s0/m1n5k40, left: HF32, right: TF32, shape: [1, 5, 40], tag: local-a-transposed, faults: [TileLegality]}
- {id: FP32-FP32/local-b-transposed/s0/m1n5k40, left: FP32, right: FP32, shape: [1, 5, 40], tag: local-b-transposed, faults: [TileLegality]}
- {id: TF32-HF32/cscale-not-allowed/s0/m1n5k40, left: TF32, right: HF32, shape: [1, 5, 40], tag: cscale-not-allowed, faults: [TileLegality]}
- {id: BF16-FP16/extra-source/s0/m1n5k40, left: BF16, right: FP16, shape: [1, 5, 40], tag: extra-source, faults: [TileLegality]}
- {id: E2M3-E2M3/d-too-small/s0/m1n5k40, left: E2M3, right: E2M3, shape: [1, 5, 40], tag: d-too-small, faults: [TileAllocation]}
- {id: E2M3-E2M3/d-too-small/s0/m1n257k1, left: E2M3, right: E2M3, shape: [1, 257, 1], tag: d-too-small, faults: [TileAllocation]}
- {id: HF32-TF32/a-type/s0/m1n5k40, left: HF32, right: TF32, shape: [1, 5, 40], tag: a-type, faults: [TileLegality]}
- {id: FP32-TF32/a-wide/s0/m1n5k40, left: FP32, right: TF32, shape: [1, 5, 40], tag: a-wide, faults: [TileLegality]}
- {id: U16-U16/a-narrow/s0/m1n5k40, left: U16, right: U16, shape: [1, 5, 40], tag: a-narrow, faults: [TileLegality]}
- {id: E1M2X2-E1M2X2/a-tall/s0/m1n5k40, left: E1M2X2, right: E1M2X2, shape: [1, 5, 40], tag: a-tall, faults: [TileLegality]}
- {id: HF32-FP32/a-capacity/s0/m1n5k40, left: HF32, right: FP32, shape: [1, 5, 40], tag: a-capacity, faults: [TileLegality]}
- {id: HF32-FP32/a-capacity/s0/m1n1k513, left: HF32, right: FP32, shape: [1, 1, 513], tag: a-capacity, faults: [TileLegality]}
- {id: HF32-TF32/a-row-major/s0/m1n5k40, left: HF32, right: TF32, shape: [1, 5, 40], tag: a-row-major, faults: [TileLegality]}
- {id: U4X2-U4X2/a-cube-n8/s0/m1n5k40, left: U4X2, right: U4X2, shape: [1, 5, 40], tag: a-cube-n8, faults: [TileLegality]}
- {id: HiF8-HiF8/a-missing/s0/m1n5k40, left: HiF8, right: HiF8, shape: [1, 5, 40], tag: a-missing, faults: [TileLegality]}
- {id: BF16-BF16/a-swapped/s0/m1n5k40, left: BF16, right: BF16, shape: [1, 5, 40], tag: a-swapped, faults: [TileLegality]}
- {id: U8-U8/b-type/s0/m1n5k40, left: U8, right: U8, shape: [1, 5, 40], tag: b-type, faults: [TileLegality]}
- {id: U4X2-U4X2/b-short/s0/m1n5k40, left: U4X2, right: U4X2, shape: [1, 5, 40], tag: b-short, faults: [TileLegality]}
- {id: TF32-HF32/b-wide/s0/m1n5k40, left: TF32, right: HF32, shape: [1, 5, 40], tag: b-wide, faults: [TileLegality]}
- {id: E3M2-HiF8/b-narrow/s0/m1n5k40, left: E3M2, right: HiF8, shape: [1, 5, 40], tag: b-narrow, faults: [TileLegality]}
- {id: E3M2-HiF8/b-tall/s0/m1n5k40, left: E3M2, right: HiF8, shape: [1, 5, 40], tag: b-tall, faults: [TileLegality]}
- {id: HF32-TF32/b-capacity/s0/m1n5k40, left: HF32, right: TF32, shape: [1, 5, 40], tag: b-capacity, faults: [TileLegality]}
- {id: HF32-TF32/b-capacity/s0/m1n1k513, left: HF32, right: TF32, shape: [1, 1, 513], tag: b-capacity, faults: [TileLegality]}
- {id: HF32-TF32/b-capacity/s0/m1n257k1, left: HF32, right: TF32, shape: [1, 257, 1], tag: b-capacity, faults: [TileLegality]}
- {id: S8-S8/b-row-major/s0/m1n5k40, left: S8, right: S8, shape: [1, 5, 40], tag: b-row-major, faults: [TileLegality]}
- {id: E1M2X2-E1M2X2/b-cube-m16/s0/m1n5k40, left: E1M2X2, right: E1M2X2, shape: [1, 5, 40], tag: b-cube-m16, faults: [TileLegality]}
- {id: HiF8-E2M3/b-cube-m32/s0/m1n5k40, left: HiF8, right: E2M3, shape: [1, 5, 40], tag: b-cube-m32, faults: [TileLegality]}
- {id: FP16-FP16/b-missing/s0/m1n5k40, left: FP16, right: FP16, shape: [1, 5, 40], tag: b-missing, faults: [TileLegality]}
