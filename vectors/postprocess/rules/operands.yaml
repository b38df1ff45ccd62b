schema: tilecert-postprocess/1
group: postprocess/rules/operands
count: 193
arrays_digest: 6fed9127c7fa2042e7f2e398f1f32fe9
cases:
- id: row-max-in-missing/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: row-max-in-missing/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, TileLegality, TileLegality]
- {id: row-max-in-missing/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: row-max-in-missing/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: row-max-in-missing/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- {id: quant-missing/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: quant-missing/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, TileLegality, TileLegality]
- {id: quant-missing/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: quant-missing/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-missing/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: slope-missing/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, TileLegality, TileLegality]
- {id: slope-missing/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-missing/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- id: row-max-in-type/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: row-max-in-type/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: row-max-in-type/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: row-max-in-type/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: row-max-in-type/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- id: row-max-in-extra-row/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: row-max-in-extra-row/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: row-max-in-extra-row/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: row-max-in-extra-row/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: row-max-in-extra-row/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- id: row-max-in-row-short/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: row-max-in-row-short/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: row-max-in-row-short/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: row-max-in-row-short/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- id: row-max-in-extra-column/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: row-max-in-extra-column/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: row-max-in-extra-column/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: row-max-in-extra-column/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: row-max-in-extra-column/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- id: row-max-in-transposed/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: row-max-in-transposed/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: row-max-in-transposed/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: row-max-in-transposed/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- id: row-max-in-layout/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: row-max-in-layout/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: row-max-in-layout/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: row-max-in-layout/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: quant-type/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- {id: quant-type/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2, faults: [TileLegality, TileLegality, none, none]}
- {id: quant-type/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: quant-type/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- id: quant-extra-row/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: quant-extra-row/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: quant-extra-row/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: quant-extra-row/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- id: quant-extra-column/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: quant-extra-column/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: quant-extra-column/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: quant-extra-column/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- id: quant-column-short/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: quant-column-short/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: quant-column-short/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: quant-column-short/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- id: quant-transposed/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: quant-transposed/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: quant-transposed/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: quant-transposed/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: quant-layout/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: quant-layout/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: quant-layout/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: quant-layout/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: quant-capacity/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: quant-capacity/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: quant-capacity/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: quant-capacity/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-type/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- {id: slope-type/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2, faults: [TileLegality, TileLegality, none, none]}
- {id: slope-type/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-type/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- id: slope-extra-row/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: slope-extra-row/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: slope-extra-row/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-extra-row/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- id: slope-extra-column/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: slope-extra-column/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: slope-extra-column/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-extra-column/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- id: slope-column-short/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: slope-column-short/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: slope-column-short/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-column-short/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- id: slope-transposed/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: slope-transposed/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: slope-transposed/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-transposed/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: slope-layout/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: slope-layout/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: slope-layout/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-layout/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: slope-capacity/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: slope-capacity/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: slope-capacity/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-capacity/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: quant-32-bit/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: quant-32-bit/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: quant-32-bit/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: quant-32-bit/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-32-bit/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: slope-32-bit/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: slope-32-bit/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: slope-32-bit/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- id: row-max-in-other-width/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- {id: row-max-in-other-width/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: row-max-in-other-width/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- id: row-max-in-all-rows/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: a-column-short/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: a-column-short/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: a-column-short/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: a-column-short/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: a-column-short/REQ8.relu2/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: a-column-short/QF322B8_PRE.relu2/f2.FP16-FP16.s1.cs/m28n32k2, faults: [TileLegality, TileLegality, none, none]}
- {id: a-column-short/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: a-column-short/NoQuant.g1/f2.FP16-FP16.s0/m32n9k2, faults: [TileLegality]}
- {id: a-column-short/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- id: c-has-type-of-d/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- {id: c-has-type-of-d/QF322B8_PRE.relu2/f2.FP16-FP16.s1.cs/m28n32k2, faults: [TileLegality, TileLegality, none, none]}
- {id: c-has-type-of-d/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- {id: extra-source/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: extra-source/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, TileLegality, TileLegality]
- {id: extra-source/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: extra-source/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: extra-source/REQ8.relu2/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: extra-source/QF322B8_PRE.relu2/f2.FP16-FP16.s1.cs/m28n32k2, faults: [TileLegality, TileLegality, TileLegality, TileLegality]}
- {id: extra-source/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: extra-source/NoQuant.g1/f2.FP16-FP16.s0/m32n9k2, faults: [TileLegality]}
- {id: extra-source/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- id: scalar-for-quant-tile/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: scalar-for-quant-tile/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, TileLegality, TileLegality]
- {id: scalar-for-quant-tile/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: scalar-for-quant-tile/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- id: slope-before-quant/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: slope-before-quant/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: slope-before-quant/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- id: quant-before-row-max-in/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: quant-before-row-max-in/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: quant-before-row-max-in/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- id: row-max-in-before-cscale/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: row-max-in-before-cscale/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: extra-scalar/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: extra-scalar/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, TileLegality, TileLegality]
- {id: extra-scalar/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: extra-scalar/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: extra-scalar/REQ8.relu2/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: extra-scalar/QF322B8_PRE.relu2/f2.FP16-FP16.s1.cs/m28n32k2, faults: [TileLegality, TileLegality, TileLegality, TileLegality]}
- {id: extra-scalar/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: extra-scalar/NoQuant.g1/f2.FP16-FP16.s0/m32n9k2, faults: [TileLegality]}
- {id: extra-scalar/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- {id: scalars-swapped/REQ8.relu2/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: scalars-swapped/QF322B8_PRE.relu2/f2.FP16-FP16.s1.cs/m28n32k2, faults: [TileLegality, TileLegality, none, none]}
- id: destination-missing/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: destination-missing/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, TileLegality, TileLegality]
- {id: destination-missing/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: destination-missing/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: destination-missing/NoQuant.g1/f2.FP16-FP16.s0/m32n9k2, faults: [TileLegality]}
- {id: destination-missing/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- id: extra-destination/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: extra-destination/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, TileLegality, TileLegality]
- {id: extra-destination/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: extra-destination/VSHIFTS322S16.relu3/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: extra-destination/REQ8.relu2/f0.S8-S8.s0/m16n32k16, faults: [TileLegality]}
- {id: extra-destination/QF322B8_PRE.relu2/f2.FP16-FP16.s1.cs/m28n32k2, faults: [TileLegality, TileLegality, TileLegality, TileLegality]}
- {id: extra-destination/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileLegality]}
- {id: extra-destination/NoQuant.g1/f2.FP16-FP16.s0/m32n9k2, faults: [TileLegality]}
- {id: extra-destination/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality]}
- id: group-max-too-small/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileAllocation]
- id: group-max-too-small/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileAllocation, TileAllocation, none, none]
- {id: group-max-too-small/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileAllocation]}
- {id: group-max-too-small/NoQuant.g1/f2.FP16-FP16.s0/m32n9k2, faults: [TileAllocation]}
- {id: group-max-too-small/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileAllocation]}
- id: row-max-swapped-with-d/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileAllocation]
- id: row-max-swapped-with-d/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileAllocation, TileAllocation, none, none]
- {id: row-max-swapped-with-d/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16, faults: [TileAllocation]}
- {id: row-max-swapped-with-d/NoQuant.relu3.row.in/f17.BF16-BF16.s0/m1n17k2, faults: [TileAllocation]}
- {id: row-max-swapped-with-d/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileAllocation]}
- id: row-max-swapped-with-group-max/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileAllocation]
- id: row-max-swapped-with-group-max/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileAllocation, TileAllocation, none, none]
- id: row-max-swapped-with-group-max/VDEQF16.relu2.row.in.g1/f0.S8-S8.s0/m16n32k16
  faults: [TileAllocation]
- id: row-max-swapped-with-group-max/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2
  faults: [TileAllocation]
- {id: cscale-is-d/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality]}
- id: cscale-is-d/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: cscale-is-d/QF322B8_PRE.relu2/f2.FP16-FP16.s1.cs/m28n32k2, faults: [TileLegality, TileLegality, none, none]}
- id: cscale-is-row-max/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: cscale-is-row-max/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- id: cscale-is-group-max/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2
  faults: [TileLegality]
- id: cscale-is-group-max/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2
  faults: [TileLegality, TileLegality, none, none]
- {id: c-is-d/VQF322F16_PRE.relu3.row.in.g1/f2.FP16-FP16.s0.cs/m11n27k2, faults: [TileLegality], open_point: D aliasing C}
- {id: c-is-d/VQF322F32_PRE.relu3.row.in.g1/f2.FP16-FP16.s1.m32.cs/m28n32k2, faults: [TileLegality, TileLegality, none, none], open_point: D aliasing C}
- {id: c-is-d/QF322B8_PRE.relu2/f2.FP16-FP16.s1.cs/m28n32k2, faults: [TileLegality, TileLegality, none, none], open_point: D aliasing C}
- {id: c-is-d/NoQuant.g1/f2.FP16-FP16.s0/m32n9k2, faults: [TileLegality], open_point: D aliasing C}
- {id: c-is-d/F322BF16.row.in.g1/f2.FP16-FP16.s0/m20n64k2, faults: [TileLegality], open_point: D aliasing C}
